"""Strategies and helpers that the tests share."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from hypothesis import strategies as st

from tests import oracle
from wordchains import Lexicon, WordchainsError, WordGraph
from wordchains.cli import run
from wordchains.search.kernel import groups
from wordchains.search.lists import ListOptions, Lists, Names
from wordchains.web import routes
from wordchains.web.lists import ServedLists

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests/fixtures"
COMMAND = [sys.executable, "-m", "wordchains"]


def spellings(alphabet, *lengths):
    return ["".join(row) for length in lengths for row in product(alphabet, repeat=length)]


def diamonds(n):
    """A list with exactly 2^n shortest chains from all a to all b."""
    spine = ["b" * i + "a" * (2 * n - i) for i in range(2 * n + 1)]
    return spine + ["b" * i + "ab" + "a" * (2 * n - i - 2) for i in range(0, 2 * n, 2)]


def rated(rarities, letters=()):
    lexicon = Lexicon(rarities, letters=letters)
    lexicon.rated = True
    for word, rarity in rarities.items():
        lexicon.rarities(len(oracle.letters(word)))[word] = round(rarity * 10**5)
    return lexicon


def digraph_words(lengths):
    """Among them are words in which a move would fuse two letters, or split one."""
    words = spellings(["a", "q", "x", "qx", "qq"], *lengths)
    return sorted({word for word in words if len(oracle.letters(word)) in lengths})


def greek_words(lengths):
    return [re.sub("(?<=.)σ$", "ς", word) for word in spellings("ασο", *lengths)]


@st.composite
def puzzles(draw, most=24, fewest=2, other_moves=True, any_letters=False):
    """A small rated list, its rules, and its graph, indexed in either of the kernel's forms."""
    rules = {rule: other_moves and draw(st.booleans()) for rule in ("add_drop", "anagram")}
    pool = spellings("abc", 1, 2, 3) if rules["add_drop"] else spellings(*draw(SHAPES))
    letters = ()
    if (
        any_letters
        and (kind := draw(st.sampled_from(["plain", "plain", "digraphs", "Greek"]))) != "plain"
    ):
        lengths = (1, 2, 3) if rules["add_drop"] else (3,)
        pool = digraph_words(lengths) if kind == "digraphs" else greek_words(lengths)
        letters = oracle.DIGRAPHS if kind == "digraphs" else ()
    size = draw(st.integers(fewest, min(most, len(pool))))
    words = draw(st.permutations(pool))[:size]
    rarities = {word: draw(st.sampled_from([0, 0, 1, 2, 5])) for word in words}
    graph = WordGraph(rated(rarities, letters), **rules)
    with direct_links(draw(st.sampled_from([0, groups.MAX_DIRECT_LINKS]))):
        list(graph.edges())
    return rarities, rules, graph


SHAPES = st.sampled_from([("abc", 3), ("ab", 4), ("abcd", 2), ("ab", 5), ("a_é", 3)])


@contextmanager
def direct_links(limit):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(groups, "MAX_DIRECT_LINKS", limit)
        yield


def read(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return Lexicon.read(io.BytesIO(data), **options)


def served(**words):
    """A server's lists, as if started with `--words` and `--accept` files that hold these words."""

    class Files(Lists):
        def named(self, name, asked):
            return Lexicon(words[name]) if name in words else super().named(name, asked)

    return ServedLists(ListOptions(lists=Files(), **{name: Names([name]) for name in words}))


def ask(lists, path, **given):
    """The JSON that a route answers, with no server in between."""
    try:
        answer = routes.answer(lists.request(routes.ROUTES[path], given))
    except WordchainsError as error:
        answer = {"error": error.to_dict()}
    return json.loads(json.dumps(answer))


def cli(*args, stdin=""):
    """Run a command line in this process, and return what `cli_process` would.

    The streams are real files, since commands ask for their descriptors.
    """
    args = list(map(str, args))
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(3)]
        given, out, err = files
        given.buffer.write(stdin.encode() if isinstance(stdin, str) else stdin)
        given.seek(0)
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        for name, file in zip(["stdin", "stdout", "stderr"], files, strict=True):
            patch.setattr(sys, name, file)
        status = run(args)
        return subprocess.CompletedProcess(args, status, written_to(out), written_to(err))


def written_to(file):
    file.seek(0)
    return file.buffer.read().decode("utf-8-sig")  # CSV has a mark in a file, as in no pipe.


def cli_process(*args, stdin="", env=None):
    """For when a new process is the point: its environment, its imports, or that it ends."""
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def need(found, what):
    """A user may lack a program. CI may not."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def program(*names):
    return need(next(filter(None, map(shutil.which, names)), None), names[0])
