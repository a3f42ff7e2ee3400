"""The `phonics` command."""

from wordchains.api.making import Phonics
from wordchains.cli import output, refusals
from wordchains.cli.command import command, json_flag
from wordchains.cli.sheets import output_flag, require_file_for, write_sheet
from wordchains.errors import NoPuzzle
from wordchains.sheet.content import Stationery
from wordchains.wording import counted, listing


@command(Phonics, Stationery)
@output_flag()
@json_flag
def phonics(asked: Phonics, style: Stationery, path: str | None, as_json: bool) -> int:
    """Make sound chains for early readers, or check your own.

    wordchains phonics --taught s,a,t,p,i,n,m,d --focus d
    wordchains phonics --stage digraphs --focus sh --number 4 --large -o today.pdf
    wordchains phonics mat map mop

    Each move changes, adds or drops one sound, and words have only the spellings taught so far. A
    spelling stands for the sound that is taught first. Another has a key word, as in ea:bread.
    Schemes differ on ow and oo, so those always need one. docs/phonics.md lists them all.
    """
    require_file_for(Stationery, path)
    try:
        found = asked.run()
    except NoPuzzle as error:
        return refusals.refuse(asked, error, as_json)
    if path is not None and found.valid:
        from wordchains.sheet.of_sounds import content_of

        paths = write_sheet(path, content_of(found.chains, asked.spelling, style), style)
        output.tell(
            f"Wrote {listing(paths)}: {counted(len(found.chains), 'chain')} and the script."
        )
    if as_json:
        output.emit(found.to_dict())
    elif asked.chain:
        from wordchains.phonics.checking import verdict

        output.write_lines(verdict(found))
        for note in found.notes:
            output.note(note)
    else:
        output.write_lines(" ".join(chain.words) for chain in found.chains)
    return 0 if found.valid else 1
