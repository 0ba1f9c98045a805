"""Links in a rulebook: `[words](address)` and `<address>`. Paper has no hidden address, so it prints too."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from cardwright.model.patterns import lazy_pattern
from cardwright.model.phrases import LINK_TAG, Run, Tag

_WORDS = r"(?<!!)\[(?P<words>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]"
_ADDRESS = r"(?i:https?://|mailto:)(?:[^\s()<>{}\"]|\([^\s()<>]*+\))++"
_LINK = lazy_pattern(
    rf"""{_WORDS}\( *(?:<?(?P<address>{_ADDRESS})>?|#[^\s()]*+)(?: +"[^"]*")? *\)|<(?P<alone>{_ADDRESS})>"""
    r"|<(?P<email>[\w.+-]++@[\w-]++(?:\.[\w-]++)++)>"
)
# An address with a scheme, a folder or an ending. `[Armor 2](see below)` is only text.
_OTHER_LINK = lazy_pattern(_WORDS + r"\( *(\w++:\S[^()]*+|[\w.-]*\w[/.][A-Za-z][^\s()]*+|\.*/[^\s()]++)\)")
_SCHEME = lazy_pattern(r"(?i)^(?:https?://|mailto:)")
# A document's id can be wider than a column, so a line may break inside it.
_LONG_STRETCH = lazy_pattern(r"[^/?-]{20}(?=[^/?-]{12})")
MAY_BREAK = "\u200b"
# Stands for an address while its text is filled in, so that no markup, symbol or spacing rule alters it.
_STAND_IN = "\ufdd0"


def set_aside(wording: str) -> tuple[str, list[str]]:
    """The wording with a stand-in for each address, and the addresses. A link to a heading is its words."""
    addresses: list[str] = []

    def replaced(link: re.Match[str]) -> str:
        address = link["address"] or link["alone"] or (link["email"] and f"mailto:{link['email']}")
        if not address:
            return link["words"]
        addresses.append(address)
        words = (link["words"] or "").strip()
        return _STAND_IN if _shown(words) in ("", _shown(address)) else f"{words} ({_STAND_IN})"

    return _LINK.sub(replaced, wording), addresses


def put_back(runs: Sequence[Run], addresses: Sequence[str]) -> Iterator[Run]:
    """Each stand-in becomes its address, underlined, between two link tags."""
    waiting = list(reversed(addresses))
    for run in runs:
        while waiting and _STAND_IN in run.text:
            before, _, after = run.text.partition(_STAND_IN)
            address = waiting.pop()
            shown = _LONG_STRETCH.sub(rf"\g<0>{MAY_BREAK}", _shown(address))
            link = Tag(LINK_TAG, value=quote(address, safe="%/:?#[]@!$&()*+,;="))
            yield from [run._replace(text=before)] if before else []
            yield from (Run("", tag=link), Run("", tag=Tag("u")), run._replace(text=shown))
            yield from (Run("", tag=Tag("u", closes=True)), Run("", tag=link._replace(closes=True)))
            run = run._replace(text=after)
        if run.text or run.tag:
            yield run


def spans(wording: str) -> list[tuple[int, int]]:
    """Where each link's address stands, with its brackets."""
    links = _LINK.finditer(wording)
    return [(link.start() if link["words"] is None else link.end("words"), link.end()) for link in links]


def unusable_addresses(wording: str) -> list[str]:
    return [address for _, address in _OTHER_LINK.findall(set_aside(wording)[0])]


def _shown(address: str) -> str:
    """As a reader would type it. A straight apostrophe would be curled."""
    return _SCHEME.sub("", address).removesuffix("/").replace("'", "%27")
