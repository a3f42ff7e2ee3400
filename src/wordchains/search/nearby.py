"""Finds a word's neighbours by trying every letter in every place, with no index.

That suits a typed word which the index lacks. It also suits a week's words, which are of many
lengths and need only the few words around them: a browser is slow to index every length.
"""

from functools import cache

from wordchains.search.rules import Rules
from wordchains.words.edits import with_one_added, with_one_changed, with_one_dropped
from wordchains.words.lexicon import Lexicon


class Nearby:
    """The neighbours of a list's words, under one set of rules.

    >>> Nearby(Lexicon(["cat", "cot", "coat", "act", "dog"]), Rules(add_drop=True)).of("cat")
    ['coat', 'cot']
    """

    def __init__(self, words: Lexicon, rules: Rules) -> None:
        self.words, self.rules = words, rules
        self.of = cache(self.neighbours)  # The same, but it remembers.
        self._anagrams = cache(self._by_sorted_letters)

    def between(self, start: str, goal: str) -> set[str]:
        """Some words that include those of every shortest chain between the two."""
        seen, frontiers = ({start}, {goal}), [{start}, {goal}]
        while all(frontiers) and seen[0].isdisjoint(seen[1]):
            side = int(len(frontiers[1]) < len(frontiers[0]))
            frontiers[side] = {near for word in frontiers[side] for near in self.of(word)}
            frontiers[side] -= seen[side]
            seen[side].update(frontiers[side])
        return seen[0] | seen[1]

    def neighbours(self, word: str) -> list[str]:
        """The listed words that are one move from this one, which need not be listed itself."""
        spelling, words = self.rules.spelling, self.words
        row = spelling.letters(word)
        length = len(row)
        found = self._listed(with_one_changed(row, words.alphabet(length)), length)
        if self.rules.add_drop:
            found |= self._listed(with_one_added(row, words.alphabet(length + 1)), length + 1)
            found |= self._listed(with_one_dropped(row), length - 1)
        if self.rules.anagram:
            found.update(self._anagrams(length).get(tuple(sorted(row)), ()))
        if not spelling.is_simple(word + "".join(found)):  # Two letters may join into one.
            found = {near for near in found if self.rules.move(word, near)}
        return sorted(found - {word})

    def _listed(self, guesses: list[str], length: int) -> set[str]:
        """Those of the guesses that are listed words of this length."""
        if not "".join(guesses).isascii():
            guesses = list(map(self.rules.spelling.word_of, guesses))
        return self.words.rarities(length).keys() & guesses

    def _by_sorted_letters(self, length: int) -> dict[tuple[str, ...], list[str]]:
        groups: dict[tuple[str, ...], list[str]] = {}
        for word in self.words.rarities(length):
            groups.setdefault(tuple(sorted(self.rules.spelling.letters(word))), []).append(word)
        return groups
