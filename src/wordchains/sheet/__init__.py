"""The worksheet and its key.

A sheet is plain data (`content`): sections of blocks, whose rows are boxes with a clue. `of_pack`
works that out for a pack, and nothing after it knows of packs or puzzles. `layout` adds the sizes
and the pages. Typst draws the result as a PDF or as pictures (`typeset`), and the page draws it for
the browser to print.
"""
