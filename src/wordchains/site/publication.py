"""What a site's folder holds.

    index.html, service-worker.js   the only files whose content decides which others are used
    static-ID/                      the served page, with another transport and one stylesheet
    packed/                         Pyodide, the modules in use, and each other file by itself
    licences/

ID is a hash of everything, and each packed file has its hash in its name. So no address ever has
two contents, and no cache on the way can mix two versions. We compress what is large ourselves,
since a host may not.
"""

import hashlib
import json
import posixpath
import re
import zlib
from typing import Any, NamedTuple

from wordchains.site.compiler import precompiled
from wordchains.site.lists import CONTENTS, files_of
from wordchains.site.offline import for_offline
from wordchains.site.packages import LIBRARIES, PACKAGE, Files, files_in, licence_of, python_files
from wordchains.site.prepared import prepared, settings_of
from wordchains.site.runtime import LIBRARY, LOCK
from wordchains.web import credits
from wordchains.web.lists import ServedLists
from wordchains.words.languages import LANGUAGES

STATIC, BROWSER = PACKAGE / "web/static", PACKAGE / "site/browser"
HEAD = """<meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'self'; object-src 'none'; \
base-uri 'none'; form-action 'self'">
  <meta name="referrer" content="no-referrer">
  <link rel="manifest" href="static/site/manifest.json">
  <link rel="apple-touch-icon" href="static/site/icon-192.png">"""


class Python(NamedTuple):
    """All that answers the page, by the paths that it has on the visitor's device."""

    runtime: Files  # What a start waits for.
    data: Files  # What is fetched when it is opened.
    is_compiled: bool


def python_of(pyodide: Files, lists: ServedLists) -> Python:
    """A module that is not compiled is data, so a wrong guess at what is used costs only a wait."""
    data = python_files(pyodide[LIBRARY])
    data |= {f"published/{path}": content for path, content in files_of(lists).items()}
    compiled = precompiled(pyodide, data)
    at_start = compiled or {path: data[path] for path in data if path.endswith(".py")}
    at_start[f"published/{CONTENTS}"] = data[f"published/{CONTENTS}"]
    for path in at_start:
        del data[path.removesuffix("c")]
    runtime = pyodide | {"modules": joined(at_start)}
    del runtime[LIBRARY]
    return Python(runtime, data, compiled is not None)


def joined(files: Files) -> bytes:
    """Many files as one: a line of JSON with their paths and sizes, and then their contents."""
    sizes = [(path, len(content)) for path, content in files.items()]
    return json.dumps(sizes).encode() + b"\n" + b"".join(files.values())


def publication(python: Python, lists: ServedLists) -> Files:
    """Every file by its path, the page last."""
    packed: Files = {}
    answers = prepared(lists)
    runtime, data = pack(python.runtime, packed), pack(python.data, packed)
    ready = pack({name: json.dumps(answer).encode() for name, answer in answers.items()}, packed)
    static = page_files() | {
        "site/publication.js": module_of({"runtime": runtime, "data": data, "lock": LOCK}),
        "site/answers.js": module_of({"settings": settings_of(lists), "files": ready}),
    }
    identity = digest(repr([(path, digest(content)) for path, content in static.items()]).encode())
    page = static.pop("index.html").decode().replace('<meta charset="utf-8">', HEAD)
    page = page.replace("</head>", f"{preloads(static)}</head>")
    page = page.replace('"static/', f'"static-{identity}/')
    worker = static.pop("site/service-worker.js").decode()
    static = {f"static-{identity}/{path}": content for path, content in static.items()}

    files = ready | {path: file for path, file in data.items() if not path.endswith(".py")}
    offline = {code: for_offline(files, code, answers[f"{code}/dailies"]) for code in LANGUAGES}
    facts = {"id": identity, "page": page, "static": list(static)}
    script = json.dumps(facts | {"runtime": runtime, "files": files, "offline": offline})
    return {
        **packed,
        **static,
        credits.ADDRESS: credits.credits({name: licence_of(name) for name in LIBRARIES}),
        ".nojekyll": b"",  # Or GitHub Pages would leave some files out.
        "service-worker.js": f"const PUBLICATION = {script};\n{worker}".encode(),
        "index.html": page.encode(),
    }


def page_files() -> Files:
    ours = {f"site/{path}": content for path, content in files_in(BROWSER).items()}
    ours["core/transport.js"] = ours.pop("site/transport.js")
    return with_one_stylesheet(files_in(STATIC)) | ours


def with_one_stylesheet(static: Files) -> Files:
    """The others are added to the first, in order, since a board waits for each request."""
    page, files = static["index.html"].decode(), dict(static)
    (_, first), *others = re.findall(r'( *<link rel="stylesheet" href="static/(.+)">\n)', page)
    for link, path in others:
        files[first] += files.pop(path)
        page = page.replace(link, "")
    return files | {"index.html": page.encode()}


def preloads(static: Files) -> str:
    """Links to all the scripts that a board needs, so that they come together and not in turn."""
    scripts = ["main.js", "play/view.js"]
    for script in scripts:  # It grows on the way.
        for imported in re.findall(r'from ?"(\.[^"]+)"', static[script].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(script), imported))
            if path not in scripts:
                scripts.append(path)
    return "".join(f'  <link rel="modulepreload" href="static/{path}">\n' for path in scripts)


def module_of(value: object) -> bytes:
    return f"export default {json.dumps(value)};".encode()


def pack(files: Files, packed: Files) -> dict[str, dict[str, Any]]:
    """Adds the files to `packed`, and gives each one's address and size there."""
    index = {}
    for path, content in files.items():
        small = zlib.compress(content)
        # Under a name such as .gz, some hosts would unpack it on the way.
        address = f"packed/{re.sub(r'[^A-Za-z0-9]+', '-', path)}.{digest(small)}.bin"
        packed[address], index[path] = small, {"address": address, "size": len(small)}
    return index


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
