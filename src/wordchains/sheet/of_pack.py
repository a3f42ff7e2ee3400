"""Works out what the sheet of a pack says: a ladder for each puzzle, and then its spellings."""

import unicodedata
from collections.abc import Callable, Sequence

from wordchains.common import Json
from wordchains.errors import BadOption, BadPack
from wordchains.puzzles.clues import is_shuffle, move_clue, step_clue
from wordchains.puzzles.pack import Pack, Puzzle, SpellingWord
from wordchains.search.rules import Rules
from wordchains.sheet.content import (
    MAX_BOXES,
    Answer,
    Block,
    Content,
    Row,
    Section,
    Style,
    one_line,
    sheet_of,
)
from wordchains.wording import counted, listing
from wordchains.words.rungs import changed

MARKS = {"'": "an apostrophe", "’": "an apostrophe", "-": "a hyphen", " ": "a space"}

Lettering = Callable[[str], Sequence[str]]  # From a word to the letters in its boxes.


def style_of(pack: Pack, given: Json) -> Style:
    """The style that the pack keeps, but for the options that were given. Raises BadPack."""
    from wordchains.structuring import options_from

    saved = {key: value for key, value in (pack.sheet or {}).items() if key in Style.declared}
    try:
        return Style(**options_from(saved, Style)).but(**given)
    except BadOption as error:
        raise BadPack(f'In the pack\'s "sheet", {error}') from error


def content_of(pack: Pack, style: Style) -> Content:
    rules, letters_of = pack.rules(), lettering(pack, style)
    # A level says how hard a way is to find. Steps show the way, and so do a week's clues.
    has_levels = not (style.steps or pack.week())
    ladders, spellings, key = [], [], []
    for number, puzzle in enumerate(pack.puzzles, 1):
        moves = counted(puzzle.par, "move")
        label = style.english(f"{moves}, {puzzle.difficulty}" if has_levels else moves)
        ladders.append(ladder(number, puzzle, rules, style, letters_of)._replace(label=label))
        key.append(Answer(f"{number}.", ladders[-1].rows, key_note(puzzle), moves))
    for number, entry in enumerate(pack.spellings, len(ladders) + 1):
        spellings.append(lone_word(number, entry, style, letters_of))
        key.append(Answer(f"{number}.", spellings[-1].rows))
    for block in *ladders, *spellings:
        require_room(block)

    words = ["".join(block.rows[0].letters) for block in spellings]
    to_spell = Section(spellings, bank=out_of_order(words) if style.word_bank else [])
    if not ladders:
        return sheet_of([to_spell], key, style, how_to_spell(to_spell), "Words to spell")
    to_spell = to_spell._replace(
        heading=style.english("More words to spell"),
        instructions=style.english(how_to_spell(to_spell)),
    )
    return sheet_of([Section(ladders), to_spell], key, style, how_to_play(rules, ladders))


def require_room(block: Block) -> None:
    if (boxes := max(len(row.letters) for row in block.rows)) > MAX_BOXES:
        room = f"a sheet has room for words of up to {MAX_BOXES} letters, not {boxes}"
        raise BadPack(f"{block.name.capitalize()}: {room}.")


def how_to_play(rules: Rules, ladders: Sequence[Block]) -> str:
    text = (
        f"Get from the top word to the bottom word. Each move {rules}, and must make a real word."
    )
    if any(row.clue or row.step for ladder in ladders for row in ladder.rows):
        text += " Use the clues to help you."
    if any(ladder.bank for ladder in ladders):
        text += " The missing words are in each puzzle’s word bank."
    return text


def how_to_spell(spellings: Section) -> str:
    rows = [row for block in spellings.blocks for row in block.rows]
    text = "Read each clue, and write its word in the boxes."
    if marks := {MARKS[letter] for row in rows for letter in row.letters if letter in MARKS}:
        text += f" {str(listing(sorted(marks), 'or')).capitalize()} has a box of its own."
    return text


def ladder(number: int, puzzle: Puzzle, rules: Rules, style: Style, letters_of: Lettering) -> Block:
    rows = [rung(puzzle, at, rules, style, letters_of) for at in range(len(puzzle.chain))]
    missing = ["".join(row.letters) for row in rows if not row.given]
    return Block(
        name=f"puzzle {number}",
        rows=rows,
        heading=one_line(f"{number}. {puzzle.theme or ''}"),
        rtl=is_right_to_left(puzzle.start),
        bank=out_of_order(missing) if style.word_bank else [],
    )


def rung(puzzle: Puzzle, at: int, rules: Rules, style: Style, letters_of: Lettering) -> Row:
    """The row for one word of a chain. With no English, a mark on its box tells of the move."""
    word, before, spelling = puzzle.chain[at], puzzle.chain[max(0, at - 1)], rules.spelling
    changes = changed(spelling.letters(before), spelling.letters(word))
    row = Row(word, letters_of(word), changed=changes)
    if at in (0, puzzle.par):
        return row._replace(given=True)
    clue = one_line(puzzle.clues[at - 1]) if style.clues else ""
    clue = explained(clue, word, style)
    is_of_move = clue == move_clue(before, word, rules)
    meaning = "" if is_of_move else clue
    if not style.in_english:
        return row._replace(clue=meaning, marked=changes if is_of_move or style.steps else [])
    if style.steps:
        return row._replace(clue=meaning, step=step_clue(before, word, rules))
    return row._replace(clue=clue)


def lone_word(number: int, entry: SpellingWord, style: Style, letters_of: Lettering) -> Block:
    """A word that is on no ladder. It has its clue in any style, since nothing else leads to it."""
    clue = explained(one_line(entry.clue), entry.word, style)
    row = Row(entry.word, letters_of(entry.word), clue=clue, number=f"{number}.")
    return Block(f"number {number}", [row], rtl=is_right_to_left(entry.word))


def explained(clue: str, word: str, style: Style) -> str:
    """A clue that is only the word's letters needs to say what to do with them."""
    return f"Unscramble: {clue}" if style.in_english and is_shuffle(clue, word) else clue


def lettering(pack: Pack, style: Style) -> Lettering:
    """Capitals, or else small letters, in which a week's `Monday` still has its capital."""
    spelling = pack.rules().spelling
    if not style.lower_case:
        return spelling.capitals
    written = pack.week()
    return lambda word: list(spelling.letters(written.get(word, word)))


def is_right_to_left(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


def out_of_order(words: list[str]) -> list[str]:
    """The missing words, in an order for the word bank that does not give the answer away.

    That is alphabetical order, unless the answer happens to be alphabetical too.

    >>> out_of_order(["cot", "cog"]), out_of_order(["cord", "word", "worm"])
    (['cog', 'cot'], ['word', 'worm', 'cord'])
    """
    return words[1:] + words[:1] if words == sorted(words) else sorted(words)


def key_note(puzzle: Puzzle) -> str:
    """A note for the answer key, if pupils might find a shorter chain or another as short.

    Usually only rarer words can beat par. But a setter's own chain may go the long way round, and
    then everyday words may beat it too.
    """
    if puzzle.fewest < puzzle.par:
        words = "Other words" if puzzle.own_chain else "Rarer words"
        return f"{words} can do it in {counted(puzzle.fewest, 'move')}."
    return "Other answers are just as short." if puzzle.count > 1 else ""
