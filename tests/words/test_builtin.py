"""The built-in lists, against the labels that decide them."""

import gzip
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from tests import oracle
from tests.curation import FLAGGED, LABELS, MARKS, MILD
from tests.support import ROOT, need
from wordchains import BadOption, Lexicon, OffensiveWord, UnknownWord, WordGraph, check, solve
from wordchains.words.builtin import NAMES, SPELLINGS
from wordchains.words.languages import DATA


def words(name, **options):
    return set(Lexicon.builtin(name, **options))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_list_is_inside_the_next(spelling):
    lists = [words(name, spelling=spelling) for name in NAMES]
    assert all(smaller < larger for smaller, larger in pairwise(lists))


def test_the_sizes_are_as_documented():
    page = (ROOT / "docs/word-lists.md").read_text("utf-8")
    for name in NAMES:
        size = len(words(name))
        assert f"| `{name}` | {round(size, -2 if size < 10_000 else -3):,} |" in page


def test_words_that_scowl_files_awkwardly():
    assert {"mix", "app", "nth", "spiced"} <= words("standard")
    assert not {"lix", "kg", "ftp"} & words("full")


def test_full_has_recent_words_in_both_spellings():
    assert {"vlog", "wifi", "nerf"} <= words("full") == words("full", spelling="british")


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("age7", {"7"}),
        ("age10", {"7", "10"}),
        ("common", {"7", "10", "everyday"}),
        ("standard", {"7", "10", "everyday", "read"}),
    ],
)
def test_every_short_word_has_a_label_that_suits_its_list(name, labels):
    assert {LABELS.get(word) for word in words(name) if len(word) <= 6} == labels


def test_the_age_lists_hold_only_words_labelled_for_children():
    childrens = words("age10", allow_offensive=True) | words("age10", spelling="british")
    assert {LABELS.get(word) for word in childrens} == {"7", "10"}
    assert not childrens & (FLAGGED | {word for word in MARKS if MARKS[word] == "adult"})
    assert not childrens & {"beer", "wine", "drug", "gun", "sword", "kill", "murder"}
    assert {"cat", "was", "jumped", "elephant"} <= words("age7")


def test_a_form_is_judged_apart_from_its_stem():
    assert {"teak", "past"} <= words("standard")
    assert {"teaks", "pasts", "boles", "roues", "scurf"} <= words("large") - words("standard")


def test_flagged_words_are_shown_only_on_request():
    assert {"rape", "crap", "nuder", "lewder", "gayest", "idiots"} <= MILD
    assert not FLAGGED & (words("standard") | words("standard", spelling="british"))
    assert FLAGGED & words("full") == MILD & words("full", allow_offensive=True)
    assert {"rape", "shit"} <= words("standard", allow_offensive=True)
    assert solve("rope", "gape") == ("rope", "cope", "cape", "gape")


def test_a_mild_word_may_be_typed_as_a_step_and_an_obscenity_may_not():
    assert check(["rope", "rape", "gape"]).valid
    assert solve("rope", "gape", via=["rape"]).moves == 2
    with pytest.raises(OffensiveWord):
        solve("ship", "suit", via=["shit"])


@pytest.mark.slow
@pytest.mark.parametrize("ties", ["familiar", "alphabetical"])
@pytest.mark.parametrize("name", ["large", "full"])
def test_a_flagged_word_loses_every_tie(name, ties):
    lexicon = Lexicon.builtin(name)
    graph, plain = WordGraph(lexicon), oracle.english_graph(lexicon.words(4))
    contested = 0
    for word in sorted(MILD.intersection(plain)):
        for start, goal in list(pairwise(sorted(plain[word])))[::2]:
            counts = [len(MILD & {*chain}) for chain in oracle.shortest_chains(plain, start, goal)]
            listed = [len(MILD & {*chain}) for chain in graph.chains(start, goal, ties=ties)]
            assert listed == sorted(counts)
            assert len(MILD & {*graph.solve(start, goal, ties=ties)}) == min(counts)
            contested += min(counts) < max(counts)
    assert contested > 10


def test_one_flagged_word_outweighs_the_longest_chain_of_the_rarest_words():
    full = Lexicon.builtin("full")
    rarest = max(full.rarity(word) for word in full if word not in MILD)
    longest = max(WordGraph(full).diameter(length) for length in (6, 7, 8))
    assert full.rarity("crap") ** 2 > longest * rarest**2


@pytest.mark.parametrize("allow_offensive", [False, True])
@pytest.mark.parametrize("typed", ["crapp", "rapw", "idoit", "shitt", "masturbashun"])
def test_a_flagged_word_is_never_suggested(typed, allow_offensive):
    with pytest.raises(UnknownWord) as error:
        solve(typed, typed, words=Lexicon.builtin(allow_offensive=allow_offensive))
    assert not FLAGGED & set(error.value.suggestions)


@pytest.mark.parametrize("name", ["age7", "common", "large"])
def test_a_list_shows_one_spelling_and_accepts_both(name):
    american, british = {"color", "tire", "gray"}, {"colour", "tyre", "grey"}
    for spelling, shown in ("american", american), ("british", british):
        lexicon = Lexicon.builtin(name, spelling=spelling)
        assert {word for word in american | british if word in lexicon} == shown
        assert all(word in lexicon for word in ("check", "tired", "story"))
        assert check(["tire", "tyre"], words=lexicon).valid


def test_spelling_is_american_unless_another_is_named():
    assert words("common") == words("common", spelling="american")
    with pytest.raises(BadOption, match="american or british"):
        Lexicon.builtin(spelling="french")


@pytest.mark.slow
def test_the_data_rebuilds_exactly(tmp_path):
    need(Path("/usr/share/dict/scowl").is_dir() and Path("/usr/share/wordnet").is_dir(), "scowl")
    subprocess.run([sys.executable, ROOT / "tools/build_words.py", tmp_path], check=True)

    def is_english(name):
        return not str(name).startswith(("languages", "fr/", "de/", "es/"))

    def contents(folder):  # Unpacked, since zlib's output differs between its versions.
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        unpack = {".gz": gzip.decompress}
        return {
            p.relative_to(folder): hash(unpack.get(p.suffix, bytes)(p.read_bytes())) for p in files
        }

    english = {name: data for name, data in contents(DATA).items() if is_english(name)}
    assert contents(tmp_path) == english
