"""A fast path for a single question on a caller's own list, as in `solve(a, b, words=[...])`.

There, nearly all the time goes on preparing the list. A WordGraph would put every word in its
normal spelling, and keep those of the right length in two dicts. Here one compiled pass picks out
those words, and they go straight into an index. The two ends are found in it by bisection.
"""

from bisect import bisect_left

from wordchains.search.chain import Chain
from wordchains.search.index import Index
from wordchains.search.kernel.sifting import sift, sorted_set
from wordchains.search.query import Query, why_not
from wordchains.search.rules import Rules
from wordchains.words.lexicon import Lexicon
from wordchains.words.spelling import MAX_LETTERS

RULES = Rules()


def solve_once(
    start: str, goal: str, entries: list[str], unlisted: set[str], explain: bool = True
) -> Chain | None:
    """The best chain, or NoChain. `unlisted` says which of "start" and "goal" need not be listed.

    If the ends are at fault it gives None, and a WordGraph can then name the fault. To `explain`
    why there is no chain takes a search of every word. Without that, it gives an empty chain.
    """
    if not (isinstance(start, str) and isinstance(goal, str)):
        return None
    spelling = RULES.spelling
    start, goal = spelling.normal_all([start, goal])
    length = len(spelling.letters(start))
    if not 0 < length == len(spelling.letters(goal)) <= MAX_LETTERS:
        return None
    plain, others = sift(entries, length, MAX_LETTERS)
    words = sorted_set(
        plain if spelling.is_plain("".join(plain)) else spelling.normal_all(plain), length
    )
    rest = Lexicon(others)
    if more := rest.words(length):
        words = sorted(dict.fromkeys(words + more))
    for role, end in ("goal", goal), ("start", start):
        at = bisect_left(words, end)
        if end not in words[at : at + 1]:
            if role not in unlisted:
                return None
            words.insert(at, end)
    index = Index({length: words}, RULES)
    chain = index.best(bisect_left(words, start), bisect_left(words, goal))
    if chain or not explain:
        return chain
    raise why_not(Query(start, goal), index, rest.name)
