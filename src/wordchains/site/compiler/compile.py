"""Runs in Pyodide: writes both archives again, with bytecode for what a start has to import."""

import importlib.util
import marshal
import re
import sys
import zipfile

# PEP 552: a hash stands in place of the source's date, and is never checked.
HEADER = importlib.util.MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)
# Bytecode is larger than source. These parts of the library make room for it, unless imported.
NEEDLESS = re.compile(
    r"(_pydatetime|_pydecimal|_pyio|_pyrepl|argparse|dbm|doctest|email|ftplib|http|imaplib|logging"
    r"|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc|smtplib|unittest|wsgiref|xml|xmlrpc)"
    r"(/.*)?\.py"
)


def bytecode(source: bytes, path: str) -> bytes:
    """The standard library loses its docstrings, to save room."""
    level = 0 if re.match("_?pyodide|wordchains", path) else 2
    return HEADER + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=level))


def read(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(f"/folder/{name}") as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def write(name: str, files: dict[str, bytes]) -> None:
    """Not compressed, since the whole then compresses better than its parts."""
    with zipfile.ZipFile(f"/folder/{name}", "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)


def main() -> None:
    package, library = read("wordchains.zip"), read("python_stdlib.zip")
    sys.path.insert(0, "/folder")
    importlib.import_module("wordchains.site.responder")
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        path = file.removeprefix("/folder/").rpartition(".zip/")[2]
        if path.endswith(".py") and path in library:
            library[f"{path}c"] = bytecode(library.pop(path), path)
        elif path in package:
            package[importlib.util.cache_from_source(path)] = bytecode(package[path], path)
    write("wordchains.zip", package)
    write(
        "python_stdlib.zip", {p: data for p, data in library.items() if not NEEDLESS.fullmatch(p)}
    )


if __name__ == "__main__":
    main()
