"""Step 4: put the findings into words, or into JSON.

text_report.py   the report for a person
json_report.py   the report for a program
notes.py         the sentences that both of them hold
causes.py        how a run ended, and the usual causes of that
failing_case.py  how to show the first failing case, and to run it again
"""
