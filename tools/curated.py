"""The files in curation/. tools/README.md says what each holds."""

from pathlib import Path

CURATION = Path(__file__).parent / "curation"


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (CURATION / name).read_text("utf-8").splitlines()]


def words(*names: str) -> set[str]:
    """The first column of some files."""
    return {row[0] for name in names for row in rows(name)}


def upstream_notice(copyright_file: Path) -> bytes:
    """The authors' own notice, out of a Debian copyright file, without the packager's parts."""
    first, second, *rest = copyright_file.read_text("utf-8").split("\n\n")
    if not first.startswith("Format:"):  # The older layout, which begins with its packager.
        return "\n\n".join([second, *rest]).encode()
    holders, _, licence = second.removeprefix("Files: *\n").partition("License:")
    lines = (line[1:].rstrip() for line in licence.splitlines()[1:])
    return (
        holders + "\n" + "".join("\n" if line == "." else f"{line}\n" for line in lines)
    ).encode()


def pairs(name: str) -> dict[str, str]:
    """The second column of a file, by its first."""
    return {row[0]: row[1] for row in rows(name)}


LABELS = pairs("labels.tsv")
MARKS = {row[0]: row[2] for row in rows("labels.tsv") if row[2:]}
OFFENSIVE = words("offensive-slurs.txt", "offensive-obscene.txt")
MILD = words("offensive-mild.txt")
FLAGGED = OFFENSIVE | MILD
