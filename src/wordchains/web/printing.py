"""The Print view: the puzzles that its form asks for, what to offer, and the sheet."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from wordchains import remedies
from wordchains.api.making import Make
from wordchains.common import Json
from wordchains.errors import BadOption, LimitExceeded, NoPuzzle, WordchainsError
from wordchains.options import argument, option
from wordchains.puzzles import maker
from wordchains.puzzles.pack import Pack
from wordchains.puzzles.themes import TITLES
from wordchains.puzzles.week import Week, strangers_note
from wordchains.remedies.changes import for_week
from wordchains.sheet.content import Style
from wordchains.sheet.layout import laid_out
from wordchains.sheet.of_pack import content_of, style_of
from wordchains.web.lists import PageRequest, Refusal
from wordchains.web.wording import offers, plainly
from wordchains.wording import counted, listing, quoted
from wordchains.words.builtin import SPELLINGS
from wordchains.words.recognising import flagged_in

MAX_PUZZLES = 24  # With every clue at its longest, so many still fit in a request.
MAX_WEEK = 100
OTHER_WAYS = 12  # Between a teacher's own ends, Replace goes round so many.
MOST_LOOKED_AT = 500


class Puzzles(Make):
    """A request of `make`, but it keeps the sheet so far, and passes over faulty rows."""

    pack: Any = option(dict, "The sheet so far, if its puzzles are to stay.")
    offers_at = "ui/puzzle-offers"

    @cached_property
    def sheet(self) -> Pack:
        return Pack(()) if self.pack is None else Pack.from_dict(self.pack)

    def run(self) -> Pack:
        if self.sheet.week():  # Its spellings are tried again. A fixed seed keeps an offer true.
            return self.week_of(seed=0).pack()
        if self.week is not None:
            return self.week_of().pack()
        if self.rows is not None:
            return self.own_puzzles()
        try:
            return super().run()
        except NoPuzzle as error:
            found = f"only {counted(error.available, 'puzzle')}" if error.available else "no puzzle"
            raise NoPuzzle(f"These choices give {found}.", error.available) from None

    def rules_of_sheet(self) -> Json:
        """The options that every puzzle of one sheet must share."""
        return {"language": self.sheet.language, **self.sheet.rules().other_moves()}

    def week_of(self, leaving: int = -1, **changes: Any) -> Week:
        """The maker of the week's ladders. Those on the sheet stand, but for one `leaving`."""
        if self.sheet.week():
            changes |= {"week": list(self.sheet.week().values()), **self.rules_of_sheet()}
        standing = [puzzle.chain for at, puzzle in enumerate(self.sheet.puzzles) if at != leaving]
        week = Week(self.but(number=MAX_PUZZLES, **changes), standing)
        if len(week.words) > MAX_WEEK:
            raise LimitExceeded(f"That is {len(week.words)} words. Give {MAX_WEEK} at most.")
        return week

    def own_puzzles(self) -> Pack:
        """A puzzle for each row that gives one. The pack's `unused` has the others, with why."""
        standing = {(puzzle.start, puzzle.goal): puzzle.chain for puzzle in self.sheet.puzzles}
        rows = [
            standing.get((row[0], row[-1]), row) if len(row) == 2 else row
            for row in self.rows or ()
        ]
        puzzles, faults = maker.own_puzzles(self.but(pairs=rows))
        unused = {row: plainly(error) for _, row, error in faults}
        if not puzzles:
            raise NoPuzzle("\n".join(["No puzzle could be made.", *not_used(unused)]), 0)
        for puzzle in puzzles[MAX_PUZZLES:]:
            unused[f"{puzzle.start} {puzzle.goal}"] = f"A sheet holds {MAX_PUZZLES} puzzles."
        return Pack.under(self.graph.rules, puzzles[:MAX_PUZZLES], unused=unused)

    def answer(self) -> Json:
        try:
            pack = self.run()
        except NoPuzzle as error:
            raise Refusal(NoPuzzle.code, str(error), offers_at=self.offers_at) from None
        except Refusal:
            raise
        except WordchainsError as error:
            raise Refusal(NoPuzzle.code, plainly(error)) from None
        may_fit_more = pack.unused or (pack.spellings and for_week(self))
        return {
            "pack": replace(pack, unused={}).to_dict(),
            "news": self.news_of(pack),
            "notes": [*not_used(pack.unused), *filter(None, [strangers_note(pack, self.graph)])],
            "offers_at": self.offers_at if may_fit_more else None,
        }

    def news_of(self, pack: Pack) -> str:
        if not pack.week():
            lines = f" from {counted(len(self.rows), 'line')}" if self.rows else ""
            return f"Made {counted(len(pack.puzzles), 'puzzle')}{lines}."
        places, spelled = [], len(pack.spellings)
        if pack.puzzles:
            places.append(f"{len(pack.week()) - spelled} on {counted(len(pack.puzzles), 'ladder')}")
        if spelled:
            places.append(f"{spelled} to spell from a clue")
        return f"Every word is on the sheet: {', and '.join(places)}."


def not_used(unused: dict[str, str]) -> list[str]:
    return [f"Not used: {quoted(row)}. {why}" for row, why in unused.items()]


class PuzzleOffers(Puzzles):
    """The remedies: for a refusal, or for the words and rows that did not fit."""

    def answer(self) -> Json:
        try:
            made = self.sheet if self.sheet.week() else self.run()
        except NoPuzzle as error:
            return offers(remedies.for_error(self, error), self, refused=True)
        return offers(remedies.for_leftovers(self, made), self, refused=False)


class Replace(Puzzles):
    """Replaces one puzzle of the sheet. The answer's pack holds only the replacement."""

    at: int = option(int, "The place of the puzzle to replace, from 0.", default=0)
    remove: bool = option(bool, "Put no puzzle there, but keep its words of the week as spellings.")
    offers_at = "ui/replace-offers"

    def run(self) -> Pack:
        if self.at >= len(self.sheet.puzzles):
            raise BadOption("The pack has no such puzzle.")
        asked = self.but(**self.rules_of_sheet())
        if self.sheet.week() or self.week is not None:
            fresh = asked.other_ladders()
        else:
            fresh = asked.other_way() if self.rows else asked.other_pair()
        if fresh is None:
            no_way = "There is no other way between them in the chosen words."
            raise NoPuzzle(no_way if self.rows else "These choices give no other puzzle.", 0)
        return fresh

    def news_of(self, pack: Pack) -> str:
        chains = listing([" ".join(puzzle.chain) for puzzle in pack.puzzles] or ["removed"])
        return f"Puzzle {self.at + 1} is now {chains}."

    def other_pair(self) -> Pack | None:
        """A puzzle by the same choices. If it can, it shares no word with the sheet."""
        in_use = {word for puzzle in self.sheet.puzzles for word in puzzle.chain} - {self.last_word}
        for avoid in [*self.avoid, *in_use], self.avoid:
            with suppress(NoPuzzle):
                return maker.make(self.but(number=1, exclude=[self.sheet], avoid=avoid))
        return None

    def other_way(self) -> Pack | None:
        """The next chain between the same ends: the shortest first, then some a little longer."""
        old = self.sheet.puzzles[self.at].chain
        graph, closed, ways = self.graph, flagged_in(self.graph.shown) | self.avoided, []
        for chain in islice(graph.chains(old[0], old[-1], extra=2, any_ends=True), MOST_LOOKED_AT):
            has_idle_rung = any(map(graph.rules.move, chain, chain[2:]))
            if closed.isdisjoint(chain[1:-1]) and not has_idle_rung:
                ways.append(chain)
                if len(ways) == OTHER_WAYS:
                    break
        if old in ways:
            ways = ways[ways.index(old) + 1 :] + ways[: ways.index(old)]
        return maker.make(self.but(pairs=ways[:1], any_ends=True)) if ways else None

    def other_ladders(self) -> Pack | None:
        """New places for the week's words that only this ladder has: on others, or to spell."""
        rules, old = self.sheet.rules(), self.sheet.puzzles[self.at].chain
        week = self.week_of(leaving=self.at, exclude=[self.sheet])
        homeless = set(old).intersection(week.words).difference(*week.standing)
        fresh = [] if self.remove else week.ladders(rules, homeless, old)[len(week.standing) :]
        made = week.pack_of(fresh, rules)
        spellings = tuple(entry for entry in made.spellings if entry.word in homeless)
        is_done = self.remove or (fresh and not spellings)
        return replace(made, spellings=spellings) if is_done else None


class ReplaceOffers(Replace):
    """The remedies, when no replacement was found."""

    def answer(self) -> Json:
        try:
            self.run()
        except NoPuzzle as error:  # A sheet has one set of rules, and of accepted words.
            found = remedies.for_error(self.but(number=None), error, ["add_drop", "anagram"])
            return offers(found, self.but(number=None), refused=True)
        return {"offers": []}


class Open(PageRequest):
    """A saved pack, with its style checked, and with an `order` for Replace if one can be had."""

    pack: Any = argument(dict, "The puzzles.")

    def answer(self) -> Json:
        pack = Pack.from_dict(self.pack)
        style = vars(style_of(pack, {}))
        saved = {key: style.get(key, value) for key, value in (pack.sheet or {}).items()}
        if not isinstance(saved.get("order"), dict):
            saved["order"] = self.order_like(pack)
        return replace(pack, sheet={k: v for k, v in saved.items() if v is not None}).to_dict()

    def order_like(self, pack: Pack) -> Json | None:
        """The form's choices for more such puzzles. There are none if our lists lack its words."""
        puzzles = pack.puzzles
        words = {word for puzzle in puzzles for word in puzzle.chain[1:-1]} - pack.week().keys()
        if not (order := self.smallest_list(words, pack.language)):
            return None
        if pack.week() or not puzzles:
            return order | {"source": "week"}
        if any(puzzle.own_chain or puzzle.fewest < puzzle.par for puzzle in puzzles):
            return order | {"source": "own"}
        pars, themes = [p.par for p in puzzles], {title: name for name, title in TITLES.items()}
        shared: dict[str, set[object]] = {
            "difficulty": {puzzle.difficulty for puzzle in puzzles},
            "length": {len(puzzle.start) for puzzle in puzzles},
            "theme": {themes.get(puzzle.theme or "") for puzzle in puzzles},
        }
        order |= {
            name: values.pop() if len(values) == 1 else None for name, values in shared.items()
        }
        return order | {"source": "any", "moves": f"{min(pars)}-{max(pars)}"}

    def smallest_list(self, words: set[str], language: str | None) -> Json | None:
        """The smallest list of the form that has all the words. A served list comes first."""
        for name in self.served.names(language):
            for spelling in dict.fromkeys([self.spelling, *SPELLINGS]):
                asked = self.but(spelling=spelling, language=language)
                if all(map(self.lists.named(name, asked).has, words)):
                    return {"words": name, "spelling": spelling, "language": language}
        return None


class Layout(Style):
    pack: Any = argument(dict, "The puzzles.")

    def answer(self) -> Json | bytes:
        return laid_out(content_of(Pack.from_dict(self.pack), self), self)


class Pdf(Layout):
    def answer(self) -> bytes:
        from wordchains.sheet.typeset import typeset

        return typeset(content_of(Pack.from_dict(self.pack), self), self)[0]
