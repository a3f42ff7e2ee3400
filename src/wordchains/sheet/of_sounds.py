"""What the sheet of sound chains says: boxes for the pupil, and a script for the teacher."""

from collections.abc import Sequence

from wordchains.phonics.steps import SoundChain, Step
from wordchains.sheet.content import Answer, Block, Content, Row, Section, Stationery, sheet_of

TITLE = "Sound chains"
INSTRUCTIONS = "Listen, and write each new word. Put one sound in each box."
ORDINALS = ("first", "second", "third")


def content_of(chains: Sequence[SoundChain], country: str, style: Stationery) -> Content:
    blocks, key = [], []
    for number, chain in enumerate(chains, 1):
        boxes = [
            Row(word, [grapheme.letters for grapheme in row], given=at == 0)
            for at, (word, row) in enumerate(zip(chain.words, chain.rows(), strict=True))
        ]
        is_split = "_" in "".join(boxes[0].letters)  # A child cannot read "made" from m, a_e, d.
        heading = f"{number}. {chain.words[0]}" if is_split else f"{number}."
        blocks.append(Block(f"chain {number}", boxes, heading=heading))
        words = [Row(word, list(word)) for word in chain.words]
        lines = [
            f"{ask} {word}" for ask, word in zip(script(chain, country), chain.words, strict=True)
        ]
        key.append(Answer(f"{number}.", words, script=lines))
    sheet = sheet_of([Section(blocks)], key, style, INSTRUCTIONS, TITLE)
    return sheet._replace(key_title="Teacher’s script")


def script(chain: SoundChain, country: str) -> list[str]:
    """What the teacher says before each word of a valid chain.

    >>> from wordchains import sound_chains
    >>> script(sound_chains(["mat", "map"]).chains[0], "american")
    ['Say the sounds: /m/ /a/ /t/. What is the word?', 'Change /t/ to /p/. What is the word?']
    """
    rows = [[grapheme.said(country) for grapheme in row] for row in chain.rows()]
    said = [f"Say the sounds: {' '.join(rows[0])}."]
    for step, before, after in zip(chain.steps, rows, rows[1:], strict=False):
        assert step
        said.append(instruction(step, before, after))
    return [f"{sentence} What is the word?" for sentence in said]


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
    return f"the {ORDINALS[sounds[:at].count(sounds[at])]} {sounds[at]}"
