"""Each quick way gives the answers of the oracle, and the very errors of the general way."""

from enum import StrEnum
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle
from tests.support import direct_links, puzzles, rated, spellings
from wordchains import Lexicon, NoChain, WordchainsError, WordGraph, minimum_moves, solve
from wordchains.search import indexes
from wordchains.search.kernel import pair
from wordchains.search.query import Query
from wordchains.words.spelling import Spelling


class Named(StrEnum):
    AAB = "aab"


class Stream:
    """It can be read only once, and is no iterator."""

    def __init__(self, words):
        self.words = iter(words)

    def __iter__(self):
        yield from self.words


DISGUISES = [str, str, str, str.upper, " {}".format, "{}\r\n".format, "\ufeff{}\x1f".format]
ODD_WORDS = ["", " ", "a b", "\0ab", "ab\x7f", "abe\u0301", "aİb", "aaΣ", "किab", Named.AAB]
FAULTS = [None, 7, b"abc", "a" * 257, " " + "b" * 256]
WORDS = spellings("abc", 3) + spellings("ab", 2, 4) + spellings("aé", 3)


@st.composite
def entries(draw):
    """A list as a caller might give it. Half are clean, since that is the quickest way of all."""
    words = draw(st.lists(st.sampled_from(WORDS), min_size=4, max_size=40))
    if draw(st.booleans()):
        return sorted(set(words)) if draw(st.booleans()) else words
    words = [draw(st.sampled_from(DISGUISES))(word) for word in words]
    words += draw(st.lists(st.sampled_from(ODD_WORDS), max_size=3))
    if not draw(st.integers(0, 4)):
        words += draw(st.lists(st.sampled_from(FAULTS), max_size=2))
    return draw(st.permutations(words))


def outcome(ask):
    try:
        return repr(ask())
    except (WordchainsError, TypeError) as error:
        return type(error), str(error), vars(error).get("islands")


def one_by_one(words, spelling):
    spelled = filter(None, map(spelling.normal, words))
    return sorted({(spelling.length(word), word) for word in spelled})


@given(entries(), st.booleans(), st.sampled_from([None, "tr"]), st.sampled_from([(), "ab"]))
def test_a_lexicon_spells_a_list_as_it_would_each_word(words, fold_accents, language, letters):
    spelling = Spelling.of(fold_accents, language, letters)

    def at_once():
        lexicon = Lexicon(iter(words), **spelling.options())
        return [(n, word) for n in sorted(lexicon.lengths()) for word in lexicon.words(n)]

    assert outcome(at_once) == outcome(lambda: one_by_one(words, spelling))


@given(entries(), st.sampled_from([list, tuple, iter, Stream]), st.booleans(), st.data())
def test_a_plain_list_fares_as_its_lexicon_does(words, kind, any_ends, data):
    ends = st.sampled_from(words * 8 + WORDS + ODD_WORDS + FAULTS)
    for _ in range(5):
        start, goal, before = data.draw(ends), data.draw(ends), words.copy()
        for ask, options in (minimum_moves, {}), (solve, {"any_ends": any_ends}):
            quick = outcome(lambda: ask(start, goal, words=kind(words), **options))  # noqa: B023
            slow = outcome(lambda: ask(start, goal, words=Lexicon(words), **options))  # noqa: B023
            assert quick == slow
        assert words == before


@pytest.mark.parametrize("ask", [WordGraph.solve, WordGraph.distance])
@pytest.mark.parametrize("fault", [None, 7, ["a", "a", "b"]])
def test_an_end_that_is_not_text_is_named_though_the_index_is_ready(ask, fault):
    graph = WordGraph(["aaa", "aab"])
    assert graph.distances([("aaa", "aab")]) == [1]
    for ends in (fault, "aaa"), ("aaa", fault):
        with pytest.raises(TypeError, match=f"must be a str, not {type(fault).__name__}"):
            ask(graph, *ends)


@pytest.mark.parametrize("kind", [list, Lexicon])
def test_a_start_that_is_not_text_is_named_though_the_goal_is_unlisted(kind):
    with pytest.raises(TypeError, match="must be a str, not NoneType"):
        minimum_moves(None, "bbb", kind(["aaa", "aab"]))


@given(st.lists(st.sampled_from(spellings("abcé", 3)), min_size=1, max_size=40), st.data())
def test_a_plain_list_against_the_oracle(words, data):
    start, goal = (
        data.draw(st.sampled_from(spellings("abcé", 3))),
        data.draw(st.sampled_from(words)),
    )
    chains = oracle.shortest_chains(oracle.graph({start, *words}), start, goal)
    given = [data.draw(st.sampled_from(DISGUISES))(word) for word in [*words, "ab", "abab"]]
    assert minimum_moves(start, goal, given) == (len(chains[0]) - 1 if chains else None)
    if chains:
        assert list(solve(start, goal, words=given, any_ends=True)) == min(chains)
    else:
        with pytest.raises(NoChain):
            solve(start, goal, words=given, any_ends=True)


@given(puzzles(fewest=6), st.sampled_from([0, 8]), st.data())
def test_ends_that_are_not_listed(puzzle, links, data):
    rarities, rules, _ = puzzle
    start, goal, *others = data.draw(st.permutations(sorted(rarities)))
    avoid = others[: data.draw(st.integers(0, 2))]
    unlisted = data.draw(st.sampled_from([{start}, {goal}, {start, goal}]))
    graph = WordGraph(rated({w: r for w, r in rarities.items() if w not in unlisted}), **rules)
    network = oracle.graph(set(rarities) - set(avoid), **rules)
    chains = oracle.in_tie_order(oracle.shortest_chains(network, start, goal), rarities.get)
    options = {"avoid": avoid, "any_ends": True}
    with direct_links(links), pytest.MonkeyPatch.context() as patch:
        patch.delattr(indexes, "merged")  # No index may be built again.
        assert graph.distance(start, goal, **options) == oracle.distance(network, start, goal)
        assert graph.in_shown.best(Query(start, goal, avoid=[*avoid, start, goal])) == (
            chains[0] if chains else ()
        )
        if chains:
            assert graph.solve(start, goal, **options) == chains[0]
            assert graph.solve(start, goal, ties="alphabetical", **options) == min(chains)


@pytest.mark.parametrize(
    ("alphabet", "named"), [(["क", "कि", "की", "म"], ()), ("σας-", ()), (["s", "h", "sh"], "sh")]
)
@given(data=st.data())
def test_unlisted_ends_in_other_spellings(alphabet, named, data):
    rules = {"anagram": data.draw(st.booleans()), "add_drop": data.draw(st.booleans())}
    spelling, pool = Spelling.of(letters=named), spellings(alphabet, 2, 3)
    words = spelling.normal_all(data.draw(st.lists(st.sampled_from(pool), min_size=3, max_size=20)))
    rows = {word: tuple(spelling.letters(word)) for word in words}
    start, network = words[0], oracle.graph(set(rows.values()), **rules)
    graph = WordGraph(Lexicon(set(words) - {start}, letters=named), **rules)
    for goal in words:
        if rules["add_drop"] or len(rows[goal]) == len(rows[start]):
            expected = oracle.distance(network, rows[start], rows[goal])
            assert graph.distance(start, goal, any_ends=True) == expected


def test_each_question_has_only_its_own_unlisted_guests():
    graph = WordGraph(["cat", "cog", "dog"], accept=["dat"])
    for guests, widened, chain in [
        (["cot"], False, "cat cot cog dog"),
        (["cot"], False, "cat cot cog dog"),
        (["cag"], False, "cat cag cog dog"),
        (["dag"], False, ""),
        (["dag"], True, "cat dat dag dog"),
    ]:
        searched = (graph.in_accepted if widened else graph.in_shown).including(guests)
        assert searched.best(Query("cat", "dog")) == tuple(chain.split())


@given(puzzles(most=32, fewest=12), st.data())
def test_friendliest_on_lists_too_large_to_list_every_chain(puzzle, data):
    rarities, rules, graph = puzzle
    for _ in range(4):
        start, goal, *others = data.draw(st.permutations(sorted(rarities)))
        avoid = others[: data.draw(st.integers(0, 2))]
        network = oracle.graph(set(rarities) - set(avoid), **rules).to_directed()
        if nx.has_path(network, start, goal):
            weight = lambda _, word, __: 1000 * (1 + rarities[word] ** 2) + 1  # noqa: E731
            expected = min(nx.all_shortest_paths(network, start, goal, weight))
            assert list(graph.solve(start, goal, friendliest=True, avoid=avoid)) == expected


def test_friendliest_in_english():
    lexicon, random = Lexicon.builtin("common"), Random(1)
    network, graph = oracle.english_graph(lexicon.words(4)), WordGraph(lexicon)
    price = {
        word: 100 * (10**10 + round(lexicon.rarity(word) * 10**5) ** 2) + 1 for word in network
    }
    island = sorted(max(nx.connected_components(network), key=len))
    for _ in range(10):
        ends = random.sample(island, 2)
        chains = nx.all_shortest_paths(network, *ends, lambda _, word, __: price[word])
        assert list(graph.solve(*ends, friendliest=True)) == min(chains)


@given(puzzles(), st.data())
def test_searches_go_on_when_the_marks_run_out(puzzle, data):
    rarities, rules, graph = puzzle
    network = oracle.graph(rarities, **rules)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pair, "HIGHEST_MARK", data.draw(st.integers(0, 200)))
        for _ in range(8):
            ends = [data.draw(st.sampled_from(sorted(rarities))) for _ in range(2)]
            chains = oracle.in_tie_order(oracle.shortest_chains(network, *ends), rarities.get)
            assert graph.in_shown.best(Query(*ends)) == (chains[0] if chains else ())
