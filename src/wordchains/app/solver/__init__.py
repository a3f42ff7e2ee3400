"""The page's Solve view: a question, its answer, and a tried way on from each refusal.

It speaks to people who know none of our terms, so its sentences name no option and no list.
"""
