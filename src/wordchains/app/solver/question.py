"""What the Solve view asks, and the best chain for it."""

from typing import NamedTuple

from wordchains.app.lists import ListOptions, Lists
from wordchains.app.options import Flag, Text, Texts, WordList
from wordchains.app.solving import Conditions
from wordchains.errors import BadOption, LimitExceeded, UnknownWord
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.routes import Router

ANY_NUMBER = 100_000  # The limits are checked later, where a way on can be offered.


class Asked(ListOptions):
    start = Text("", "The first word.", longest=ANY_NUMBER)
    goal = Text("", "The last word.", longest=ANY_NUMBER)
    via = WordList("Words to go through, in order.", ANY_NUMBER)
    avoid = WordList("Words to avoid.", ANY_NUMBER)
    anyway = Texts("Ends to let through, though they are in no list.", ANY_NUMBER)
    rare = Flag("Answer with any accepted word.")


class Question(NamedTuple):
    """What was asked, with its graph, and its words in their normal spelling."""

    asked: Asked
    graph: WordGraph
    start: str
    goal: str
    via: list[str]
    avoid: list[str]
    anyway: list[str]

    @classmethod
    def of(cls, asked: Asked, lists: Lists) -> "Question":
        graph = lists.graph(asked)
        normal_all = graph.rules.spelling.normal_all
        start, goal = normal_all([asked.start, asked.goal])
        via, avoid, anyway = (
            list(dict.fromkeys(normal_all(words)))
            for words in (asked.via, asked.avoid, asked.anyway)
        )
        return cls(asked, graph, start, goal, via, avoid, anyway)

    def routes(self) -> Router:
        return self.graph.routes(
            self.start, self.goal, via=self.via, avoid=self.avoid, widened=self.asked.rare
        )

    def best(self) -> Chain:
        self._require_sense()
        try:
            return self._search()
        except LimitExceeded:
            raise LimitExceeded(
                "There are too many ways to try through those words, so we cannot tell "
                "whether a chain exists."
            ) from None

    def _search(self) -> Chain:
        if not self.asked.rare:
            return self.graph.solve(
                self.start, self.goal, via=self.via, avoid=self.avoid, any_ends=True
            )
        if chain := self.routes().best(None):
            return chain
        raise self.graph.why_no_way(self.start, self.goal, self.avoid)

    def _require_sense(self) -> None:
        """Spelling comes before lengths, since a slip often changes the length."""
        if not (self.start and self.goal):
            raise BadOption("Type a word to start from, and a word to reach.")
        for name, doing in ("via", "go through"), ("avoid", "avoid"):
            if (number := len(getattr(self, name))) > (most := most_words(name)):
                raise BadOption(f"A chain can {doing} at most {most} chosen words, not {number}.")
        for word, role in (self.start, "start"), (self.goal, "goal"):
            if word not in self.anyway:
                self._require_word(word, role)
        for word in self.via:
            self._require_word(word, "via")
        self.graph.referee.require_question(self.start, self.goal, self.via, self.avoid, True)

    def _require_word(self, word: str, role: str) -> None:
        """Guesses that suit the other words are best, but any guess is better than none."""
        try:
            self.graph.referee.require_word(word, role, self._suits_the_others)
        except UnknownWord as error:
            if error.suggestions:
                raise
            self.graph.referee.require_word(word, role)

    def _suits_the_others(self, guess: str) -> bool:
        words, rules = [self.start, self.goal, *self.via], self.graph.rules
        known = [word for word in words if word in self.anyway or self.graph.referee.knows(word)]
        lengths = map(rules.spelling.length, known or words)
        return guess not in words and (rules.add_drop or rules.spelling.length(guess) in lengths)


def most_words(name: str) -> int:
    """The page's limits are those of the public route."""
    return int(Conditions.declared[name].schema()["maxItems"])
