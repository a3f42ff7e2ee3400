"""The graph of words, and every question about chains.

`WordGraph` (graph.py) checks what it is asked, and makes a `Query` of it. `Indexes` (indexes.py)
decides which words that query needs, and has an `Index` of them (index.py), which numbers the words
for the kernel to search. `Chains` (chains.py) answers what takes more than one search.
"""
