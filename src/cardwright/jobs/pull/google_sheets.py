"""Downloads a shared Google Sheet. No other module reaches another computer."""

import re
from concurrent.futures import Future
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead
from threading import Thread
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.wording import printable, shortened

_SHEETS = r"docs\.google\.com(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?/d/"
_LINK = re.compile(rf"(?:https?://)?{_SHEETS}(?P<id>(?:e/)?[\w-]{{20,200}})(?P<rest>[/?#].*)?", re.ASCII)
# Google sends an export on to a host of its own, or to the address of a company's account.
_REDIRECT = re.compile(rf"https://(?:{_SHEETS}|doc-[a-z0-9-]+\.googleusercontent\.com/)[!-~]*", re.ASCII)
_SIGN_IN = re.compile(r"https://(?:accounts\.google\.com/|www\.google\.com/(?:accounts|a)/)")
_MOST_REDIRECTS = 5

_HOW_TO_SHARE = "in the sheet, click Share, and set General access to “Anyone with the link”"
_TRY_AGAIN = "check your connection, and try again"


def export_address(link: str, format: str) -> str:
    """Where Google gives the sheet as `format`. Only the link's id, tab and key are used."""
    found = _LINK.fullmatch(link.strip())
    if not found:
        raise InputError(
            "this is not a link to a Google Sheet",
            "open the sheet, and copy its whole address: https://docs.google.com/spreadsheets/d/…",
        )
    rest = found["rest"] or ""
    # Of two tabs, the one after `#` is the one that the browser shows.
    query = dict(re.findall(r"[?#&](gid|resourcekey)=([\w-]+)", rest, re.ASCII))
    if format not in ("csv", "tsv"):  # a workbook holds every tab
        query.pop("gid", None)
    if found["id"].startswith("e/") or rest.startswith("/pub"):
        action, query = "pub", query | ({"single": "true"} if "gid" in query else {}) | {"output": format}
    else:
        action, query = "export", {"format": format} | query
    return f"https://docs.google.com/spreadsheets/d/{found['id']}/{action}?{urlencode(query)}"


def download(address: str, most_bytes: int) -> bytes:
    """Raises `InputError` with the reason, if Google does not give the whole file in time."""
    result: Future[bytes] = Future()

    def work() -> None:
        try:
            result.set_result(_fetched(address, most_bytes))
        except Exception as error:
            result.set_exception(error)

    # In a thread, because a socket's own time limit starts again with each byte.
    Thread(target=work, daemon=True).start()
    try:
        return result.result(limits.DOWNLOAD_SECONDS)
    except TimeoutError as error:
        raise InputError(f"the download took over {limits.DOWNLOAD_SECONDS} seconds", _TRY_AGAIN) from error
    except IncompleteRead as error:
        raise InputError("the download was cut short", _TRY_AGAIN) from error
    except (OSError, HTTPException, ValueError) as error:
        reason = shortened(printable(str(getattr(error, "reason", error))), 200)
        raise InputError(f"the connection to Google failed: {reason}", _TRY_AGAIN) from error


def _fetched(address: str, most_bytes: int) -> bytes:
    opener = OpenerDirector()  # unlike the usual one, it speaks only HTTPS and follows no redirect
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler())
    for _ in range(_MOST_REDIRECTS + 1):
        with opener.open(address, timeout=limits.DOWNLOAD_SECONDS) as response:
            if response.status not in (301, 302, 303, 307, 308):
                return _body(response, most_bytes)
            address = urljoin(address, response.getheader("Location", ""))
        if _SIGN_IN.match(address):
            raise InputError("Google asks to sign in, so the sheet is not shared", _HOW_TO_SHARE)
        if not _REDIRECT.fullmatch(address):
            raise InputError(
                f"the download leads to `{shortened(printable(address), 60)}`, where Google keeps no sheets",
                "try again later, or download the file yourself with File › Download",
            )
    raise InputError("Google keeps redirecting the download", "try again later")


def _body(response: HTTPResponse, most_bytes: int) -> bytes:
    match response.status:
        case HTTPStatus.OK:
            pass
        case HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN:
            raise InputError("the sheet is not shared, or its viewers may not download it", _HOW_TO_SHARE)
        case HTTPStatus.BAD_REQUEST:
            raise InputError("Google cannot export that tab", "open the tab, and copy its address again")
        case HTTPStatus.NOT_FOUND | HTTPStatus.GONE:
            raise InputError("Google has no such sheet", "open the sheet, and copy its address again")
        case status:
            raise InputError(f"Google answered with error {status}", "try again later")
    if response.headers.get_content_type() == "text/html":
        raise InputError("Google sent a web page, such as its sign-in page, and no sheet", _HOW_TO_SHARE)
    if (response.length or 0) > most_bytes or len(data := response.read(most_bytes + 1)) > most_bytes:
        raise InputError(f"the sheet is larger than {most_bytes // 10**6} MB", "split it, or make it smaller")
    if response.length:  # what was announced and never came
        raise IncompleteRead(data)
    return data
