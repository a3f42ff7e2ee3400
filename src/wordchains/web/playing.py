"""The Play view: the daily puzzle, a turn of a game, and what the board then shows."""

import datetime
import string
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordchains.api.making import Make
from wordchains.api.playing import ChainSoFar
from wordchains.common import Json
from wordchains.errors import BadOption, NoChain, UnknownWord
from wordchains.options import argument, option
from wordchains.puzzles.daily import puzzle_on
from wordchains.puzzles.game import Game
from wordchains.puzzles.hints import LAST_LEVEL, advice
from wordchains.puzzles.pack import Pack
from wordchains.search.query import Query
from wordchains.web.lists import PageRequest, Refusal
from wordchains.web.picture import picture
from wordchains.words.builtin import PUZZLE_LIST
from wordchains.words.languages import ENGLISH, LANGUAGES
from wordchains.words.rungs import rungs
from wordchains.words.spelling import MAX_LETTERS, Spelling

SAVED = ("chain", "hints", "hint_level", "gave_up")  # What the page stores, and sends back.
ROW = 10  # Keys.
MAX_KEYS = 60


class Daily(PageRequest):
    """What a game needs to begin: the served pack's puzzle for a day, or else the default daily."""

    date: datetime.date = argument(datetime.date, "The player's own date.")

    def answer(self) -> Json:
        pack = served_pack(self)
        if not (pack and (puzzle := puzzle_on(self.date, pack))):
            pack = self.served.request(Make, {"language": self.language}).but(date=self.date).run()
            (puzzle,) = pack.puzzles
        facts = {name: getattr(puzzle, name) for name in ("start", "goal", "theme", "difficulty")}
        words, rules = self.served.default(PUZZLE_LIST, self.language), pack.rules().other_moves()
        ends = {"chain": [puzzle.start], "goal": puzzle.goal, "language": self.language}
        game = self.served.request(Turn, {"words": words, **rules, **ends}).run()
        return facts | {"rules": rules, "pars": pars(game)}


class AcceptedWords(PageRequest):
    """The words of one length, with which static/play/judge.js judges a move by itself.

    It can do so only if they are `plain`. A `withheld` word is refused as offensive. The page asks
    us about a word that is `lent`, which a pack allows only in the puzzle that has it.
    """

    default_list = PUZZLE_LIST

    length: int = argument(int, "How many letters they have.", least=1, most=MAX_LETTERS)

    def answer(self) -> Json:
        graph, pack = self.graph, served_pack(self)
        shown, accepted, spelling = graph.shown, graph.accepted, graph.rules.spelling
        if not is_plain(shown.alphabet(self.length) | accepted.alphabet(self.length), spelling):
            return {"plain": False}
        words = {*shown.rarities(self.length), *accepted.rarities(self.length)}
        offensive = {word for source in accepted.sources() for word in source.withheld}
        in_pack = {word for puzzle in pack.puzzles for word in puzzle.chain} if pack else set()

        def missing(others: Iterable[str]) -> list[str]:
            return sorted({word for word in others if len(word) == self.length} - words)

        return {
            "plain": True,
            "words": " ".join(sorted(words)),
            "withheld": missing(offensive),
            "lent": missing(spelling.normal_all(in_pack)),
            "keys": keyboard(shown.alphabet(self.length), spelling),
        }


def is_plain(alphabet: set[str], spelling: Spelling) -> bool:
    """Is each letter one character, which needs only to be put in lower case?

    Not so with Turkish capitals, folded accents, named letters or final forms.

    >>> is_plain(set("maße"), Spelling()), is_plain(set("σας"), Spelling())
    (True, False)
    """
    has_final_forms = any(spelling.normal(letter * 2) != letter * 2 for letter in alphabet)
    is_only_lowered = spelling.normal("IÉ") == "ié" and not has_final_forms
    return is_only_lowered and spelling.is_simple("".join(alphabet))


def served_pack(asked: PageRequest) -> Pack | None:
    """The pack of dailies, unless the request is in another language than it is served in."""
    is_same = asked.letters_as().language == asked.served.started.letters_as().language
    return asked.served.pack if is_same else None


class Typing(PageRequest):
    """Divides what is being typed into tiles, where the browser cannot tell the letters apart.

    `caret` is the number of tiles before the caret, and `erased` what Backspace leaves there.
    """

    text: str = option(str, "What has been typed.", default="")
    before: str = option(str, "The part of it before the caret.", default="")

    def answer(self) -> Json:
        spelling = self.graph.rules.spelling
        before = spelling.letters(spelling.normal(self.before))
        tiles = spelling.capitals(spelling.normal(self.text))
        return {"letters": tiles, "caret": len(before), "erased": "".join(before[:-1])}


class Turn(ChainSoFar, PageRequest):
    """A game as the page keeps it, and what the player does next."""

    default_list = PUZZLE_LIST

    goal: str = argument(str, "The goal.")
    hints: int = option(int, "How many were taken in all.", default=0, most=100_000)
    hint_level: int = option(
        int, "How much was told about the next move.", default=0, most=LAST_LEVEL
    )
    gave_up: bool = option(bool, "Whether the player gave up.")
    action: str = option(str, "What they do.", choices=["look", "play", "hint"], default="look")
    word: str = option(str, "The word played.", default="")

    def first_position(self, chain: list[str], goal: str) -> Game:
        """The game before any move. A puzzle of the served pack has that pack's par."""
        # A game under way keeps its words, even if they have since left the lists.
        graph = self.graph.lending([*chain, goal] if chain[1:] else ())
        pack, normal = served_pack(self), graph.rules.spelling.normal
        in_usual_list = self.names == (self.served.default(PUZZLE_LIST, self.language),)
        if pack and in_usual_list and graph.rules.other_moves() == pack.rules().other_moves():
            for puzzle in pack.puzzles:
                if (normal(puzzle.start), normal(puzzle.goal)) == (chain[0], goal):
                    return Game.of(puzzle.chain, graph)
        return Game.begin(graph, chain[0], goal)

    def run(self) -> Game:
        """The game after the player's action. The moves so far are checked again on the way."""
        *chain, goal = self.graph.rules.spelling.normal_all([*self.chain, self.goal])
        if not chain:
            raise BadOption("A chain needs at least one word.")
        game = self.first_position(chain, goal)
        for word in chain[1:]:
            game = game.play(word)
        game = replace(game, hints=self.hints, hint_level=self.hint_level)
        game = game.give_up() if self.gave_up else game
        if self.action == "play":
            return game.play(self.word)
        return game.ask() if self.action == "hint" else game

    def answer(self) -> Json:
        try:
            return view_of(self.run())
        except UnknownWord as error:
            opening = "" if error.role == "move" else "This puzzle cannot be played. "
            raise Refusal(
                **error.to_dict() | {"message": opening + error.sentence("our word list")}
            ) from None


def view_of(game: Game) -> Json:
    """All that we can say about a game. Until it is over, this gives no word away."""
    view = pars(game) | {
        "saved": {name: getattr(game, name) for name in SAVED},
        "rungs": tiles(game, game.chain, game.goal),
        "goal": tiles(game, [game.goal])[0],
        "keys": keyboard(alphabet_of(game), game.graph.rules.spelling),
        "hint": hint_of(game),
        "won": game.won,
        "beat_par": game.beat_par,
    }
    return view | {"review": review_of(game)} if game.over else view


def pars(game: Game) -> Json:
    """Par, and what the page needs to explain it."""
    return {
        "par": game.par,
        "setters_par": game.has_setters_par,
        "fewest": game.fewest,
        "widened": game.best.widened,
    }


def hint_of(game: Game) -> Json | None:
    """The hint on show, if any, with the moves that would remain `after_undo`.

    A stored game still opens if its hint's way has left the lists.
    """
    try:
        hint = None if game.over else game.hint()
    except NoChain:
        return None
    if hint is None:
        return None
    earlier = game.undo().ask().hint() if game.chain[1:] else None
    after_undo = earlier.remaining if earlier else None
    return hint.to_dict() | {"advice": advice(hint), "after_undo": after_undo}


def review_of(game: Game) -> Json:
    """What is shown when a game is over.

    `best` and the picture have chains that make par. `shortest` and `accepted_count` are about the
    accepted list, which may do better. There is no `shortest` if each has a flagged word.
    """
    graph, review, query = game.graph, game.review(), Query(game.chain[0], game.goal)
    fit = query._replace(avoid=graph.held_back.difference(game.best.chain))
    of_par = graph.in_accepted.chains(fit) if game.best.widened else graph.in_shown.chains(query)
    drawn = graph.in_shown.best(query) if game.has_setters_par else review.best
    return {
        "result": game.result(review),
        "share": game.share(review),
        "wasted": review.wasted,
        "better": [tiles(game, way) for way in review.better],
        "best": tiles(game, review.best),
        "shortest": tiles(game, graph.in_accepted.best(fit._replace(max_moves=game.fewest))),
        "accepted_count": str(graph.in_accepted.chains(query).count()),
        "picture": picture(graph, of_par, drawn),
    }


def keyboard(alphabet: set[str], spelling: Spelling) -> list[list[Json]]:
    """The language's usual rows of keys, below any other letters of the list's alphabet.

    If that makes too many, there are none: the device's own keyboard will do.
    """
    usual = LANGUAGES.get(spelling.language or ENGLISH, LANGUAGES[ENGLISH]).keyboard
    rows = list(map(list, usual)) if alphabet & set(string.ascii_lowercase) else []
    others = sorted(alphabet.difference(*rows))
    rows = [others[at : at + ROW] for at in range(0, len(others), ROW)] + rows
    if sum(map(len, rows)) > MAX_KEYS:
        return []
    return [
        [{"letter": letter, "capital": "".join(spelling.capitals(letter))} for letter in row]
        for row in rows
    ]


def alphabet_of(game: Game) -> set[str]:
    """The letters of the chain that makes par, and of all shown words of its words' lengths."""
    words = list(map(game.graph.rules.spelling.letters, game.best.chain))
    return set().union(*words, *map(game.graph.shown.alphabet, set(map(len, words))))


def tiles(game: Game, chain: Sequence[str], goal: str = "") -> list[Json]:
    return [rung.to_dict() for rung in rungs(chain, game.graph.rules.spelling, goal)]
