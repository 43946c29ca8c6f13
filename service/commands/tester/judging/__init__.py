"""Step 3: compare what was read with the right answers. It has no effects.

trials.py        puts each input's right answers beside what was read of its run
unread_input.py  ends the test early, if the output does not depend on the input
doubts.py        the reasons why a part can be neither passed nor failed
evidence.py      whether a place surely holds the answer, so that a wrong number may be blamed
conclusion.py    judges the other parts, and makes the findings.py
diagnosis.py     what the failures have in common
"""
