"""Step 4: put the report into words, or into JSON.

text_report.py   the report for a person
json_report.py   the report for a program
notes.py         the sentences that both of them hold
causes.py        why a run ended as it did
failing_case.py  how to show the smallest failing case, and to run it again
"""
