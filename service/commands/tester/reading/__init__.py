"""Step 2: find what the program answered, from its outputs alone. No right answer comes here.

noise.py     blanks out what is surely no answer: times, dates, pictures
numbers.py   finds the numbers in what is left
names.py     finds the parts' names, such as Part 1 or p2
labels.py    says which number each name labels
picking.py   keeps only those that --answer picks
places.py    gives each number a place that holds from run to run
answers.py   chooses one place for each part, and reads a run by it
rivals.py    finds a second number that may be meant as the answer
"""
