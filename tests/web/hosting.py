"""Publishing a site, and a plain host for it: no headers of ours, and no compression."""

import io
import json
import os
import tempfile
import threading
import zlib
from collections import defaultdict
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support import cli, program
from wordchains.site.responder import responder
from wordchains.site.runtime import LIBRARY, runtime

NO_PROGRAMS = {"PATH": ""}
ASK = """async ([route, options]) => {
  const main = document.querySelector("script[type=module]").src;
  const { send } = await import(new URL("core/transport.js", main));
  const wait = { signal: new AbortController().signal, onProgress() {} };
  const refused = (refusal) => ({ error: { ...refusal, message: refusal.message } });
  const never = new Promise((_, reject) => setTimeout(reject, 90_000, new Error("No answer.")));
  never.catch(() => {});
  return JSON.stringify(await Promise.race([send(route, options, wait).catch(refused), never]));
}"""


@cache
def pyodide():
    """A folder for --pyodide. It lasts as long as the tests."""
    program("npm")
    folder = tempfile.TemporaryDirectory()
    for name, content in runtime(None).items():
        Path(folder.name, name).write_bytes(content)
    return folder


def site_command(folder, *args, files=None):
    """Run `site` in this process, with nothing compiled, which makes it several times quicker.

    Only English is prepared, and no daily that would have to be made.
    """
    files = files or runtime(pyodide().name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordchains.site.runtime.runtime", lambda folder: files)
        patch.setattr("wordchains.site.publication.precompiled", lambda *files: None)
        patch.setattr("wordchains.site.prepared.MADE_DAYS", ())
        for module in "prepared", "publication":
            patch.setattr(f"wordchains.site.{module}.LANGUAGES", ["en"])
        patch.setattr(os, "fsync", lambda file: None)
        return cli("site", folder, *args)


def publish(folder, *args, **how):
    done = site_command(folder, *args, **how)
    assert done.returncode == 0, done.stderr
    return Path(folder)


def publish_without_pyodide(folder, *args):
    """A site that only `answer_without_browser` can run. It needs no npm."""
    nothing_prepared = defaultdict(lambda: {"dated": {}, "cycle": []})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordchains.site.publication.python_files", lambda library: {})
        patch.setattr("wordchains.site.publication.prepared", lambda lists: nothing_prepared)
        return publish(folder, *args, files={LIBRARY: b""})


def index_of(folder, name="publication"):
    (module,) = Path(folder).glob(f"static-*/site/{name}.js")
    return json.loads(module.read_text().removeprefix("export default ").removesuffix(";"))


def unpacked(folder):
    """Each file of the runtime, each module and each file of data, by its path."""
    index = index_of(folder)
    files = {
        path: zlib.decompress(Path(folder, file["address"]).read_bytes())
        for path, file in (index["runtime"] | index["data"]).items()
    }
    modules = io.BytesIO(files.pop("modules"))
    for path, size in json.loads(modules.readline()):
        files[path] = modules.read(size)
    return files


def answer_without_browser(folder, route, options):
    """What the site's own lists and options give, in this Python."""
    with tempfile.TemporaryDirectory() as root:
        for path, content in unpacked(folder).items():
            if path.startswith("published/"):
                Path(root, path).parent.mkdir(parents=True, exist_ok=True)
                Path(root, path).write_bytes(content)
        return json.loads(responder(root)(route, json.dumps(options)))


def ask(page, route, **options):
    """Through the page's own transport."""
    return json.loads(page.evaluate(ASK, [route, options]))


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if "pyodide-asm-wasm" in self.path:
            self.server.gate.wait(120)
        if self.server.is_reachable:
            super().do_GET()

    def send_head(self):
        """As the host's `habit` has it, for a folder and for a file that is not there."""
        place = Path(self.translate_path(self.path))
        if self.server.habit == "forbids" and not place.is_file():
            return self.send_error(403)
        if self.server.habit == "gives its front page" and not place.exists():
            self.path = self.server.front_page
        return super().send_head()

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def send_header(self, name, value):
        if name == "Content-Length":
            self.server.sent.append((self.path, int(value)))
        # Its dates are whole seconds, which cannot tell two publications of one test apart.
        if name != "Last-Modified":
            super().send_header(name, value)

    def log_message(self, *args):
        pass


class Host(ThreadingHTTPServer):
    """Python waits while its `gate` is clear. It hangs up on all unless `is_reachable`."""

    request_queue_size = 64
    block_on_close = False

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=root))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.sent, self.gate, self.is_reachable = [], threading.Event(), True
        self.asked, self.headers = [], {}
        self.habit = self.front_page = None
        self.gate.set()

    def stop(self):
        """For good: its port is closed. A browser's offline switch lets some requests through."""
        self.is_reachable = False
        self.gate.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # A tab closed in the middle of a file.


@contextmanager
def hosting(root):
    with Host(root) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.stop()
