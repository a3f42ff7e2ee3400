"""Writes a file so that nothing is lost, wherever the writing stops."""

import os
import stat

from wordchains.errors import BadOption


def replace_file(path: str | os.PathLike[str], content: bytes) -> None:
    """The old file stays until the new one, with the old one's mode, is whole. Raises OSError."""
    draft = f"{path}.{os.getpid()}.part"
    try:
        with open(draft, "wb") as file:
            if os.path.exists(path):
                os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def cannot_write(name: str, error: OSError) -> BadOption:
    return BadOption(f"Cannot write {name}: {(error.strerror or '').lower()}.")
