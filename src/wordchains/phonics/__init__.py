"""Sound chains for early readers: mat, map, mop, top, tip, one sound at a time.

`spellings` has the data. `lesson` is the request, and `taught` reads from it what the class knows.
`steps` says what a move is, and `walk` makes chains. `checking` judges a teacher's own, whose words
`sounding_out` reads. sheet/of_sounds.py prints the result.
"""
