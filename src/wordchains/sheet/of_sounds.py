"""What the sheet of sound chains says: boxes for the pupil, and a script for the teacher."""

from collections.abc import Sequence
from itertools import pairwise

from wordchains.phonics.spellings import tiles
from wordchains.phonics.steps import Graphemes, SoundChain, Step, move_between
from wordchains.sheet.content import Answer, Block, Content, Row, Section, Stationery, sheet_of

TITLE = "Sound chains"
INSTRUCTIONS = "Listen, and write each new word. Put one sound in each box."
FOR_SPLIT_DIGRAPHS = " Two boxes with double lines share one sound."
ORDINALS = ("first", "second", "third")


def content_of(chains: Sequence[SoundChain], country: str, style: Stationery) -> Content:
    blocks, key = [], []
    for number, chain in enumerate(chains, 1):
        first, *others = map(boxes_for, chain.words, chain.rows())
        rows = [first._replace(given=True, marked=()), *others]
        blocks.append(Block(f"chain {number}", rows, heading=f"{number}."))
        words = [Row(word, list(word)) for word in chain.words]
        lines = [
            f"{ask} {word}" for ask, word in zip(script(chain, country), chain.words, strict=True)
        ]
        key.append(Answer(f"{number}.", words, script=lines))
    has_split = any(row.marked for block in blocks for row in block.rows)
    instructions = INSTRUCTIONS + FOR_SPLIT_DIGRAPHS * has_split
    sheet = sheet_of([Section(blocks)], key, style, instructions, TITLE)
    return sheet._replace(key_title="Teacher’s script")


def boxes_for(word: str, row: Graphemes) -> Row:
    """A box for each sound, and two for a split digraph. With no sounds, one for each letter."""
    written = tiles(row)
    marked = [at for at, (_, place) in enumerate(written) if row[place].is_split]
    return Row(word, [letters for letters, _ in written] or list(word), marked=marked)


def script(chain: SoundChain, country: str) -> list[str]:
    """What the teacher says before each word of a valid chain.

    >>> from wordchains import sound_chains
    >>> script(sound_chains(["mat", "map"]).chains[0], "american")
    ['Say the sounds: /m/ /a/ /t/. What is the word?', 'Change /t/ to /p/. What is the word?']
    """

    def said(row: Graphemes) -> list[str]:
        return [grapheme.said(country) for grapheme in row]

    lines = []
    for before, row in pairwise([(), *chain.rows()]):
        if move := move_between(before, row, country):
            lead = instruction(move.step, said(move.before), said(move.after))
        else:
            lead = f"Say the sounds: {' '.join(said(row))}." if row else "Sound this one out."
        lines.append(f"{lead} What is the word?")
    return lines


def instruction(step: Step, before: list[str], after: list[str]) -> str:
    """What to do to the sounds of one word, to make those of the next."""
    at = step.place - 1
    if step.kind == "change":
        return f"Change {singled_out(before, at)} to {after[at]}."
    if step.kind == "drop":
        return f"Take away {singled_out(before, at)}."
    if at in (0, len(before)):
        return f"Add {after[at]} at the {'end' if at else 'start'}."
    return f"Add {after[at]} after {singled_out(before, at - 1)}."


def singled_out(sounds: list[str], at: int) -> str:
    """One sound of a word, and which one is meant if the word has it twice, as pop does."""
    if sounds.count(sounds[at]) == 1:
        return sounds[at]
    earlier = sounds[:at].count(sounds[at])
    return f"the {ORDINALS[earlier] if earlier < len(ORDINALS) else 'last'} {sounds[at]}"
