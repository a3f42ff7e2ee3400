"""Pasted lists: the route that takes them, and the cache that keeps a few."""

import base64
import gc
import gzip
import io
import weakref
import zipfile

import httpx
import openpyxl
import pytest

from tests.support import ask, served, spellings
from wordchains import LimitExceeded
from wordchains.web import lists as served_lists
from wordchains.web import own_list
from wordchains.work import Work

PETS = b"cat\ncot\ncog\ndog\n"


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server, trust_env=False, timeout=60) as client:
        yield client


def paste(client, data):
    return client.post("ui/list", json={"file": base64.b64encode(data).decode()}).json()


def solve(client, name, start="cat", goal="dog"):
    return client.get("api/v1/solve", params={"start": start, "goal": goal, "words": name}).json()


def workbook(words):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for word in words:
        book.active.append([word])
    book.save(file)
    return file.getvalue()


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", data)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        PETS,
        gzip.compress(PETS),
        PETS.decode().encode("utf-16"),
        b'["cat", "cot", "cog", "dog"]',
        b"word,count\ncat,4\ncot,3\ncog,2\ndog,1\n",
        workbook(PETS.decode().split()),
    ],
    ids=["lines", "gzip", "utf-16", "json", "csv", "xlsx"],
)
def test_any_form_becomes_a_list_for_any_route(client, data):
    kept = paste(client, data)
    assert kept["size"] == 4 and paste(client, data) == kept
    assert solve(client, kept["name"])["chain"] == ["cat", "cot", "cog", "dog"]
    checked = client.get("api/v1/check", params={"chain": "cat,bat", "words": kept["name"]})
    assert '"bat" is not in your list' in checked.json()["problem"]["message"]


def test_8_mb_is_read_and_a_byte_more_is_refused(client):
    full = PETS + b"elephant\n" * (((8 << 20) - len(PETS)) // 9)
    full = full.ljust(8 << 20, b"\n")
    assert solve(client, paste(client, full)["name"])["moves"] == 3
    for excess in 1, 1 << 20:
        assert "limit of 8 MB" in paste(client, full + b"\n" * excess)["error"]["message"]


def test_other_bodies_keep_their_limit(client):
    refusal = client.post("ui/game", json={"goal": "a" * (64 << 10)}).json()
    assert "64 KB" in refusal["error"]["message"]


@pytest.mark.parametrize("pack", [gzip.compress, zipped, lambda data: gzip.compress(zipped(data))])
def test_a_small_file_cannot_unpack_to_a_vast_one(client, pack):
    assert "unpacks to over" in paste(client, pack(b"cat\n" * (9 << 20)))["error"]["message"]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "Your list has no words"),
        (b"%PDF-1.7", "Save it as plain text"),
        (gzip.compress(PETS)[:-9], "damaged"),
        (b"b\xe4r\n", "save the file as UTF-8"),
        (b"cat\ndog\ncot\nx-ray\n", "x-ray"),
    ],
)
def test_notes_and_refusals_are_in_plain_words(client, data, said):
    answer = paste(client, data)
    (text,) = answer.get("notes") or [answer["error"]["message"]]
    assert said in text
    assert not any(term in text for term in ("stdin", "encoding", "--", "_"))


def test_an_english_list_is_lent_rarities_unless_it_has_counts(client):
    words = ["book", "boos", "boas", "goas", "boot", "boat", "goat", "goal"]
    counts = "".join(f"{word},{9 if word.endswith('s') else 1}\n" for word in words)
    for text, second in ("\n".join(words), "boot"), (counts, "boos"):
        name = paste(client, text.encode())["name"]
        assert solve(client, name, "book", "goal")["chain"][1] == second


def test_another_language_stays_alphabetical(client):
    name = paste(client, b"hanz\nhand\nhabd\nhabz\n")["name"]
    assert solve(client, name, "hanz", "habd")["chain"] == ["hanz", "habz", "habd"]


@pytest.mark.parametrize(("bound", "most"), [("MAX_KEPT_LISTS", 2), ("MAX_KEPT_BYTES", 50)])
def test_the_list_used_least_lately_is_forgotten_and_freed(monkeypatch, bound, most):
    monkeypatch.setattr(served_lists, bound, most)
    lists = served()

    def solved(name):
        return ask(lists, "api/v1/solve", start="cat", goal="dog", words=name, define=True)

    used, idle = (
        ask(lists, "ui/list", text=(PETS + word).decode())["name"] for word in (b"bat", b"hat")
    )
    for name in used, idle, used:
        solved(name)
    held = weakref.ref(lists.pasted(idle).lexicon)
    solved(used)
    ask(lists, "ui/list", text=(PETS + b"rat").decode())
    gc.collect()
    assert solved(used)["moves"] == 3 and held() is None
    assert solved(idle)["error"]["code"] == "forgotten_list"
    assert ask(lists, "ui/list", text=(PETS + b"hat").decode())["name"] == idle
    assert solved(idle)["moves"] == 3


LETTER = "Hi all,\n\nrain\nMonday\ncan't\nx-ray\n2nd\ntail\n\nThanks\n"


def typed(client, text, **edits):
    return client.post("ui/list", json={"text": text, "edits": edits}).json()


def test_a_short_list_shows_its_words_in_order_and_as_written(client):
    read = typed(client, LETTER)
    assert read["taken"] == ["rain", "Monday", "tail", "Thanks"]
    assert (read["left"], read["unfit"]) == (["Hi", "all"], ["can't", "x-ray", "2nd"])
    read = typed(client, LETTER, punctuated=True)
    assert read["taken"] == ["rain", "Monday", "can't", "x-ray", "tail", "Thanks"]
    assert read["unfit"] == ["2nd"]


def test_edits_make_another_list(client):
    as_read, edited = (
        typed(client, LETTER),
        typed(client, LETTER, removed=["Thanks"], added=["all"]),
    )
    assert edited["taken"] == ["rain", "Monday", "tail", "all"]
    assert edited["left"] == ["Thanks", "Hi"]
    for kept, word, other in (as_read, "thanks", "all"), (edited, "all", "thanks"):
        assert solve(client, kept["name"], word, word)["moves"] == 0
        assert solve(client, kept["name"], other, other)["error"]["code"] == "unknown_word"


def test_a_weeks_words_can_be_tapped_in_its_text(client):
    read = typed(client, LETTER, punctuated=True, none=True, added=["tail", "all"])
    assert "".join(read["pieces"]) == LETTER and read["pieces"][1:6:2] == ["Hi", "all", "rain"]
    assert sorted(read["taken"]) == ["all", "tail"]


def test_a_table_of_words_offers_its_columns(client):
    cards = "gato,cat\nperro,dog\npato,duck\n"
    read = typed(client, cards, column="1")
    assert (read["taken"], read["left"]) == (["gato", "perro", "pato"], ["cat", "dog", "duck"])
    assert [name for name, _ in read["columns"]] == ["1", "2", "*"]
    assert typed(client, cards, column="2")["taken"] == ["cat", "dog", "duck"]
    assert typed(client, cards, column="*")["size"] == typed(client, cards)["size"] == 6


@pytest.mark.parametrize("text", ["Please learn rain.", "Easy: rain tail\nHard: said come"])
def test_words_that_were_read_as_prose_can_be_added(client, text):
    assert "rain" in typed(client, text, added=["rain"])["taken"]


@pytest.mark.parametrize(
    "data", [b"a,1\n" * 5_000_000, b"a,1\r" * 1_000_001, b"a," * 4_000_001], ids=len
)
def test_too_many_rows_are_refused_before_any_is_read(monkeypatch, data):
    monkeypatch.setattr(own_list, "read_own", None)
    file = base64.b64encode(gzip.compress(data, 1)).decode()
    refusal = ask(served(), "ui/list", file=file)["error"]
    assert "limit of 1,000,000 rows, or 4,000,000 words" in refusal["message"]


@pytest.mark.parametrize(
    "data",
    [
        b"cat,1\n" * 9000,
        b"cat 1\n" * 9000,
        b"cat, dog, " * 9000,
        b"cat dog pig\n" * 9000,
        "काम\n".encode() * 9000,
        b"x-ray\n" * 9000,
        b"|word|\n|---|\n" + b"|cat|\n" * 9000,
        b"[" + b'"cat",' * 9000 + b'"dog"]',
        b"words = [" + b'"cat",' * 9000 + b"]",
        workbook(["cat"] * 2500),
    ],
    ids=lambda data: ascii(data[:4]),
)
def test_reading_reports_progress_and_so_queues_and_stops_in_the_lanes(data):
    def stop(done, total):
        raise LimitExceeded("Abandoned.")

    with Work(progress=stop):
        refusal = ask(served(), "ui/list", file=base64.b64encode(data).decode())["error"]
    assert refusal["message"] == "Abandoned."


def test_a_slip_in_a_word_to_go_through_has_offers_that_agree_with_themselves():
    lists = served()
    offers = ask(lists, "ui/solve-offers", start="black", goal="white", via=["shael"])["offers"]
    labels = [offer["label"] for offer in offers]
    assert "Do not go through shael" in labels
    assert not any("Use " in label and "do not go" in label for label in labels), labels


def test_what_a_week_takes_is_not_also_called_skipped_or_left(client):
    read = typed(client, "rain\ncan't\nice cream\ntail\nwait\n", punctuated=True)
    assert read["taken"] == ["rain", "can't", "ice cream", "tail", "wait"]
    assert read["notes"] == read["left"] == read["unfit"] == []


def test_a_word_can_be_added_to_the_longest_list_that_is_shown():
    words = spellings("abcdef", 3)[:200]
    text = "Spellings for this week\n" + "\n".join(words)
    assert ask(served(), "ui/list", text=text, edits={"added": ["week"]})["taken"] == [
        *words,
        "week",
    ]
