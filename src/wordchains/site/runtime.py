"""Pyodide, which is Python for browsers. It is not ours to commit, so we pin it and check it."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from wordchains.errors import BadOption
from wordchains.wording import Message, OptionName

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
# Its pyodide-lock.json, less the packages that it could fetch from elsewhere.
LOCK = {"info": {"abi_version": "2026_0", "python": "3.14.2"}, "packages": {}}
LIBRARY = "python_stdlib.zip"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
NPM_SECONDS = 300
OTHER_WAY = Message("give ", OptionName("pyodide"), f" the unpacked npm package {PACKAGE}.")


def runtime(folder: str | None) -> dict[str, bytes]:
    """The files that run Python, by name: from this folder, or else through the user's npm."""
    files = from_npm() if folder is None else from_folder(Path(folder))
    for name, pinned in SHA256.items():
        if hashlib.sha256(files[name]).hexdigest() != pinned:
            where = "that npm gave" if folder is None else f"in {folder}"
            raise BadOption(f"The {name} {where} is not that of {PACKAGE}: its hash differs.")
    return files


def from_folder(folder: Path) -> dict[str, bytes]:
    try:
        return {name: (folder / name).read_bytes() for name in SHA256}
    except OSError as error:
        cause = f"Cannot read {error.filename}: {(error.strerror or '').lower()}. Please "
        raise BadOption(Message(cause, OTHER_WAY)) from error


def from_npm() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        npm_pack(scratch)
        try:
            with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as package:
                return {name: member(package, f"package/{name}") for name in SHA256}
        except (OSError, EOFError, KeyError, tarfile.TarError) as error:
            raise BadOption(Message("npm gave no whole package. Retry, or ", OTHER_WAY)) from error


def member(package: tarfile.TarFile, path: str) -> bytes:
    file = package.extractfile(path)
    return file.read() if file else b""


def npm_pack(destination: str) -> None:
    """npm keeps what it fetches, so only the first time needs a network."""
    if not (npm := shutil.which("npm")):
        raise BadOption(Message("A site needs Pyodide. Install npm (Node.js), or ", OTHER_WAY))
    flags = ["--prefer-offline", "--ignore-scripts", "--loglevel=error"]
    try:
        done = subprocess.run(
            [npm, "pack", PACKAGE, "--pack-destination", destination, *flags],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=NPM_SECONDS,
        )
        if done.returncode == 0:
            return
        cause = done.stderr.strip().partition("\n")[0] or f"status {done.returncode}"
    except subprocess.TimeoutExpired:
        cause = f"no answer in {NPM_SECONDS} seconds"
    except OSError as error:
        cause = str(error.strerror).lower()
    raise BadOption(Message(f"npm could not fetch Pyodide ({cause}). Retry, or ", OTHER_WAY))
