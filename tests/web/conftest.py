import subprocess
from contextlib import contextmanager

import pytest

from tests.support import COMMAND, diamonds

MARKUP = "<img src=x onerror=alert(1)>"


@contextmanager
def serving(*args):
    command = [*COMMAND, "serve", "--port", "0", *args]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def own_server(tmp_path_factory):
    """Serves a list with markup in a definition, and with 2^60 chains between two words."""
    path = tmp_path_factory.mktemp("served") / "list.tsv"
    path.write_text("\n".join([f"cat\t{MARKUP}", "cot", "cog", "dog", *diamonds(60)]))
    with serving("--words", path) as address:
        yield address
