"""Learns which modules the page imports, and compiles them, which a browser would be slow to do.

Bytecode suits one Python only. So the pinned Pyodide makes it itself, under the user's Node.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from wordchains.site.packages import Files, files_in
from wordchains.site.runtime import LOCK

SCRIPT = Path(__file__).with_name("compile.mjs")
SECONDS = 300


def precompiled(pyodide: Files, app: Files) -> Files | None:
    """A .pyc file for each module of `app` that is used. None if no Node here can run Pyodide."""
    if not (node := shutil.which("node")):
        return None
    files = pyodide | {"lock.json": json.dumps(LOCK).encode()}
    files |= {f"app/{path}": content for path, content in app.items()}
    with tempfile.TemporaryDirectory() as scratch:
        for path, content in files.items():
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(content)
        try:
            subprocess.check_output(
                [node, SCRIPT], cwd=scratch, input=b"", stderr=subprocess.STDOUT, timeout=SECONDS
            )
        except (OSError, subprocess.SubprocessError):
            return None
        written = files_in(Path(scratch, "app"))
    return {path: content for path, content in written.items() if path.endswith(".pyc")}
