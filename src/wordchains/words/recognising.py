"""Which of our languages some words are in, and so which words are flagged among them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

from wordchains.words.builtin import PUZZLE_LIST, flagged_words
from wordchains.words.languages import ENGLISH, LANGUAGES
from wordchains.words.lexicon import Lexicon
from wordchains.words.spelling import Spelling


@lru_cache(maxsize=16)
def language_of(lexicon: Lexicon) -> str | None:
    """The language whose definitions suit the list, if any: German `Gift`, for one, is poison.

    With no language given, a list counts as English if two thirds of a sample of its words are.
    """
    if lexicon.spelling.language in LANGUAGES:
        return lexicon.spelling.language
    if lexicon.holds_builtin:
        return ENGLISH
    words = lexicon.words(5)  # On a long list one length tells enough, and the others can wait.
    words = words if len(words) >= 100 else list(lexicon)
    words = words[:: len(words) // 1000 + 1]
    english = Lexicon.builtin("full", allow_offensive=True)
    known = sum(word.isascii() and english.has(word) for word in words)
    return ENGLISH if 3 * known >= 2 * len(words) else None


def flagged_in(lexicon: Lexicon) -> frozenset[str]:
    """The words that we never choose from this list."""
    if all(source.holds_builtin for source in lexicon.sources()):
        return flagged_in_any(source.spelling for source in lexicon.sources())
    return flagged_anywhere(language_of(lexicon), lexicon.spelling)


def flagged_in_any(spellings: Iterable[Spelling]) -> frozenset[str]:
    return reduce(frozenset.union, map(flagged_words, spellings))


@lru_cache(maxsize=16)
def flagged_anywhere(language: str | None, spelling: Spelling) -> frozenset[str]:
    """For a user's own list: the words that any of our languages flags.

    Everyday words of the list's language are spared, as the French `pet` and `bite` are in English.
    """
    flagged = flagged_in_any(Spelling(language=code) for code in LANGUAGES)
    flagged = flagged.union(map(spelling.normal, flagged))
    if language is None:
        return flagged
    everyday = Lexicon.builtin(PUZZLE_LIST, language=language, fold_accents=spelling.fold_accents)
    return frozenset(word for word in flagged if not everyday.has(word))


def other_language(words: Sequence[str], language: str | None) -> str | None:
    """Another of our languages, if most of the words are everyday words there and not in this."""
    own = Lexicon.builtin(PUZZLE_LIST, language=language)
    strangers = [word for word in words if not own.has(word)]
    if 2 * len(strangers) <= len(words):
        return None

    def known_in(code: str) -> int:
        return sum(map(Lexicon.builtin(PUZZLE_LIST, language=code).has, strangers))

    best = max(LANGUAGES, key=known_in)
    return best if 2 * known_in(best) > len(words) else None
