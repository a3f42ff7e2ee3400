"""The Python that a site carries: the standard library, and packages as they are installed here."""

import io
import re
import zipfile
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).parent.parent
# Those of our dependencies that the page uses. All are pure Python.
LIBRARIES = ("attrs", "cattrs", "chardet", "typing_extensions")  # By the names that are installed.
PACKAGES = ("wordchains", "attr", *LIBRARIES)  # By the names that are imported.
# What Python has no use for in a browser.
NEEDLESS = re.compile(
    r"wordchains/(cli/|writing\.py|site/(?!(__init__|lists|responder)\.py))"
    r"|wordchains/web/(static/|(credits|guard|lanes|openapi|server)\.py)"
    r"|.*(LICENSE|\.(so|pyd|pxd|c|typ|typed|pyi)$)"
)


def files_in(folder: Path) -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not re.search(r"(^|/)(\.|__pycache__/)", name)
    }


def python_files(library: bytes) -> Files:
    """Every module's source, and whatever the modules may open. `library` is Pyodide's zip."""
    with zipfile.ZipFile(io.BytesIO(library)) as archive:
        files = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    files["on_demand.py"] = (PACKAGE / "site/on_demand.py").read_bytes()
    for name in PACKAGES:
        spec = find_spec(name)
        assert spec and spec.origin, f"{name} is a dependency"
        if spec.submodule_search_locations:
            for path, content in files_in(Path(spec.origin).parent).items():
                files[f"{name}/{path}"] = content
        else:
            files[f"{name}.py"] = Path(spec.origin).read_bytes()
    return {path: content for path, content in files.items() if not NEEDLESS.match(path)}


def licence_of(library: str) -> str:
    installed = distribution(library)
    return installed.read_text("licenses/LICENSE") or installed.metadata["License-Expression"]
