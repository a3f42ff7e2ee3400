"""Rarity says how unfamiliar a word is, with 0 for the most familiar.

It is kept as a whole number, RARITY_SCALE times its value, so that ties are exact.
"""

import math

RARITY_SCALE = 100_000
# When a list takes its rarities from another, this is the rarity of a word that the other lacks.
UNRATED = 15 * RARITY_SCALE
# The rarity of a flagged word. Its square outweighs a whole chain of the rarest words, so a chain
# with such a word loses every tie.
LAST_RESORT = 100 * RARITY_SCALE

Rarities = dict[str, int]  # Words, and the rarity of each.


def cost_of_word(rarity: int, familiar: bool) -> int:
    """What a word counts against a chain, when chains of equal length are compared.

    If ties are to be settled by the alphabet, and not by `familiar` words, only flagged words
    count.
    """
    return rarity * rarity if familiar or rarity >= LAST_RESORT else 0


def rarities_from(counts: dict[str, float]) -> Rarities:
    """Each word's rarity, from how often each is used.

    Rarity grows with the number of words that are more common, so equal counts tie.
    """
    ranks: dict[float, int] = {}
    for rank, count in enumerate(sorted(counts.values(), reverse=True)):
        ranks.setdefault(count, rank)
    return {word: rarity_at(ranks[count]) for word, count in counts.items()}


def rarity_at(rank: int) -> int:
    """The rarity of a word when `rank` words are more common than it."""
    return round(RARITY_SCALE * min(10, math.log2(1 + rank / 4000)))
