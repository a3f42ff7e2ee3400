"""A server's own lists and pack as files, from which a browser starts the same ServedLists.

A list is written as it was read, whatever its form was: one file for each length, under a number in
place of its name. Merging, `top` and the rest are then done again from the same options.
"""

import json
import os
from collections.abc import Iterable
from itertools import filterfalse
from typing import Any

from wordchains.errors import BadWordList
from wordchains.puzzles.pack import Pack
from wordchains.search.lists import FileOptions, ListOptions, Lists, Names
from wordchains.web.lists import ServedLists
from wordchains.wording import quoted
from wordchains.words.builtin import NAMES
from wordchains.words.lexicon import Lexicon
from wordchains.words.rarity import Rarities
from wordchains.words.spelling import Spelling

CONTENTS = "contents.json"
NO_CLUSTERS = (  # They need `regex`, which is compiled.
    "A published page cannot tell those letters apart. It takes Latin, Greek, Cyrillic, kana, "
    "Chinese and Korean, without symbols or loose marks."
)


def files_of(served: ServedLists) -> dict[str, bytes]:
    started, pack = served.started, served.pack
    options = {
        name: value for name, value in started.given().items() if name not in FileOptions.declared
    }
    named = {option: names for option, names in options.items() if isinstance(names, Names)}
    own = dict.fromkeys(name for names in named.values() for name in names if name not in NAMES)
    aliases = {name: f"list{number}" for number, name in enumerate(own, 1)}
    options |= {option: [aliases.get(n, n) for n in names] for option, names in named.items()}
    files: dict[str, object] = {}
    lists = {}
    for name, alias in aliases.items():
        lexicon = started.lists.named(name, started)
        lengths = sorted(filter(lexicon.rarities, lexicon.lengths()))
        lists[alias] = {"rated": lexicon.rated, "lengths": lengths}
        files |= {f"{alias}/{n}.json": words_of(lexicon, n) for n in lengths}
    if pack:
        words = (word for puzzle in pack.puzzles for word in puzzle.chain)
        require_no_clusters(words, pack.rules().spelling, "The pack")
    files[CONTENTS] = {"options": options, "lists": lists, "pack": pack and pack.to_dict()}
    return {path: json.dumps(data, ensure_ascii=False).encode() for path, data in files.items()}


def words_of(lexicon: Lexicon, length: int) -> dict[str, object]:
    rarities = dict(sorted(lexicon.rarities(length).items()))
    require_no_clusters(rarities, lexicon.spelling, lexicon.name)
    return {
        "rarities": rarities,
        "definitions": {word: text for word in rarities if (text := lexicon.own_definition(word))},
        "capitalised": list(filter(lexicon.only_capitalised, rarities)),
    }


def require_no_clusters(words: Iterable[str], spelling: Spelling, owner: str) -> None:
    if word := next(filterfalse(spelling.has_no_clusters, words), None):
        raise BadWordList(f"{owner} has {quoted(word)}. {NO_CLUSTERS}")


def served_from(folder: str) -> ServedLists:
    contents = read_json(os.path.join(folder, CONTENTS))
    started = ListOptions(lists=PublishedLists(folder, contents["lists"]))
    pack = contents["pack"] and Pack.from_dict(contents["pack"])
    return ServedLists(started.changed(contents["options"]), pack)


def read_json(path: str) -> Any:
    with open(path, encoding="utf-8") as file:
        return json.load(file)


class PublishedLists(Lists):
    def __init__(self, folder: str, lists: dict[str, dict[str, Any]]) -> None:
        super().__init__()
        self._folder, self._lists = folder, lists

    def named(self, name: str, asked: ListOptions) -> Lexicon:
        if name not in self._lists:
            return super().named(name, asked)
        lengths, rated = self._lists[name]["lengths"], self._lists[name]["rated"]

        def load(length: int) -> Rarities:
            if length not in lengths:
                return {}
            words = read_json(os.path.join(self._folder, name, f"{length}.json"))
            lexicon.definitions.update(words["definitions"])
            lexicon.capitalised |= set(words["capitalised"])
            return dict(words["rarities"])

        lexicon = Lexicon.loading("the served list", asked.letters_as(), load, lengths.copy, rated)
        return lexicon
