"""Gives each of a week's words a place in a pack: on a ladder if it can be, else as a spelling.

The words are taken as given, whether or not a list has them. Their ladders have clues, so they need
not be fair, nor even the shortest way between their ends.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from wordchains.errors import BadOption, LimitExceeded
from wordchains.options import refuse_with
from wordchains.puzzles.clues import Unlisted, meaning_clue, shuffled_clue, unlisted_words
from wordchains.puzzles.difficulty import DIFFICULTIES, grade
from wordchains.puzzles.ladders import Kind, Ladders
from wordchains.puzzles.order import MAX_WEEK, Order
from wordchains.puzzles.pack import Pack, Puzzle, SpellingWord
from wordchains.puzzles.setter import Setter
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.nearby import Nearby
from wordchains.search.rules import Rules
from wordchains.words.builtin import flagged_words
from wordchains.words.definitions import is_english
from wordchains.words.lexicon import Lexicon, Words, as_lexicon
from wordchains.work import report

MOST_MOVES = 30  # Even if more are allowed.
USUAL_MOVES, ANY_MOVES = (3, 6), (2, 8)  # A ladder of one move would have no blank.
LONGEST_IN_PAIRS = 6  # Letters. Ladders of longer words take the width of the page.
MANY = 1000  # Answers. More would make a puzzle no easier.
MOST_JUDGED = 8  # Ladders through the same words, in search of a level or a single answer.


def as_typed(words: Words, like: Lexicon) -> Lexicon:
    """A week's words, with a record of those that have a capital where others have none."""
    if isinstance(words, Lexicon | str):
        return as_lexicon(words, like)
    typed, normal_all = list(words), like.spelling.normal_all
    lexicon = as_lexicon(typed, like)
    if small := normal_all([word for word in typed if not word[:1].istitle()]):
        lexicon.capitalised = set(lexicon).difference(small)
    return lexicon


class Week:
    """Makes the ladders for one week's words. The `standing` ladders are on the sheet already."""

    def __init__(self, order: Order, standing: Sequence[Chain] = ()) -> None:
        clashes = {name: name in order.given() for name in ("ends", "theme", "goal", "days")}
        refuse_with("week", clashes, "since its words settle the puzzles")
        graph = order.graph
        words = as_typed(order.lists.week(order.week, order), like=graph.shown)
        spelling = graph.rules.spelling
        self.words = sorted(set(spelling.normal_all(words)))
        if not self.words:
            raise BadOption("The week has no words.")
        if len(self.words) > MAX_WEEK:
            raise LimitExceeded(f"A week can have {MAX_WEEK} words, not {len(self.words):,}.")
        self.order, self.standing, self.defined = order, standing, words
        self.draw = random.Random(order.random_seed()).random
        self.climbers = [
            word
            for word in self.words
            if spelling.is_word(word) and order.length in (None, spelling.length(word))
        ]
        given = [*self.climbers, *(word for chain in standing for word in chain)]
        self.unlisted = unlisted_among(self.words, words) if is_english(graph.shown) else {}
        # Our meanings are of ordinary words, so they would be wrong for a name such as `Tom`.
        self.names = {w for w in self.words if words.only_capitalised(w) and not graph.shown.has(w)}
        self.lists = graph.accepted
        self.graph = graph.lending(given, shown=True)
        self._near = cache(Nearby)  # Each remembers the neighbours that it has found.
        unfit = flagged_words().union(self._lookalikes())
        self.closed = unfit.difference(self.words) | order.avoided

    def pack(self) -> Pack:
        """A pack with every word in it. Its rules add and drop letters if any ladder does."""
        rules = self.graph.rules
        # A level or a single answer depends on the rules, so the ladders are judged by those that
        # the pack will have.
        wider = rules._replace(add_drop=rules.add_drop or self.order.length is None)
        chains = self.ladders(wider)
        if any(len(set(map(rules.spelling.length, chain))) > 1 for chain in chains):
            rules = wider
        elif rules != wider and (self.order.difficulty or self.order.unique):
            chains = self.ladders(rules)
        return self.pack_of(chains, rules)

    def ladders(
        self,
        rules: Rules,
        only: Collection[str] | None = None,
        shunned: Collection[str] = (),
    ) -> list[Chain]:
        """The standing ladders, and then new ones for all the other words, or `only` for some.

        They keep off the `shunned` words if they can.
        """
        ladders = Ladders(self.climbers, self.closed, self.draw)
        ladders.used.update(shunned)
        if only is not None:  # The others have their places, which a new ladder would give away.
            ladders.waiting.intersection_update(only)
            ladders.used.update(self.words)
        for chain in self.standing:
            ladders.take(chain)
        for kind in self._kinds(rules):
            # A word with few neighbours goes first. The others are easily picked up on the way.
            for _, word in sorted((len(kind.nearby.of(word)), word) for word in ladders.waiting):
                report(len(self.climbers) - len(ladders.waiting), len(self.climbers))
                if word in ladders.waiting and kind.nearby.of(word):
                    self._place(word, kind, ladders, rules)
        new = ladders.chains[len(self.standing) :]
        return [*self.standing, *sorted(new, key=place_on_the_sheet)]

    def _place(self, word: str, kind: Kind, ladders: Ladders, rules: Rules) -> None:
        """Give a word a ladder of this kind if it can have one, or else the end of another's."""
        if self.order.number is None or len(ladders.chains) < self.order.number:
            found = ladders.through(word, kind, partial(self._has_hope, rules=rules))
            if best := self._first_wanted(found, rules):
                ladders.take(best)
                return
        for chain in ladders.chains[len(self.standing) :]:
            ways = (way for way in (chain, chain[::-1]) if way[0] in kind.nearby.of(word))
            longer = (Chain((word, *way)) for way in ways if chain.moves < kind.most)
            if best := self._first_wanted(longer, rules):
                ladders.lengthen(chain, best)
                return

    def pack_of(self, chains: Sequence[Chain], rules: Rules) -> Pack:
        """A puzzle for each ladder, and a spelling for each word that is on none."""
        placed = {word for chain in chains for word in chain}
        spellings = (SpellingWord(w, self._clue(w)) for w in self.words if w not in placed)
        puzzles = [self._puzzle(chain, rules) for chain in chains]
        sheet = {"week": list(map(self._written, self.words))}
        return Pack.under(rules, puzzles, spellings=tuple(spellings), sheet=sheet)

    def _written(self, word: str) -> str:
        if word in self.unlisted:
            return self.unlisted[word].written
        if word in self.names:
            spelling = self.graph.rules.spelling
            return "".join([spelling.capitals(word)[0], *spelling.written(word)[1:]])
        return word

    def _lookalikes(self) -> Iterator[str]:
        """Other spellings of the week's words, such as `gray` for `grey`. They share a clue."""
        nearby = self._near(self.graph.shown, self.graph.rules._replace(add_drop=True))
        for word in self.climbers:
            if clue := meaning_clue(word, self.lists, None):
                for near in nearby.of(word):
                    if meaning_clue(near, self.lists, None) == clue:
                        yield near

    def _kinds(self, rules: Rules) -> Iterator[Kind]:
        """The kinds of ladder to look for, from the plainest."""
        spans = [self.order.span] if self.order.span else [USUAL_MOVES, ANY_MOVES]
        plain = Rules(spelling=rules.spelling)
        for may_share_half in False, True:
            for moves in dict.fromkeys([plain, rules]):
                for least, most in spans:
                    nearby = self._near(self.graph.shown, moves)
                    yield Kind(nearby, least, min(most, MOST_MOVES), may_share_half)

    def _first_wanted(self, chains: Iterator[Chain], rules: Rules) -> Chain | None:
        """The first that meets the teacher's choices."""
        order = self.order
        taken = {frozenset((earlier.start, earlier.goal)) for earlier in self.order.earlier}
        chains = (chain for chain in chains if frozenset((chain.start, chain.goal)) not in taken)
        if not (order.difficulty or order.unique):
            return next(chains, None)
        judged: Counter[frozenset[str]] = Counter()
        for chain in chains:
            through = frozenset(chain).intersection(self.words)
            if judged[through] == MOST_JUDGED or self._is_too_easy(chain):
                continue
            judged[through] += 1
            puzzle = self._puzzle(chain, rules)
            is_unique = puzzle.count == 1 and puzzle.fewest == puzzle.par
            if order.difficulty in (None, puzzle.difficulty) and (is_unique or not order.unique):
                return chain
        return None

    def _has_hope(self, chain: Chain, rules: Rules) -> bool:
        """Could it, or a longer ladder, meet the choices? It is quick: it counts no chains."""
        if self.order.unique:
            near = self._near(self.graph.accepted, rules).of
            for above, below in zip(chain, chain[2:], strict=False):
                if below in near(above) or len(set(near(above)).intersection(near(below))) > 1:
                    return False
        level = self.order.difficulty
        return level is None or self._rank(chain, answers=MANY) <= DIFFICULTIES.index(level)

    def _is_too_easy(self, chain: Chain) -> bool:
        level = self.order.difficulty
        return level is not None and self._rank(chain, answers=1) < DIFFICULTIES.index(level)

    def _rank(self, chain: Chain, answers: int) -> int:
        """The place in DIFFICULTIES that the ladder would have, with so many answers."""
        start, goal = map(self.graph.rules.spelling.letters, (chain.start, chain.goal))
        cost = self.graph.shown.cost_of(chain[1:-1])
        return DIFFICULTIES.index(grade(start, goal, chain.moves, answers, cost))

    def _puzzle(self, chain: Chain, rules: Rules) -> Puzzle:
        """The ladder as a puzzle, measured in a graph of just the words that could matter."""
        lists, around = (self.graph.shown, self.graph.accepted), set(chain)
        for words in lists:
            around |= self._near(words, rules).between(chain.start, chain.goal)
        shown, accepted = (words.within(as_lexicon(around, like=words)) for words in lists)
        graph = WordGraph(shown, accept=accepted, **rules.other_moves())
        is_roundabout = graph.distance(chain.start, chain.goal) != chain.moves
        puzzle = Setter(graph).puzzle(chain, own_chain=is_roundabout)
        clues = [
            self._clue(word) if word in self.words else clue
            for word, clue in zip(chain[1:-1], puzzle.clues, strict=True)
        ]
        return replace(puzzle, clues=tuple(clues))

    def _clue(self, word: str) -> str:
        """The clue to one of the week's own words. Our meanings for a flagged one are not fit."""
        clue = None
        if self.defined.own_definition(word):
            clue = meaning_clue(word, self.lists, self.defined)
        elif word in self.unlisted:
            clue = self.unlisted[word].clue
        elif word not in flagged_words() and word not in self.names:
            clue = meaning_clue(word, self.lists, None)
        return clue or shuffled_clue(word, self.graph.rules.spelling, self.draw)


def place_on_the_sheet(chain: Chain) -> tuple[int, int]:
    """To save paper, ladders of like height stand side by side, and those of long words last."""
    return max(LONGEST_IN_PAIRS, *map(len, chain)), -chain.moves


def unlisted_among(words: Sequence[str], as_given: Lexicon) -> dict[str, Unlisted]:
    """The week's names and contractions.

    `march` is the month only if it was given with a capital, or most of the week are names.
    """
    found = {word: unlisted_words()[word] for word in words if word in unlisted_words()}
    if 2 * len(found) > len(words):
        return found
    return {
        word: known
        for word, known in found.items()
        if not known.is_ordinary_too or as_given.only_capitalised(word)
    }


def strangers_note(pack: Pack, graph: WordGraph) -> str | None:
    """Name the week's words that are unknown or flagged, since a slip in typing would be taught."""
    if not graph.shown.holds_builtin:
        return None
    week = " ".join(pack.week()).split()
    strangers = [w for w in week if not (graph.referee.has_heard_of(w) or w in unlisted_words())]
    doubts = {
        "not in our dictionary": strangers,
        "flagged as unfit for a classroom": [word for word in week if word in flagged_words()],
    }
    told = [f"Taken as given, though {why}: {', '.join(w)}." for why, w in doubts.items() if w]
    return " ".join(told) or None
