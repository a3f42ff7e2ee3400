"""Building the index: against a dict of patterns, and as the list grows."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from random import Random
from string import ascii_lowercase as ALPHABET

from benchmarks.measure import Row, race, require, short, speed_up
from benchmarks.peers import patterns
from wordchains import Lexicon
from wordchains.search.index import Index
from wordchains.search.indexes import Indexes
from wordchains.search.rules import Rules


def index(lexicon: Lexicon) -> list[Index]:
    """All that a first question builds, for every length."""
    indexes = Indexes(lexicon, Rules()).each(None)
    for each in indexes:
        each.distance(0, each.numbers[each.words[0]])
    return indexes


def number(words: list[str]) -> dict[str, int]:
    """The least that any index must do, to show what the processor's caches alone add."""
    return dict(zip(words, range(len(words)), strict=True))


def peak_bytes(lexicon: Lexicon) -> int:
    tracemalloc.start()
    index(lexicon)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def indexing(lexicon: Lexicon) -> Iterator[Row]:
    words = list(lexicon)
    shelves = [lexicon.words(length) for length in set(map(len, words))]
    seconds, built = race(
        {"ours": partial(index, lexicon), "dict": lambda: list(map(patterns, shelves))}
    )
    edges = sum(
        len(group) * (len(group) - 1) // 2 for found in built["dict"] for group in found.values()
    )
    require(edges == sum(each.links.edges for each in built.pop("ours")), "the indexes disagree")
    del built
    work = "Indexing every length against a dict of patterns"
    yield speed_up(work, [seconds["ours"]], [seconds["dict"]], 10, "ms")

    tenth = Lexicon(sorted(Random(1).sample(words, len(words) // 10)))
    yield from growth(
        "from a tenth of the list to all", tenth, Lexicon(words), rounds=9, at_most=1.25
    )
    # Each copy is in another Caesar cipher, so it is as dense as the list itself.
    ciphers = [str.maketrans(ALPHABET, ALPHABET[n:] + ALPHABET[:n]) for n in range(10)]
    tenfold = Lexicon(sorted(word.translate(cipher) for cipher in ciphers for word in words))
    # No target: a question indexes one length, and so many words have outgrown every cache.
    yield from growth(
        "from the list to ten times it", Lexicon(words), tenfold, rounds=3, at_most=None
    )


def growth(
    span: str, small: Lexicon, large: Lexicon, rounds: int, at_most: float | None
) -> Iterator[Row]:
    seconds, _ = race(
        {
            "small": partial(index, small),
            "large": partial(index, large),
            "bare small": partial(number, list(small)),
            "bare large": partial(number, list(large)),
        },
        rounds,
    )
    ours, bare = (seconds[f"{kind}large"] / seconds[f"{kind}small"] for kind in ("", "bare "))
    work = f"Growth in time {span}, over a bare dict's"
    detail = (
        f"{short(ours)}× against {short(bare)}×; ours from "
        f"{short(seconds['small'] * 1e3)} to {short(seconds['large'] * 1e3)} ms"
    )
    yield Row(work, ours / bare, "×", at_most=at_most, detail=detail)
    yield Row(f"Growth in memory {span}", peak_bytes(large) / peak_bytes(small), "×", at_most=12)
