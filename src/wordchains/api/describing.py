"""The requests that describe a list: `word` and `stats`."""

from wordchains.api import function_for
from wordchains.options import argument, option
from wordchains.search.analysis import Stats, WordFacts, word_facts
from wordchains.search.lists import ListOptions
from wordchains.words.spelling import MAX_LETTERS
from wordchains.work import Progress


class About(ListOptions):
    """A word's definitions, neighbours and island."""

    word: str = argument(str, "The word to look up.", kw_only=False)

    def run(self) -> WordFacts:
        return word_facts(self.graph, self.word)


class Measure(ListOptions):
    """The shape of the graph of one length, or of each."""

    length: int | None = option(int, "Only words of N letters.", least=1, remote=(1, MAX_LETTERS))
    progress: Progress | None = None

    def run(self) -> Stats:
        return self.graph.stats(self.length, progress=self.progress)


stats = function_for(Measure, "stats")
