"""Greek and Hebrew write some letters differently at a word's end. They are the same letters."""

import re
from functools import cache

PLAIN_FORMS, FINAL_FORMS = "σכמנפצ", "ςךםןףץ"
TO_PLAIN = str.maketrans(FINAL_FORMS, PLAIN_FORMS)
TO_FINAL = str.maketrans(PLAIN_FORMS, FINAL_FORMS)
MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Accents, points.


@cache
def two_form_letter() -> re.Pattern[str]:
    """A pattern that matches any letter which has a final form, in either of its forms."""
    return re.compile(f"[{PLAIN_FORMS}{FINAL_FORMS}]")


def with_final_forms(text: str) -> str:
    """The text with final forms at the ends of words, and plain forms everywhere else.

    Two words with the same letters then have the same spelling.

    >>> with_final_forms("ςασ σ")
    'σας σ'
    """
    if not two_form_letter().search(text):
        return text
    last = rf"(?<=[\w{MARKS}])[{PLAIN_FORMS}](?![{MARKS}]*\w)"
    return re.sub(last, lambda letter: letter[0].translate(TO_FINAL), text.translate(TO_PLAIN))


def with_plain_forms(text: str) -> str:
    return text.translate(TO_PLAIN) if two_form_letter().search(text) else text


def in_either_form(pattern: str) -> str:
    """A regular expression in plain forms, made to match final ones too."""
    both = zip(PLAIN_FORMS, FINAL_FORMS, strict=True)
    return pattern.translate({ord(plain): f"[{plain}{final}]" for plain, final in both})
