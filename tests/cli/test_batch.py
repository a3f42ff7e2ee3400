import csv
import io
import json
import subprocess

import pytest

from tests.support import COMMAND, FIXTURES, cli
from wordchains import BadWordList, LimitExceeded
from wordchains.words.readers.pairs import read_pairs


def pairs_in(content):
    data = content.encode() if isinstance(content, str) else content
    rows = read_pairs(io.BytesIO(data), None, lambda note: None)
    return [[cell.lower() for cell in row.cells] for row in rows]


@pytest.mark.parametrize(
    "content",
    [
        "cat dog\nbär bor",
        "cat\tdog\r\n\r\nbär;bor\r\n",
        "Cat dog\rBär bor\r",
        '"CAT", "Dog"\n,\n# a comment\nbär,bor,\n',
        "\ufeffStart,Goal\ncat,dog\nbär,bor",
        "from;to\ncat;dog\nbär;bor".encode("utf-16"),
        "cat dog\nbär bor".encode("cp1252"),
        "Word list\n\nword1,word2\ncat,dog\nword1,word2\nbär,bor",
        "Winter report,\n,\ncat,dog\nbär,bor",
        "Week 3 pairs\ncat dog\nbär bor",
        "id,Target word,Start word,note\n1,dog,cat,an easy one\n2,bor,bär,",
        "cat,dog,3\nbär -> bor",
        "1. cat dog\n2. bär bor",
        "1.\tCat to dog\n2.\tbär to bor",
        "| from | to |\n|---|---|\n| cat | dog |\n| bär | bor |",
        "```csv\ncat,dog\nbär,bor\n```",
        'from,to,note\ncat,dog,"one\n# two, three"\nbär,bor,easy; short',
    ],
    ids=ascii,
)
def test_pairs_as_people_save_them(content):
    assert pairs_in(content) == [["cat", "dog"], ["bär", "bor"]]


@pytest.mark.parametrize("bad", ["cat", "cat gold", "cat dog cow"])
def test_a_bad_first_row_is_not_a_title(bad):
    assert pairs_in(f"{bad}\ncat dog") == [bad.split(), ["cat", "dog"]]


def test_a_quotation_mark_that_is_never_closed_is_named_with_its_line():
    with pytest.raises(BadWordList, match="Line 2 of stdin is not valid CSV"):
        pairs_in('from,to,note\ncat,dog,"never closed\nbär,bor,easy')


def test_quoted_notes_hold_no_pairs():
    done = cli("batch", str(FIXTURES / "lists" / "pairs-with-notes.csv"))
    starts = [row["start"] for row in csv.DictReader(io.StringIO(done.stdout))]
    assert (starts, done.returncode) == (["lead", "cat", "cold"], 0)


def test_a_header_that_could_be_a_pair_gets_a_note():
    done = cli("batch", "-", stdin="goal from\ncold warm\n")
    assert 'line 1 is a header: start and goal are under "from" and "goal"' in done.stderr


def test_the_wrong_encoding_is_named():
    done = cli("batch", "-", "--encoding", "utf-16", stdin="cold warm\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert "not valid utf-16" in done.stderr


def test_an_endless_line():
    with pytest.raises(LimitExceeded):
        pairs_in("a" * 100_000)


@pytest.mark.parametrize("line_end", ["", "\n", "\r\n"])
def test_a_line_of_just_the_limit_is_read_and_one_more_character_is_not(line_end):
    line = "cat dog".ljust(65_536)
    assert pairs_in(line + line_end) == [["cat", "dog"]]
    with pytest.raises(LimitExceeded, match="over 65,536 characters"):
        pairs_in(f"{line} {line_end}")


def test_each_row_gets_its_own_answer_and_stays_text():
    done = cli("batch", "-", stdin="lead gold\naloof,table\n=1+1,@sum\ncat\ncat cot\n")
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [row["error"] for row in rows] == ["", "no_chain", "unknown_word", "usage", ""]
    assert (rows[0]["moves"], rows[0]["chain"]) == ("3", "lead load goad gold")
    assert (rows[2]["start"], rows[2]["goal"], done.returncode) == ("'=1+1", "'@sum", 2)
    assert cli("batch", "-", stdin="aloof table\ncat cot").returncode == 1


def test_rows_are_streamed():
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "batch", "-", "--json"], text=True, **pipes) as process:
        for pair, moves in ("lead gold", 3), ("cat cot", 1):
            print(pair, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["moves"] == moves
        process.stdin.close()
        assert process.wait(30) == 0
