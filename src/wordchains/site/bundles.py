"""Sorts Python's modules and ours into bundles, so that a start waits only for those that it uses.

    python_stdlib.zip   what Python imports before it runs site/importer.py
    modules/index       each other module's bundle
    modules/start       what it takes to start, and to play a game
    modules/app         the rest of ours, and all that it imports
    modules/NAME        any other package
    modules/library     the modules that are in no package

No module is left out, so a wrong guess about what is needed costs a wait, and never a failure.
"""

import io
import marshal
import zipfile
from collections import defaultdict
from importlib.util import decode_source
from typing import Any, NamedTuple

from wordchains.site.packages import FOR_READING, PACKAGES, Files

LIBRARY = "python_stdlib.zip"
AT_START = (LIBRARY, "modules/index", "modules/start")
# Ours that run before the package can be imported, and the names that they have there.
EARLY = {
    "wordchains/site/importer.py": "sitecustomize.py",
    "wordchains/site/on_demand.py": "on_demand.py",
}
PORTABLE = 2  # A version of marshal that every Python reads, and that always gives the same bytes.


class Compiled(NamedTuple):
    """What site/compiler learned about a module."""

    stage: str  # "boot", "start" or "app": the first that imports it.
    pyc: bytes


def sources(library: bytes, packages: Files) -> Files:
    """Each module's source by its path, from Pyodide's zip of the library and the packages."""
    with zipfile.ZipFile(io.BytesIO(library)) as archive:
        files = {path: archive.read(path) for path in archive.namelist()} | packages
    files = {EARLY.get(path, path): content for path, content in files.items()}
    return {path: content for path, content in files.items() if path.endswith(".py")}


def bundles(modules: Files, compiled: dict[str, Compiled] | None) -> Files:
    """The files of the table above. If nothing is `compiled`, only FOR_READING stand apart."""
    boot: Files = {}
    parted: dict[str, dict[str, bytes | str]] = defaultdict(dict)
    for path, source in sorted(modules.items()):
        bundle = bundle_of(path, compiled)
        pyc = compiled[path].pyc if compiled and path in compiled else None
        if bundle == "boot":
            boot |= {f"{path}c": pyc} if pyc else {path: source}
        else:
            parted[bundle][path] = pyc[16:] if pyc else decode_source(source)  # Less its header.
    index = {name_of(path): (bundle, path) for bundle in parted for path in parted[bundle]}
    tables: dict[str, Any] = {"index": index, **parted}
    files = {f"modules/{name}": marshal.dumps(table, PORTABLE) for name, table in tables.items()}
    return {LIBRARY: zipped(boot), **files}


def bundle_of(path: str, compiled: dict[str, Compiled] | None) -> str:
    package, is_in_package, _ = path.partition("/")
    if package in FOR_READING:
        return package
    if compiled is None:
        return "start" if package.removesuffix(".py") in PACKAGES else "boot"
    if path in compiled:
        return compiled[path].stage
    return package if is_in_package else "library"


def name_of(path: str) -> str:
    """The name by which a file is imported.

    >>> name_of("json/__init__.py"), name_of("json/decoder.py")
    ('json', 'json.decoder')
    """
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def zipped(files: Files) -> bytes:
    """It has no dates, so that the same source makes the same publication. It is packed later."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()
