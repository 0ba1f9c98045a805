"""`pull`, against a stand-in for Google on this computer. Every connection is routed to it."""

import io
import os
import socket
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import xlsxwriter
from programs import run_program

from cardwright.model import limits

ID = "1aBcDeFgHiJkLmNoPqRsTuVwXyZ-_0123456789"
SHEET = f"https://docs.google.com/spreadsheets/d/{ID}"
PUBLISHED = f"https://docs.google.com/spreadsheets/d/e/2PACX-{ID}"
STORE = "doc-0s-4c-sheets.googleusercontent.com"
OLD = b"title,text,cost\r\nMason,Build.,2\r\nCourier,Run.,1"
NEW = "title,text,cost\r\nMason,Build twice.,3\r\nPilote,Évite.,1".encode()


def sends(body, status=200, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in ({"Content_Type": "text/csv", "Content_Length": len(body)} | headers).items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return answer


def redirects(to):
    return sends(b"", 307, Location=to)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(f"https://{self.headers['Host']}{self.path}")
        self.server.answers.pop(0)(self)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "stand-in.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    run_program(
        *command.split(),
        *("-addext", f"subjectAltName=DNS:docs.google.com,DNS:{STORE}"),
        *("-keyout", path.with_suffix(".key"), "-out", path),
    )
    return path


@pytest.fixture(autouse=True)
def google(certificate, monkeypatch):
    """Gives its `answers` in turn. It notes what was `asked`, and the `hosts` that were to be reached."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_suffix(".key"))
    server.socket = context.wrap_socket(server.socket, server_side=True)
    server.answers, server.asked, server.hosts = [], [], []
    server.handle_error = lambda *_: None  # a refused download closes its connection early
    look_up = socket.getaddrinfo

    def stand_in(host, port, *_, **__):
        server.hosts.append((host, port))
        return look_up(*server.server_address, type=socket.SOCK_STREAM)

    monkeypatch.setattr(socket, "getaddrinfo", stand_in)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def pull(run, tmp_path, google):
    def pull_with(*answers, link=f"{SHEET}/edit", cards="cards.csv", more=""):
        deck = f"  main:\n    cards: {cards}\n    google-sheet: {link}\n{more}"
        (tmp_path / "game.yaml").write_text(f"format: 1\ntitle: Harbour\ndecks:\n{deck}")
        google.answers[:] = answers
        return run("pull")

    return pull_with


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "game.yaml"}


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        (f"{SHEET}/edit?usp=sharing", f"{SHEET}/export?format=csv"),
        (f"{SHEET}/edit?gid=1#gid=72&range=A1", f"{SHEET}/export?format=csv&gid=72"),
        (f"docs.google.com/spreadsheets/u/1/d/{ID}", f"{SHEET}/export?format=csv"),
        (f"http://docs.google.com/a/example.org/spreadsheets/d/{ID}/", f"{SHEET}/export?format=csv"),
        (f"{SHEET}/edit?resourcekey=0-a_B", f"{SHEET}/export?format=csv&resourcekey=0-a_B"),
        (f"{PUBLISHED}/pubhtml", f"{PUBLISHED}/pub?output=csv"),
        (f"{PUBLISHED}/pub?gid=5&output=pdf", f"{PUBLISHED}/pub?gid=5&single=true&output=csv"),
    ],
)
def test_any_link_to_a_sheet_leads_to_its_export(pull, google, tmp_path, link, asked):
    result = pull(redirects(f"https://{STORE}/export/a/*/b?format=csv"), sends(OLD), link=link)
    assert result.exit_code == 0, result.output
    assert google.asked == [asked, f"https://{STORE}/export/a/*/b?format=csv"]
    assert google.hosts == [("docs.google.com", 443), (STORE, 443)]
    assert (tmp_path / "cards.csv").read_bytes() == OLD
    assert "Cards: 2 new." in result.output


def test_it_says_what_changed_and_no_other_command_connects(pull, run, google, tmp_path):
    pull(sends(OLD))
    assert pull(sends(NEW)).output.splitlines() == [
        "cards.csv: updated",
        "  changed Mason: text, cost",
        "  new     Pilote",
        "  removed Courier",
        "Cards: 1 changed, 1 new, 1 removed.",
    ]
    assert pull(sends(NEW)).output == "cards.csv: up to date\n"
    assert set(files(tmp_path)) == {"cards.csv", ".pulled.json"}
    assert run("build").exit_code == 0
    assert len(google.hosts) == 3


@pytest.mark.parametrize("record", ["kept", "lost", "damaged"])
def test_a_local_edit_is_kept(pull, tmp_path, record):
    pull(sends(OLD))
    (tmp_path / "cards.csv").write_bytes(OLD + b"\r\nMine,My own.,4")
    if record == "lost":
        (tmp_path / ".pulled.json").unlink()
    elif record == "damaged":
        (tmp_path / ".pulled.json").write_text("<<<<<<<")
    assert "your version is kept as cards.kept.csv" in pull(sends(NEW)).output
    assert (tmp_path / "cards.kept.csv").read_bytes() == OLD + b"\r\nMine,My own.,4"
    assert (tmp_path / "cards.csv").read_bytes() == NEW


def test_a_card_with_an_error_is_not_called_removed(pull):
    pull(sends(b"title,copies\nMason,1\nPilot,1\nCook,2"))
    output = pull(sends(b"title,copies\nMason,-4\nPilot,1\nCook,2")).output
    assert "The game has 1 error" in output
    assert "removed" not in output


def test_two_decks_share_one_workbook(pull, google):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for name in ("Mason", "Pilot"):
            book.add_worksheet(name).write_column(0, 0, ["title", name])
    more = (
        f"    worksheet: Mason\n  b: {{cards: a/all.xlsx, worksheet: Pilot, google-sheet: '{SHEET}#gid=7'}}"
    )
    result = pull(sends(data.getvalue(), Content_Type="application/zip"), cards="a/all.xlsx", more=more)
    assert "  new     Mason\n  new     Pilot\n" in result.output
    assert google.asked == [f"{SHEET}/export?format=xlsx"]


FAILURES = [
    ([redirects("https://accounts.google.com/ServiceLogin?continue=x")], "asks to sign in"),
    ([sends(b"<html>Sign in", Content_Type="text/html; charset=utf-8")], "sent a web page"),
    ([sends(b"", 401)], "Anyone with the link"),
    ([sends(b"", 400)], "cannot export that tab"),
    ([sends(b"", 404)], "no such sheet"),
    ([sends(b"", 503)], "error 503"),
    ([sends(b"")], "the sheet is empty"),
    ([sends(b"PK\x03\x04 broken")], "cannot be read"),
    ([sends(NEW, Content_Length=999)], "cut short"),
    ([sends(b"ff\r\ntitle", Content_Length=None, Transfer_Encoding="chunked")], "cut short"),
    ([sends(b"", Content_Length=20_000_001)], "larger than 20 MB"),
    ([lambda to: sends(b"a" * 20_000_001, Content_Length=None)(to)], "larger than 20 MB"),
    ([lambda _: None], "connection to Google failed"),
    ([redirects(f"{SHEET}/export")] * 6, "keeps redirecting"),
    ([redirects("https://elsewhere.invalid/cards.csv")], "keeps no sheets"),
    ([redirects(f"https://{STORE}.invalid/export")], "keeps no sheets"),
    ([redirects(f"https://{STORE}@elsewhere.invalid/export")], "keeps no sheets"),
    ([redirects(f"http://{STORE}/export")], "keeps no sheets"),
]


@pytest.mark.parametrize(("answers", "said"), FAILURES, ids=[said for _, said in FAILURES])
def test_a_failure_changes_no_file_and_says_why(pull, google, tmp_path, answers, said):
    (tmp_path / "cards.csv").write_bytes(OLD)
    result = pull(sends(NEW), *answers, cards="[cards.csv, more.csv]", link=f"[{SHEET}, '{SHEET}#gid=1']")
    assert (result.exit_code, said in result.output) == (1, True), result.output
    assert files(tmp_path) == {"cards.csv": OLD}
    assert google.hosts == [("docs.google.com", 443)] * (1 + len(answers))


def test_a_download_that_trickles_is_given_up(pull, monkeypatch):
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.5)
    over = threading.Event()

    def trickle(handler):
        sends(b"", Content_Length=None)(handler)
        while not over.wait(0.02):
            handler.wfile.write(b"a")

    output = pull(trickle).output
    over.set()
    assert "took over 0.5 seconds" in output or "timed out" in output


def test_a_server_without_a_trusted_certificate_is_refused(pull, google, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "CERTIFICATE_VERIFY_FAILED" in pull(sends(NEW)).output
    assert not google.asked


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"link": f"https://elsewhere.invalid/spreadsheets/d/{ID}"}, "not a link to a Google Sheet"),
        ({"link": f"https://docs.google.com.invalid/spreadsheets/d/{ID}"}, "not a link to a Google Sheet"),
        ({"link": f"https://docs.google.com/document/d/{ID}/edit"}, "not a link to a Google Sheet"),
        ({"cards": "game.yaml"}, "cannot be saved as `game.yaml`"),
        ({"cards": "../cards.csv"}, "outside the game's folder"),
        ({"cards": "[a.csv, b.csv]"}, "one link for each file"),
        ({"more": f"  b: {{cards: cards.csv, google-sheet: '{SHEET}#gid=7'}}"}, "already has another link"),
    ],
)
def test_a_wrong_link_or_file_is_refused_before_any_connection(pull, google, given, said):
    result = pull(**given)
    assert (result.exit_code, said in result.output, "game.yaml:" in result.output) == (1, True, True)
    assert not google.hosts


def test_a_game_without_links_has_nothing_to_pull(run, google):
    result = run("pull", "complices")
    assert (result.exit_code, "give a deck a `google-sheet`" in result.output, google.hosts) == (2, True, [])
