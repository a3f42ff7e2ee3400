"""Small cases with known answers."""

import os
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from random import Random
from unicodedata import normalize

import pytest

import wordchains
from tests import oracle
from tests.support import diamonds, rated, spellings
from wordchains import (
    BadOption,
    LengthMismatch,
    Lexicon,
    LimitExceeded,
    NoChain,
    OffensiveWord,
    UnknownWord,
    WordGraph,
    minimum_moves,
    solve,
)
from wordchains.search import legs
from wordchains.search.kernel import COMPILED

KATA = "lead load goad gold ruby rube robe rode code cat cot cog dog"
every_method = pytest.mark.parametrize("method", ["bidirectional", "bfs", "deepening"])


def test_the_kernel_is_the_one_that_was_asked_for():
    if "EXPECT_KERNEL" not in os.environ:
        pytest.skip("either kernel will do unless EXPECT_KERNEL names one")
    assert os.environ["EXPECT_KERNEL"] == ("compiled" if COMPILED else "interpreted")


@every_method
@pytest.mark.parametrize(
    ("words", "chain"),
    [
        (KATA, "cat cot cog dog"),
        (KATA, "lead load goad gold"),
        (KATA, "ruby rube robe rode code"),
        (KATA, "cat"),
        ("cat bat bot cot", "cat cot"),
        ("mow bow mod bod med bed red", "mow mod med red"),
        ("aa ac dc db bb", "aa ac dc db bb"),
        ("cat cot cog dot dog", "cat cot cog dog"),
        ("कम किम किस कस", "कम कस"),
        ("किताब कताब कताम", "किताब कताब कताम"),
    ],
)
def test_known_chains(words, chain, method):
    chain = tuple(chain.split())
    found = solve(chain[0], chain[-1], words=words.split(), method=method)
    assert (found, found.moves) == (chain, len(chain) - 1)


@every_method
def test_failures_are_told_apart(method):
    with pytest.raises(UnknownWord) as unknown:
        solve("cat", "dog", words=KATA.split()[:9], method=method)
    assert unknown.value.role == "start"
    with pytest.raises(LengthMismatch):
        solve("cat", "gold", words=["cat"], method=method)
    with pytest.raises(NoChain, match='"dog" has no neighbours'):
        solve("cat", "dog", words=["cat", "bat", "hat", "dog"], method=method)
    with pytest.raises(NoChain, match="islands, of 3 and 2 words"):
        solve("cat", "dog", words=["cat", "bat", "hat", "dog", "dig"], method=method)
    with pytest.raises(NoChain, match="the shortest has 3") as too_long:
        solve("cat", "dog", words=KATA.split(), max_moves=2, method=method)
    assert (too_long.value.reason, too_long.value.par) == ("too_long", 3)


def test_the_textbook_problem():
    words = ["hot", "dot", "dog", "lot", "log", "cog"]
    assert minimum_moves("hit", "cog", words) == 4
    assert minimum_moves("hit", "cog", words[:-1]) is None
    assert minimum_moves("hits", "cog", words) is None


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_spelling_does_not_matter(form):
    graph = WordGraph([normalize(form, "bär"), "bor", *KATA.split()])
    assert graph.solve("CAT", " Dog").moves == 3
    for typed in normalize("NFC", "bär"), normalize("NFD", "bär"):
        assert graph.distance("bor", typed) == graph.distance(typed, "bor") == 1


def test_built_in_answers():
    assert solve("lead", "gold") == ("lead", "load", "goad", "gold")
    assert solve("cat", "dog", ties="alphabetical") == ("cat", "cot", "cog", "dog")
    assert solve("ruby", "code", words=Lexicon.builtin("large")).moves == 4
    assert {solve("black", "white", method=m).moves for m in ("bidirectional", "deepening")} == {8}


def test_two_to_the_seventy():
    graph, ends = WordGraph(diamonds(70)), ("a" * 140, "b" * 140)
    count = graph.count(*ends)
    assert (type(count), count, graph.distance(*ends)) == (int, 2**70, 140)
    first = list(graph.chains(*ends, limit=10))
    assert first == sorted(set(first)) and len(first) == 10 and first[0] == graph.solve(*ends)


@every_method
def test_no_limit_on_length(method):
    letters = [chr(0x4E00 + n) for n in range(506)]
    snake = [letters[(n + 1) // 2] + letters[n // 2] for n in range(1011)]
    limit = sys.getrecursionlimit()
    assert solve(snake[0], snake[-1], words=snake, method=method) == tuple(snake)
    assert sys.getrecursionlimit() == limit


def test_an_accepted_word_joins_only_its_own_question():
    graph = WordGraph(["cat", "cog", "dog"], accept=["cot"])
    assert graph.solve("cot", "dog") == ("cot", "cog", "dog")
    assert graph.solve("cat", "dog", via=["cot"]).moves == 3
    assert graph.distances([("cat", "dog"), ("COT", "cat")]) == [None, 1]
    assert graph.solve("zat", "cat", any_ends=True).moves == 1
    with pytest.raises(UnknownWord):
        graph.distance("zat", "cat")


def test_an_offensive_word_is_only_ever_a_typed_end():
    assert solve("shit", "shot").moves == 1
    with pytest.raises(OffensiveWord):
        solve("ship", "shot", via=["shit"])
    with pytest.raises(UnknownWord) as unknown:
        solve("shitt", "shirt")
    assert unknown.value.suggestions and "shit" not in unknown.value.suggestions
    assert solve("shat", "spit", words=["shat", "shit", "spit"]).moves == 2


def test_suggestions_do_not_depend_on_the_order_of_the_list():
    words = spellings("abcdefghijklmnopq", 3)
    for place in 0, 1:
        with pytest.raises(UnknownWord) as unknown:
            solve("zzy", "aaa", words=[*words[:place], "zzé", *words[place:]])
        assert unknown.value.suggestions == ("zzé",)


def test_a_limit_of_any_size():
    assert len(list(WordGraph(KATA.split()).chains("cat", "dog", limit=10**30))) == 1


def test_suggestions_put_slips_first():
    with pytest.raises(UnknownWord, match=r'The goal "wrod" .* Did you mean word'):
        solve("cold", "wrod")


@pytest.mark.parametrize(
    "options",
    [
        {"method": "bfs", "ties": "familiar"},
        {"method": "bfs", "via": ["cot"]},
        {"method": "deepening", "avoid": ["cot"]},
        {"method": "deepening", "anagram": True},
        {"friendliest": True, "ties": "alphabetical"},
        {"friendliest": True, "trace": print},
        {"via": ["cot", "cot"]},
        {"avoid": ["dog"]},
        {"max_moves": -1},
        {"ties": "short"},
    ],
)
def test_options_are_refused_and_never_ignored(options):
    with pytest.raises(BadOption):
        solve("cat", "dog", **options)


@pytest.mark.parametrize("options", [{"words": "cat cot"}, {"via": "cot"}, {"avoid": "cot"}])
def test_a_bare_str_is_a_type_error(options):
    with pytest.raises(TypeError):
        solve("cat", "dog", **options)


def test_joining_shortest_legs_is_not_enough():
    graph = WordGraph(["abc", "baa", "bab", "bba", "bbc", "bcb", "bcc", "cab"])
    assert graph.distance("bba", "baa") + graph.distance("baa", "bbc") == 3
    assert graph.solve("bba", "bbc", via=["baa"]) == ("bba", "baa", "bab", "bcb", "bcc", "bbc")
    with pytest.raises(NoChain):
        solve("cat", "dog", words=["cat", "cot", "cog", "dog", "cut", "cup"], via=["cup", "cut"])


def test_friendliest_takes_more_moves_to_miss_a_rare_word():
    graph = WordGraph(rated({"aa": 0, "ab": 9, "bb": 0, "ca": 0, "cc": 0, "bc": 0}))
    assert graph.solve("aa", "bb", friendliest=True) == ("aa", "ca", "cc", "bc", "bb")
    assert graph.solve("aa", "bb", friendliest=True, max_moves=3) == ("aa", "ab", "bb")


def test_a_spent_budget_is_not_no_chain(monkeypatch):
    monkeypatch.setattr(legs, "WORK_BUDGET", -(10**9))
    graph = WordGraph(KATA.split())
    for ask in graph.solve, graph.distance:
        with pytest.raises(LimitExceeded):
            ask("ruby", "code", via=["robe"])
    with pytest.raises(LimitExceeded):
        list(graph.chains("ruby", "code", extra=1))


def test_a_dense_list_keeps_its_groups():
    graph = WordGraph(spellings("0123456789", 4))
    assert (graph.distance("0000", "9999"), graph.count("0000", "9999")) == (4, 24)
    assert len(graph.in_shown.of_length(4).links.links) == 2 * 4 * 10**4


def test_a_word_over_the_limit():
    with pytest.raises(LimitExceeded):
        Lexicon(["a" * 257])
    with pytest.raises(LimitExceeded):
        solve("a" * 257, "b" * 257, any_ends=True)


@pytest.fixture(scope="module")
def questions():
    words = Lexicon.builtin("common").words(4)
    network, random = oracle.english_graph(words), Random(1)
    pairs = [tuple(random.sample(words, 2)) for _ in range(400)]
    return pairs, [oracle.distance(network, *pair) for pair in pairs]


def test_eight_threads_share_a_graph(questions):
    pairs, expected = questions
    graph = WordGraph(Lexicon.builtin("common"))

    def work(_):
        solved = [graph.solve(*p).moves if graph.distance(*p) else None for p in pairs]
        return solved, graph.distances(pairs)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(8))) == [(expected, expected)] * 8


def test_a_pickled_graph_works_in_a_process_pool(questions):
    pairs, expected = questions
    graph = WordGraph(Lexicon.builtin("common"))
    graph.solve("cold", "warm")
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert list(pool.map(graph.distance, *zip(*pairs, strict=True), chunksize=200)) == expected
        error = pool.submit(graph.solve, "cold", "wrod").exception()
    assert isinstance(error, UnknownWord) and "word" in error.suggestions and "wrod" in str(error)
    assert pickle.loads(pickle.dumps(wordchains.solve("lead", "gold"))).moves == 3


def test_many_sources_across_several_crowds():
    lexicon = Lexicon.builtin("common")
    words, random = lexicon.words(4), Random(2)
    network, starts = oracle.english_graph(words), random.sample(words, 600)
    table = {
        start: oracle.nx.single_source_shortest_path_length(network, start) for start in starts
    }
    pairs = [(random.choice(starts), random.choice(words)) for _ in range(30_000)]
    heard = []
    found = WordGraph(lexicon).distances(pairs, progress=lambda *report: heard.append(report))
    assert found == [table[start].get(goal) for start, goal in pairs]
    assert heard[-1] == (30_000, 30_000) and len(heard) <= 2  # One report for each crowd.


def test_a_space_is_a_letter_like_any_other():
    assert WordGraph(["a b", "a c"]).distance("axb", "a c", any_ends=True) == 2


def test_a_length_that_no_word_has_is_not_sought_file_by_file():
    assert WordGraph(Lexicon.builtin(letters=["ch"])).islands(10**12) == []
