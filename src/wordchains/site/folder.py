"""Writing a publication so that its folder holds a whole site at every moment.

A new folder appears by one rename. In one that we made before, the new files go in beside the old,
whose names differ unless their content is the same, and one rename of the page turns to them. A
record says which files are ours, so others there, such as CNAME or .git, are left alone.
"""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from wordchains.errors import BadOption
from wordchains.writing import cannot_write, replace_file

RECORD = ".wordchains-site"
HEADING = "# `wordchains site` wrote these files, and will replace them."


def require_ours(name: str) -> None:
    """It must be missing, empty, or a folder that we made."""
    folder = Path(name)
    try:
        is_foreign = folder.exists() and any(folder.iterdir()) and recorded(folder) is None
    except OSError as error:
        raise cannot_write(name, error) from error
    if is_foreign:
        raise BadOption(f"{name} holds files, and is no site that we made. Name a new folder.")


def write(name: str, files: Mapping[str, bytes]) -> None:
    """The files take effect in their order, so those that refer to others must be last."""
    require_ours(name)
    folder = Path(os.path.realpath(name))
    draft = folder.parent / f".wordchains-{os.getpid()}.part"
    try:
        if folder.exists():
            replace(folder, files)
        else:
            replace(draft, files)
            draft.rename(folder)
    except OSError as error:
        raise cannot_write(name, error) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def replace(folder: Path, files: Mapping[str, bytes]) -> None:
    old = recorded(folder) or set()
    # The record comes first. Should we be stopped, the next run must know both sets for ours.
    for path, content in {RECORD: record_of({*old, *files}), **files}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        replace_file(folder / path, content)
    for path in old - files.keys():
        remove(path, folder)
    replace_file(folder / RECORD, record_of(files))


def remove(path: str, folder: Path) -> None:
    """With any folders that it leaves empty. A record that has been edited may point outside."""
    if (file := folder / path).resolve().is_relative_to(folder):
        file.unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs(file.parent)


def record_of(paths: Iterable[str]) -> bytes:
    return "\n".join([HEADING, *sorted(paths), ""]).encode()


def recorded(folder: Path) -> set[str] | None:
    try:
        heading, *paths = (folder / RECORD).read_text("utf-8").splitlines()
    except (FileNotFoundError, ValueError):
        return None
    return set(filter(None, paths)) if heading == HEADING else None
