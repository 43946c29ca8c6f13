"""Step 1: run the program on each input. No other step starts a process or reads a file.

suite.py         which inputs are run, in which form and for how long
own_input.py     finds and reads the user's own input
program.py       one run, in a copy of the user's files
capture.py       collects a run's output, in bounded memory
cutting.py       chooses the lines to keep of a long one
folder.py        makes that copy, from a listing.py
environment.py   makes the command and its variables lead into the copy
"""
