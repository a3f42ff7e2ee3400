"""Rarity: how unfamiliar a word is, from 0 up. It is in fixed point, so that ties are exact."""

import math

RARITY_SCALE = 100_000
UNRATED = 15 * RARITY_SCALE  # Of a word that a lender of rarities lacks: past all but flagged ones.
# A flagged word's. Its square outweighs a whole chain of the rarest words, so it loses every tie.
LAST_RESORT = 100 * RARITY_SCALE

Rarities = dict[str, int]  # Words, and the rarity of each.


def toll_of(rarity: int, familiar: bool) -> int:
    """What a word costs a chain in a tie. In alphabetical order, only a last resort costs."""
    return rarity * rarity if familiar or rarity >= LAST_RESORT else 0


def rarities_from(counts: dict[str, float]) -> Rarities:
    """Rarity grows with the number of words that are more common, so equal counts tie."""
    ranks: dict[float, int] = {}
    for rank, count in enumerate(sorted(counts.values(), reverse=True)):
        ranks.setdefault(count, rank)
    return {word: rarity_at(ranks[count]) for word, count in counts.items()}


def rarity_at(rank: int) -> int:
    return round(RARITY_SCALE * min(10, math.log2(1 + rank / 4000)))
