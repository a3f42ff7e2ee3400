"""Sound chains for early readers: mat, map, mop, top, tip, one sound at a time.

`spellings` has the data, and `lesson` says which of it a class knows. `steps` says what a move is.
`walk` makes chains, and `checking` judges a teacher's own. sheet/of_sounds.py prints the result.
"""
