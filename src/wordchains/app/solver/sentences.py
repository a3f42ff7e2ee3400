"""What the Solve view says about a question: which chains count, and why there is none."""

from wordchains.app.lists import SERVED
from wordchains.app.solver.question import Question
from wordchains.errors import NoChain, UnknownWord, WordchainsError
from wordchains.wording import listing, quoted
from wordchains.words.lexicon import Builtin

AMONG = {
    "age7": "in words for age 7",
    "age10": "in words for age 10",
    "common": "in everyday words",
    "standard": "without rare words",
    "large": "with some rare words",
    "full": "with rare words too",
}
OTHER_MOVES = {"add_drop": "adding or dropping letters", "anagram": "anagrams"}


def among(question: Question) -> str:
    """Which words its chains use: "in everyday words"."""
    shown = question.graph.shown
    if question.asked.rare and question.graph.accepted is not shown:
        return AMONG["full"]
    return AMONG[shown.size] if isinstance(shown, Builtin) else f"in {own_list(question)}"


def own_list(question: Question) -> str:
    return "this site's list" if question.asked.words in ((), (SERVED,)) else "your list"


def terms(question: Question) -> str:
    """All that decides which chains count: "in everyday words, through load, avoiding goad"."""
    moves = [text for name, text in OTHER_MOVES.items() if getattr(question.graph.rules, name)]
    clauses = {"through": question.via, "avoiding": question.avoid, "allowing": moves}
    conditions = (f"{verb} {listing(items)}" for verb, items in clauses.items() if items)
    return ", ".join([among(question), *conditions])


def refusal(question: Question, error: WordchainsError, guesses: list[str]) -> str:
    if isinstance(error, UnknownWord):
        guess = f" Did you mean {listing(guesses, 'or')}?" if guesses else ""
        if isinstance(question.graph.shown, Builtin):
            return f"We do not know the word {quoted(error.word)}.{guess}"
        return f"{quoted(error.word)} is not in {own_list(question)}.{guess}"
    if not isinstance(error, NoChain):
        return str(error)
    opening = f"There is no chain from {question.start} to {question.goal}"
    if error.islands is None:
        return f"{opening} {terms(question)}."
    ends = zip((question.start, question.goal), error.islands, strict=True)
    if alone := [word for word, reached in ends if reached == 1]:
        return f"{opening} {among(question)}: no word is one move from {listing(alone, 'or')}."
    return f"{opening} {among(question)}."
