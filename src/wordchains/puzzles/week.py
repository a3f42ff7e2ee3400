"""Gives each of a week's words one place in a pack: a blank on a ladder, or else a spelling.

The words are taken as given, whether or not a list has them. Their ladders have clues, so they need
not be fair, nor even the shortest way between their ends.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from wordchains.errors import BadOption, LimitExceeded, NoPuzzle
from wordchains.options import refuse_with
from wordchains.puzzles.clues import Unlisted, meaning_clue, own_clue, shuffled_clue, unlisted_words
from wordchains.puzzles.difficulty import DIFFICULTIES, grade
from wordchains.puzzles.ladders import Ladders, Shape
from wordchains.puzzles.order import MAX_WEEK, Order
from wordchains.puzzles.pack import Pack, Puzzle, SpellingWord
from wordchains.puzzles.phrases import phrases
from wordchains.puzzles.setter import Setter
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.nearby import Nearby
from wordchains.search.rules import Rules
from wordchains.words.languages import LANGUAGES
from wordchains.words.lexicon import Lexicon, Words, as_lexicon, merged
from wordchains.words.recognising import flagged_in, language_of
from wordchains.work import report

MOST_MOVES = 30  # Even if more are allowed.
USUAL_MOVES, ANY_MOVES = (3, 6), (2, 8)  # A ladder of one move would have no blank.
LONGEST_IN_PAIRS = 6  # Letters. Ladders of longer words take the width of the page.
MANY = 1000  # Answers. More would make a puzzle no easier.
MOST_JUDGED = 8  # Ladders through the same words, in search of a level or a single answer.


def as_typed(words: Words, like: Lexicon) -> Lexicon:
    """A week's words. If only some have a capital, those are noted, as they may be names."""
    if isinstance(words, Lexicon | str):
        return as_lexicon(words, like)
    typed, normal_all = list(words), like.spelling.normal_all
    lexicon = as_lexicon(typed, like)
    if small := normal_all([word for word in typed if not word[:1].istitle()]):
        lexicon.capitalised = set(lexicon).difference(small)
    return lexicon


def week_in(read: Lexicon, entries: Sequence[str]) -> Lexicon:
    """A file's words, with those of its `entries` that only a week can use, such as `can't`."""
    typed = as_typed(entries, like=read)
    typed.definitions = read.definitions
    return merged([read, typed], read.name)


class Week:
    """Makes the ladders for one week's words. The `standing` ladders are on the sheet already."""

    def __init__(self, order: Order, standing: Sequence[Chain] = ()) -> None:
        clashes = {name: name in order.given() for name in ("ends", "theme", "goal", "days")}
        refuse_with("week", clashes, "since its words settle the puzzles")
        if code := order.other_language():
            lack = "Most of these words are not in our dictionary. They are in another language"
            raise NoPuzzle(f"{lack}: {LANGUAGES[code].name}.", 0)
        graph = order.graph
        words = as_typed(order.lists.week(order.week, order), like=graph.shown)
        spelling = graph.rules.spelling
        self.words = sorted(set(spelling.normal_all(words)))
        if not self.words:
            raise BadOption("The week has no words.")
        if len(self.words) > MAX_WEEK:
            raise LimitExceeded(f"A week can have {MAX_WEEK} words, not {len(self.words):,}.")
        self.order, self.standing = order, standing
        self.draw = random.Random(order.random_seed()).random
        plain = filter(spelling.is_word, self.words)
        climbers = [word for word in plain if order.length in (None, spelling.length(word))]
        given = [*climbers, *(word for chain in standing for word in chain)]
        self.unlisted = unlisted_among(words, language_of(graph.shown))
        # Our meanings are of ordinary words, so they would be wrong for a name such as `Tom`.
        self.names = {w for w in self.words if words.only_capitalised(w) and not graph.shown.has(w)}
        if phrases(spelling.language)["capital_nouns"]:
            self.names = set()
        self.graph = graph.lending(given, shown=True)
        self._near = cache(Nearby)  # Each remembers the neighbours that it has found.
        self._meaning = cache(partial(meaning_clue, accepted=graph.accepted, ends=None))
        self.clues = self._clues(words)
        unfit = flagged_in(graph.shown).difference(self.words)
        self.closed = unfit | order.avoided | set(self.words).difference(climbers)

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
        placed = set() if only is None else set(self.words).difference(only)
        ladders = Ladders(self.words, self.closed | placed, self._clue, self.draw)
        ladders.shunned = shunned
        for chain in self.standing:
            ladders.take(chain)
        # A word with few neighbours goes first. The others are easily picked up on the way.
        near = self._near(self.graph.shown, rules).of
        for _, word in sorted((len(near(word)), word) for word in ladders.waiting):
            report(len(self.words) - len(ladders.waiting), len(self.words))
            has_room = self.order.number is None or len(ladders.chains) < self.order.number
            for shape in self._shapes(rules):
                if has_room and word in ladders.waiting:
                    found = ladders.through(word, shape, partial(self._has_hope, rules=rules))
                    if best := self._first_wanted(found, rules):
                        ladders.take(best)
        new = ladders.chains[len(self.standing) :]
        return [*self.standing, *sorted(new, key=place_on_the_sheet)]

    def pack_of(self, chains: Sequence[Chain], rules: Rules) -> Pack:
        """A puzzle for each ladder, and a spelling for each word that is on none."""
        placed = {word for chain in chains for word in chain}
        spellings = (SpellingWord(w, self.clues[w]) for w in self.words if w not in placed)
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

    def _shapes(self, rules: Rules) -> Iterator[Shape]:
        """The shapes of ladder to look for, from the plainest."""
        spans = [self.order.span] if self.order.span else [USUAL_MOVES, ANY_MOVES]
        plain = Rules(spelling=rules.spelling)
        for moves in dict.fromkeys([plain, rules]):
            for least, most in spans:
                yield Shape(self._near(self.graph.shown, moves), least, min(most, MOST_MOVES))

    def _first_wanted(self, chains: Iterator[Chain], rules: Rules) -> Chain | None:
        """The first ladder that `exclude`, `difficulty` and `unique` allow."""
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
        """Could it, or a longer ladder, meet `unique` and `difficulty`? This counts no chains."""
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
        clues = map(self.clues.get, chain[1:-1], puzzle.clues)
        return replace(puzzle, clues=tuple(clues))

    def _clue(self, word: str) -> str:
        """What tells a rung from others. It is the same for two spellings, `gray` and `grey`."""
        return self._meaning(word) or self.clues.get(word) or word

    def _clues(self, given: Lexicon) -> dict[str, str]:
        """A clue to each of the week's words. A teacher's is printed as it is.

        Ours is passed over for a flagged word, and where it would fit two of the words.
        """
        flagged, ours = flagged_in(self.order.graph.shown), dict[str, str | None]()
        for word in self.words:
            if word in self.unlisted:
                ours[word] = self.unlisted[word].clue
            elif word not in flagged and word not in self.names:
                ours[word] = self._meaning(word)
        uses, clues = Counter(ours.values()), {}
        for word in self.words:
            own = given.own_definition(word) or self.order.graph.accepted.own_definition(word)
            clue = own and own_clue(word, own)
            if not clue and uses[ours.get(word)] == 1:
                clue = ours.get(word)
            clues[word] = clue or shuffled_clue(word, self.graph.rules.spelling, self.draw)
        return clues


def place_on_the_sheet(chain: Chain) -> tuple[int, int]:
    """To save paper, ladders of like height stand side by side, and those of long words last."""
    return max(LONGEST_IN_PAIRS, *map(len, chain)), -chain.moves


def unlisted_among(words: Lexicon, language: str | None) -> dict[str, Unlisted]:
    """The week's words that we have a clue for, though no list has them, such as names.

    `march` is the month only if it was given with a capital, or most of the week are names.
    """
    unlisted = unlisted_words(language, words.spelling)
    found = {word: unlisted[word] for word in words if word in unlisted}
    if 2 * len(found) > len(words):
        return found
    return {
        word: known
        for word, known in found.items()
        if not known.is_ordinary_too or words.only_capitalised(word)
    }


def strangers_note(pack: Pack, graph: WordGraph) -> str | None:
    """Name the week's words that are unknown or flagged, since a slip in typing would be taught."""
    if not graph.shown.holds_builtin:
        return None
    week = " ".join(pack.week()).split()
    unlisted = unlisted_words(language_of(graph.shown), graph.rules.spelling)
    strangers = [w for w in week if not (graph.referee.has_heard_of(w) or w in unlisted)]
    flagged = flagged_in(graph.shown)
    doubts = {
        "not in our dictionary": strangers,
        "flagged as unfit for a classroom": [w for w in week if w in flagged],
    }
    told = [f"Taken as given, though {why}: {', '.join(w)}." for why, w in doubts.items() if w]
    return " ".join(told) or None
