"""The Python packages that a site carries, found as they are installed here: source and data."""

import re
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).parent.parent
# Those of our dependencies that the page uses, by the names that are imported. All are pure Python.
FOR_READING = ("chardet",)
PACKAGES = ("wordchains", "attr", "attrs", "cattrs", "typing_extensions", *FOR_READING)
LIBRARIES = (
    "attrs",
    "cattrs",
    "typing_extensions",
    *FOR_READING,
)  # By the names that are installed.
# What Python has no use for in a browser.
NEEDLESS_FOLDERS = (
    *("cli/", "web/static/"),
    *("site/browser/", "site/compiler/", "site/licences/"),
)
NEEDLESS_SUFFIXES = (".so", ".pyd", ".pxd", ".c", ".typ", ".typed", ".pyi")


def files_in(folder: Path) -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not re.search(r"(^|/)(\.|__pycache__/)", name)
    }


def package_files() -> Files:
    """The source, and whatever else the packages may open. A path begins with a package's name."""
    files = {}
    for name in PACKAGES:
        spec = find_spec(name)
        assert spec and spec.origin, f"{name} is a dependency"
        if not spec.submodule_search_locations:
            files[f"{name}.py"] = Path(spec.origin).read_bytes()
            continue
        for path, content in files_in(Path(spec.origin).parent).items():
            is_needless = path.startswith(NEEDLESS_FOLDERS) or path.endswith(NEEDLESS_SUFFIXES)
            if not is_needless and "LICENSE" not in path:
                files[f"{name}/{path}"] = content
    return files


def licences() -> Files:
    paths = sorted({*PACKAGE.rglob("LICENSE-*"), *PACKAGE.glob("site/licences/*")})
    files = {f"{path.name.removesuffix('.txt')}.txt": path.read_bytes() for path in paths}
    for name in LIBRARIES:
        installed = distribution(name)
        text = installed.read_text("licenses/LICENSE") or installed.metadata["License-Expression"]
        files[f"LICENSE-{name}.txt"] = text.encode()
    return files
