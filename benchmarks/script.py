"""One question on a plain list, against the script that a programmer would write for it."""

from collections.abc import Callable, Iterator
from random import Random
from string import ascii_lowercase as ALPHABET

from benchmarks.measure import Pair, Row, race_by_pair, require, speed_up
from benchmarks.peers import mistyped
from wordchains import Lexicon, NoChain, minimum_moves, solve

PAIRS = 100


def textbook(start: str, goal: str, unseen: set[str]) -> int | None:
    """Breadth-first from both ends, growing the smaller side by trying a to z in each place."""
    if goal not in unseen:
        return None
    near, far, moves = {start}, {goal}, 0
    unseen -= near | far
    while near:
        layer, moves = set(), moves + 1
        for word in near:
            for at in range(len(word)):
                head, tail = word[:at], word[at + 1 :]
                for letter in ALPHABET:
                    other = head + letter + tail
                    if other in far:
                        return moves
                    if other in unseen:
                        unseen.remove(other)
                        layer.add(other)
        near, far = (layer, far) if len(layer) <= len(far) else (far, layer)
    return None


def ways(words: list[str]) -> dict[str, Callable[[str, str], int | None]]:
    def solved(start: str, goal: str) -> int | None:
        try:
            return solve(start, goal, words=words, any_ends=True).moves
        except NoChain:
            return None

    return {
        "minimum_moves": lambda start, goal: minimum_moves(start, goal, words),
        "solve": solved,
        "set": lambda start, goal: textbook(start, goal, set(words)),
        "filtered": lambda start, goal: textbook(start, goal, of_length(words, len(start))),
    }


def of_length(words: list[str], length: int) -> set[str]:
    return {word for word in words if len(word) == length}


def timed(words: list[str], pairs: list[Pair]) -> dict[str, float]:
    seconds, answers = race_by_pair({name: (way, pairs) for name, way in ways(words).items()}, 3)
    require(all(found == answers["set"] for found in answers.values()), "the script disagrees")
    seconds["script"] = min(seconds["set"], seconds["filtered"])
    return seconds


def script(lexicon: Lexicon) -> Iterator[Row]:
    random, whole = Random(1), list(lexicon)
    four, five = lexicon.words(4), lexicon.words(5)
    lists = {  # Each with the words that a question may start from.
        "four letters": (four, four),
        "five letters": (five, five),
        "four letters, shuffled": (random.sample(four, len(four)), four),
        "the whole list": (whole, four + five),
    }
    for name, (words, starts) in lists.items():
        listed, by_length = set(starts), {4: four, 5: five}
        pairs = [(w, random.choice(by_length[len(w)])) for w in random.sample(starts, PAIRS)]
        pairs = [(start, goal) for start, goal in pairs if start != goal]
        strangers = [(mistyped(start, listed, random), goal) for start, goal in pairs]
        times = [timed(words, pairs), timed(words, strangers)]
        target = None if "shuffled" in name else 1.3  # Sorting so few takes 0.2 ms, unfelt.
        for call in "minimum_moves", "solve":
            ours, theirs = ([taken[side] for taken in times] for side in (call, "script"))
            yield speed_up(f"`{call}`, {name}", ours, theirs, target, "ms", mean=min)
