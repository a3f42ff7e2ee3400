"""How words hang together when a move changes one letter."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable


def patterns(word: str) -> list[str]:
    """Two words are neighbours if they share one of these."""
    return [f"{word[:at]}_{word[at + 1 :]}" for at in range(len(word))]


def dead_ends(words: Collection[str]) -> set[str]:
    """The words that no shortest chain passes through: at most one of their letters can change."""
    sharing = Counter(pattern for word in words for pattern in patterns(word))
    return {word for word in words if sum(sharing[each] > 1 for each in patterns(word)) <= 1}


class Islands:
    """The islands of some words. Each is named by one of its patterns."""

    def __init__(self, words: Iterable[str]) -> None:
        self.parents: dict[str, str] = {}
        for first, *others in map(patterns, words):
            for pattern in first, *others:
                self.parents[self.island(pattern)] = self.island(first)

    def island(self, pattern: str) -> str:
        while (parent := self.parents.get(pattern, pattern)) != pattern:
            self.parents[pattern] = self.parents[parent]  # Shortens the next walk.
            pattern = parent
        return pattern

    def bridges(self, extras: list[str], ends: Iterable[str]) -> set[str]:
        """A few of the extra words, which join every two ends that all of them would.

        Each is dropped, the last first, unless some ends would come apart without it.
        """
        inhabited = {self.island(patterns(end)[0]) for end in ends}
        links: defaultdict[str, set[str]] = defaultdict(set)
        for word in extras:
            for island in map(self.island, patterns(word)):
                links[word].add(island)
                links[island].add(word)
        kept = set(extras)
        for word in reversed(extras):
            kept.remove(word)
            pieces = {reached(island, links, kept) & inhabited for island in links[word]}
            if sum(map(bool, pieces)) > 1:
                kept.add(word)
        return kept


def reached(start: str, links: dict[str, set[str]], bridges: set[str]) -> frozenset[str]:
    """The islands that these bridges lead to."""
    islands: set[str] = set()
    frontier = {start}
    while frontier:
        islands |= frontier
        crossed = {word for island in frontier for word in links[island] & bridges}
        frontier = {island for word in crossed for island in links[word]} - islands
    return frozenset(islands)
