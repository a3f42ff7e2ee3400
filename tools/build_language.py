"""Rebuild the built-in data of a language other than English, byte for byte.

    python tools/build_language.py CODE SOURCE_FOLDER [OUTPUT_FOLDER]

curation/CODE/source.toml says what the source is. tools/README.md gives the recipe and its reasons.
"""

import gzip
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

from curated import CURATION, pairs, words

from wordchains.words.languages import LANGUAGES, data_path
from wordchains.words.readers.affixes import Expander

SHORTEST, LONGEST = 2, 8
PLACES = {"7": "age10 0.5", "10": "age10 2.5", "everyday": "common 4", "rare": "full 9"}


def hunspell_forms(path: Path, prefixes: bool) -> set[str]:
    """Every form of the ordinary words. A name has a capital, and a symbol keeps its case."""
    from spylls.hunspell import Dictionary

    dictionary = Dictionary.from_files(str(path))
    rules = dictionary.aff
    if not prefixes:
        rules.PFX.clear()
    expander, forms = Expander(rules, 10**9, str(path)), set[str]()
    for stem in dictionary.dic.words:
        if stem.stem.islower() and stem.flags.isdisjoint({rules.KEEPCASE, rules.FORBIDDENWORD}):
            forms.update(expander.forms(stem))
    return forms


def listed_forms(path: Path) -> set[str]:
    lines = map(str.split, gzip.decompress(path.read_bytes()).decode().splitlines())
    return {form.lower() for capitals, *written in lines for form in written or [capitals]}


def forms_of(code: str, source: dict[str, Any], folder: Path) -> set[str]:
    if "hunspell" in source:
        forms = hunspell_forms(folder / source["hunspell"], source["prefixes"])
    else:
        forms = listed_forms(folder / source["list"])
    if (CURATION / code / "added.txt").exists():
        forms |= words(f"{code}/added.txt")
    alphabet = set("".join(LANGUAGES[code].keyboard))
    fitting = {form for form in forms if SHORTEST <= len(form) <= LONGEST and set(form) <= alphabet}
    return fitting - words(f"{code}/deny.txt")


def build(code: str, folder: Path, output: Path) -> None:
    source = tomllib.loads((CURATION / code / "source.toml").read_text("utf-8"))
    offensive = words(f"{code}/offensive-slurs.txt", f"{code}/offensive-obscene.txt")
    mild = words(f"{code}/offensive-mild.txt") - offensive
    labels, clues = pairs(f"{code}/labels.tsv"), pairs(f"{code}/clues.tsv")
    texts: dict[str, str] = defaultdict(str)
    places: dict[tuple[int, str], list[str]] = defaultdict(list)
    for form in sorted(forms_of(code, source, folder)):
        label = labels.get(form, "rare")
        if form in offensive or form in mild:
            label = "rare" if label == "rare" else "everyday"
        elif form in clues:
            texts[f"definitions/{len(form)}.tsv.gz"] += f"{form}\t\t\t{form}\t{clues[form]}\n"
        places[len(form), PLACES[label]].append(form)
    for (length, place), forms in sorted(places.items()):
        texts[f"words/{length}.txt"] += f"[{place}]\n" + "".join(f"{form}\n" for form in forms)
    for name, flagged in ("offensive", offensive), ("mild", mild):
        texts[f"{name}.txt"] = "".join(f"{word}\n" for word in sorted(flagged))
    texts["unlisted.tsv"] = (CURATION / code / "clues-unlisted.tsv").read_text("utf-8")
    notice = (folder / source["notice"]).read_text("utf-8") if "notice" in source else ""
    texts[f"LICENSE-words-{code}"] = f"{source['about']}\n\n{notice}".rstrip() + "\n"
    for name, text in texts.items():
        content = gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text.encode()
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(content)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    code, folder, *output = sys.argv[1:]
    build(code, Path(folder), Path(output[0] if output else data_path("", code)))
