"""Most of a start in the browser is Python compiling its imports, so we do that beforehand.

Bytecode suits one Python only. So the pinned Pyodide makes it itself, under the user's Node.
"""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from wordchains.site.on_demand import write
from wordchains.site.publication import package_files
from wordchains.site.runtime import LOCK

SCRIPT = Path(__file__).with_name("compile.mjs")
SECONDS = 300


def precompiled(files: dict[str, bytes]) -> dict[str, bytes] | None:
    """Pyodide's files and wordchains.zip, with bytecode. None if no Node here can run them."""
    if not (node := shutil.which("node")):
        return None
    with tempfile.TemporaryDirectory() as scratch:
        lock = {"lock.json": json.dumps(LOCK).encode()}
        for path, content in (files | lock | dict(package_files())).items():
            write(os.path.join(scratch, path), content)
        try:
            subprocess.run(
                [node, SCRIPT],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return None
        return {name: Path(scratch, name).read_bytes() for name in files}
