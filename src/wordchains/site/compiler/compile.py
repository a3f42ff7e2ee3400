"""Runs in Pyodide: imports all that the page may, and writes each module's bytecode beside it."""

import ast
import importlib
import importlib.machinery
import importlib.util
import marshal
import re
import sys
from contextlib import suppress
from pathlib import Path

APP = Path("/folder/app")
# PEP 552: a hash stands in place of the source's date, and is never checked.
HEADER = importlib.util.MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)
# Python imports these by itself, when they are first needed.
UNNAMED = ["on_demand", "encodings.utf_8_sig", "encodings.utf_16", "encodings.cp1252"]
# These are left to be fetched when they are used. chardet is only for a file that is not UTF-8.
SELDOM_USED = ("chardet", "wordchains.notebook", "wordchains.search.export")


def names_in(path: Path) -> list[str]:
    """The name of this module, and of each that it imports, even in a function."""
    names = [".".join(path.relative_to(APP).with_suffix("").parts).removesuffix(".__init__")]
    if names[0] in SELDOM_USED:
        return []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return [name for name in names if not name.startswith(SELDOM_USED)]


def write_bytecode(path: str) -> None:
    """Modules lose their docstrings, to save room. Pyodide reads its own."""
    level = 0 if re.match("_?pyodide", path) else 2
    code = compile((APP / path).read_bytes(), path, "exec", dont_inherit=True, optimize=level)
    (APP / f"{path}c").write_bytes(HEADER + marshal.dumps(code))


def main() -> None:
    sys.path.append(str(APP))
    sys.dont_write_bytecode = True
    ours = sorted(APP.glob("wordchains/**/*.py"))
    for name in UNNAMED + [name for path in ours for name in names_in(path)]:
        with suppress(ImportError):  # Some are only for other machines.
            importlib.import_module(name)
    for name in list(sys.modules):
        stem = name.replace(".", "/")
        for path in f"{stem}.py", f"{stem}/__init__.py":
            # A frozen module is inside Python already.
            if (APP / path).exists() and not importlib.machinery.FrozenImporter.find_spec(name):
                write_bytecode(path)


if __name__ == "__main__":
    main()
