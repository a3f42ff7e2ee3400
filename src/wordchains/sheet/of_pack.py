"""Works out what the sheet of a pack says: a ladder for each puzzle, and then its spellings.

It is in the pack's language, and puzzles/phrases has the wording.
"""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise

from wordchains.common import Json
from wordchains.errors import BadOption, BadPack
from wordchains.puzzles.clues import is_shuffle, move_clue, step_clue
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.puzzles.phrases import numbered, phrases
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
from wordchains.words.rungs import changed

Lettering = Callable[[str], Sequence[str]]  # From a word to the letters in its boxes.


def style_of(pack: Pack, given: Json) -> Style:
    """The style that the pack keeps, but for the options that were given. Raises BadPack.

    A week's sheet has its steps on, unless either says otherwise.
    """
    from wordchains.structuring import options_from

    saved = {key: value for key, value in (pack.sheet or {}).items() if key in Style.declared}
    try:
        return Style(steps=bool(pack.week())).but(**options_from(saved, Style) | given)
    except BadOption as error:
        raise BadPack(f'In the pack\'s "sheet", {error}') from error


def content_of(pack: Pack, style: Style) -> Content:
    rules, letters_of = pack.rules(), lettering(pack, style)
    language = rules.spelling.language
    say = phrases(language)
    # A level says how hard a way is to find. Steps show the way, and so do a week's clues.
    has_levels = not (style.steps or pack.week())
    ladders, spellings, key = [], [], []
    for number, puzzle in enumerate(pack.puzzles, 1):
        moves = numbered(say["moves"], puzzle.par)
        label = f"{moves}, {say['levels'][puzzle.difficulty]}" if has_levels else moves
        block = ladder(number, puzzle, rules, style, letters_of)
        # A week's ladder may have just one blank, which a bank of its own would give away.
        bank = [] if pack.week() else word_bank([block], style)
        ladders.append(block._replace(label=style.label(label), bank=bank))
        key.append(Answer(f"{number}.", block.rows, key_note(puzzle, say), moves))
    for number, (word, clue) in enumerate(pack.spellings, len(ladders) + 1):
        # A spelling has its clue in any style, since nothing else leads to it.
        clue = explained(one_line(clue), word, style, say)
        row = Row(word, letters_of(word), clue=clue, number=f"{number}.")
        spellings.append(Block(f"number {number}", [row], rtl=is_right_to_left(word)))
        key.append(Answer(row.number, [row]))
    for block in *ladders, *spellings:
        require_room(block)

    how = how_to_spell(spellings, say)
    if not ladders:
        sections = [Section(spellings, bank=word_bank(spellings, style))]
        return sheet_of(sections, key, style, how, say["words_to_spell"], language)
    bank = word_bank([*ladders, *spellings] if pack.week() else spellings, style)
    to_climb = Section(ladders, bank=bank if pack.week() else [])
    heading, how = style.label(say["more_words_to_spell"]), style.label(how)
    to_spell = Section(spellings, heading, how, [] if pack.week() else bank)
    how = how_to_play(rules, to_climb, say)
    return sheet_of([to_climb, to_spell], key, style, how, say["title"], language)


def require_room(block: Block) -> None:
    if (boxes := max(len(row.letters) for row in block.rows)) > MAX_BOXES:
        room = f"a sheet has room for words of up to {MAX_BOXES} letters, not {boxes}"
        raise BadPack(f"{block.name.capitalize()}: {room}.")


def how_to_play(rules: Rules, ladders: Section, say: Json) -> str:
    moves = " ".join(name for name, is_allowed in rules.other_moves().items() if is_allowed)
    sentences = [say["goal"], say["rules"][moves or "change"]]
    if any(row.clue or row.step for ladder in ladders.blocks for row in ladder.rows):
        sentences.append(say["use_clues"])
    if ladders.bank or any(ladder.bank for ladder in ladders.blocks):
        sentences.append(say["use_shared_bank" if ladders.bank else "use_own_bank"])
    return " ".join(sentences)


def how_to_spell(spellings: Sequence[Block], say: Json) -> str:
    written = "".join(block.rows[0].word for block in spellings).replace("’", "'")
    marks = [sentence for mark, sentence in say["marks"].items() if mark in written]
    return " ".join([say["how_to_spell"], *marks])


def ladder(number: int, puzzle: Puzzle, rules: Rules, style: Style, letters_of: Lettering) -> Block:
    rows = [rung(puzzle, at, rules, style, letters_of) for at in range(len(puzzle.chain))]
    heading = one_line(f"{number}. {puzzle.theme or ''}")
    return Block(f"puzzle {number}", rows, heading, rtl=is_right_to_left(puzzle.start))


def rung(puzzle: Puzzle, at: int, rules: Rules, style: Style, letters_of: Lettering) -> Row:
    """The row for one word of a chain. Under a teacher's instructions, a mark tells of the move."""
    word, before, spelling = puzzle.chain[at], puzzle.chain[max(0, at - 1)], rules.spelling
    changes = changed(spelling.letters(before), spelling.letters(word))
    row = Row(word, letters_of(word), changed=changes)
    if at in (0, puzzle.par):
        return row._replace(given=True)
    clue = one_line(puzzle.clues[at - 1]) if style.clues else ""
    clue = explained(clue, word, style, phrases(spelling.language))
    is_of_move = clue == move_clue(before, word, rules)
    meaning = "" if is_of_move else clue
    if not style.has_labels:
        return row._replace(clue=meaning, marked=changes if is_of_move or style.steps else [])
    if style.steps:
        return row._replace(clue=meaning, step=step_clue(before, word, rules))
    return row._replace(clue=clue)


def explained(clue: str, word: str, style: Style, say: Json) -> str:
    """A clue that is only the word's letters needs to say what to do with them."""
    return say["unscramble"].format(clue) if style.has_labels and is_shuffle(clue, word) else clue


def lettering(pack: Pack, style: Style) -> Lettering:
    """Capitals, or else small letters, in which a week's `Monday` still has its capital.

    German stays in capitals. We do not know its nouns, and small letters would misspell them.
    """
    spelling = pack.rules().spelling
    if not style.lower_case or phrases(spelling.language)["capital_nouns"]:
        return spelling.capitals
    written = pack.week()
    return lambda word: list(spelling.letters(written.get(word, word)))


def is_right_to_left(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


def word_bank(blocks: Sequence[Block], style: Style) -> list[str]:
    """The missing words, if the style has a bank, in an order that tells nothing of their places.

    That is alphabetical order, unless it would leave half of them beside their neighbours.
    """
    rows = [row for block in blocks for row in block.rows if style.word_bank and not row.given]
    words = ["".join(row.letters) for row in rows]
    kept = set(pairwise(words)).intersection(pairwise(sorted(words)))
    return sorted(words) if 2 * len(kept) < len(words) - 1 else words[1::2] + words[::2]


def key_note(puzzle: Puzzle, say: Json) -> str:
    """A note for the answer key, if pupils might find a shorter chain or another as short.

    Usually only rarer words can beat par. But a setter's own chain may go the long way round, and
    then everyday words may beat it too.
    """
    if puzzle.fewest < puzzle.par:
        note = "shorter_in_other_words" if puzzle.own_chain else "shorter_in_rarer_words"
        return numbered(say[note], puzzle.fewest)
    return say["just_as_short"] if puzzle.count > 1 else ""
