"""Removes accents and case from a text, so that two spellings can be compared."""

import re
import unicodedata

_ACCENTS = "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]"  # with Hebrew's and Arabic's points
_LATIN_ACCENTS = "(?<=[a-z])[\u0300-\u036f]+"
_WORD = r"[^\W_]+"


def unaccented(text: str) -> str:
    """To compare loosely: in lower case, with straight apostrophes, and no accent in any script."""
    bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare).replace("’", "'")


def plain_words(text: str) -> list[str]:
    """To make a name of: in lower case, and only Latin letters lose their accents.

    Ids are made of these and stored in PO files and manifests, so the result must never change.
    """
    if text.isascii():
        return re.findall(_WORD, text.lower())
    apart = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return re.findall(_WORD, unicodedata.normalize("NFC", re.sub(_LATIN_ACCENTS, "", apart)))
