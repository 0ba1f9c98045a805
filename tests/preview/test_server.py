"""The command, its guards, and what its actions do to files. No browser is needed."""

import json
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from programs import posix_only
from support import small_game, write

CARDS = """
    # The first cards.
    - id: one
      title: One   # short
      text: First.

    - id: two
      title: Two
      each: {level: [1, 2]}
      text: Level {{ level }}.
"""


@pytest.fixture
def game(tmp_path):
    return small_game(tmp_path / "trial", CARDS)


def save(running, key, status=200, **changes):
    return running.ask(
        "save", status, key=key, version=running.ask("card", key=key)["version"], changes=changes
    )


def keys(running):
    return [card["key"] for card in running.ask("game", language="")["cards"]]


def test_a_port_in_use_is_named(run, game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", game, "--port", port, "--no-open")
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr


def test_only_its_own_page_gets_in(preview, game, tmp_path):
    write(tmp_path / "outside.txt", "private")
    running = preview(game)
    before = (game / "cards.yaml").read_bytes()
    edit = json.dumps({"key": "one", "version": running.ask("card", key="one")["version"]})
    own = {"x-token": running.token}
    for headers in (
        {},
        {"x-token": "wrong é"},
        own | {"Host": f"other.test:{running.port}"},
        own | {"Origin": "http://other.test"},
        own | {"Origin": f"http://127.0.0.1:{running.port + 1}"},
        own | {"Origin": "null"},
        own | {"Sec-Fetch-Site": "cross-site"},
    ):
        assert running.request("/actions/delete", edit, headers).status == 403, headers
    assert running.request("/", headers={"Host": "other.test"}).status == 403
    assert running.request("/actions/delete").status == 405
    assert (game / "cards.yaml").read_bytes() == before

    for path in ("/static/../routes.py", "/static/%2e%2e/routes.py", f"/static/{tmp_path}/outside.txt",
                 "/generated/../outside.txt", "/generated/icons/..%2f..%2foutside.txt",
                 "/cards.yaml"):  # fmt: skip
        assert running.request(path).status == 404, path
    policy = running.request("/", headers={"Host": f"localhost:{running.port}"}).getheader(
        "content-security-policy"
    )
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy

    for body in ("", "[]", "{}", '{"key": 3}', '{"key": "one", "more": 1}', "[" * 5000):
        assert running.request("/actions/card", body, own).status == 400, body
    assert running.ask("card", 422, key="../outside.txt")["code"] == "gone"
    assert running.ask("start-language", 422, language="../../x")["code"] == "refused"
    assert save(running, "one", 422, title=3)["code"] == "refused"


def test_edits_change_only_their_own_bytes_and_can_all_be_undone(preview, game):
    file = game / "cards.yaml"
    original = b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n")
    file.write_bytes(original)
    file.chmod(0o640)
    mode = file.stat().st_mode
    running = preview(game)

    save(running, "one", title="No", copies="2")
    edited = original.replace(b"One ", b'"No" ').replace(b"First.\r\n", b"First.\r\n  copies: 2\r\n")
    assert file.read_bytes() == edited
    assert save(running, "two-2", id="pair")["key"] == "pair-2"
    assert (
        running.ask("duplicate", key="one", version=running.ask("card", key="one")["version"])["key"]
        == "one-copy"
    )
    assert running.ask("add", deck="main", after="pair-1", title="New")["key"] == "new-card"
    running.ask("delete", key="one", version=running.ask("card", key="one")["version"])
    assert keys(running) == ["one-copy", "pair-1", "pair-2", "new-card"]

    for _ in range(5):
        running.ask("undo")
    assert file.read_bytes() == original
    running.ask("redo")
    assert file.read_bytes() == edited
    assert file.stat().st_mode == mode

    stale = running.ask("card", key="one")["version"]
    file.write_bytes(theirs := edited + b"# theirs\r\n")
    assert running.ask("save", 409, key="one", version=stale, changes={"text": "Mine"})["code"] == "conflict"
    assert running.ask("delete", 409, key="one", version=stale)["code"] == "conflict"
    assert file.read_bytes() == theirs
    running.ask("undo")
    assert file.read_bytes() == original + b"# theirs\r\n"

    write(game / "game.yaml", (sound := (game / "game.yaml").read_text()) + "]\n")
    running.ask_until(lambda now: now["unread"], "problems")
    draft = {
        "key": "one",
        "version": running.ask("card", key="one")["version"],
        "changes": {},
        "guides": False,
    }
    assert running.ask("draft", 422, **draft)["message"].startswith("game.yaml:")
    write(game / "game.yaml", sound)

    file.chmod(0o440)
    assert save(running, "one", 422, text="Mine")["code"] == "locked"
    assert sorted(path.name for path in game.iterdir()) == ["cards.yaml", "game.yaml"]


def test_an_installed_game_is_read_only(preview):
    running = preview("complot")
    assert running.ask("game", language="")["readOnly"] == "installed"
    # Neither would change a byte, were the guard to fail.
    assert save(running, "duke", 422)["code"] == "installed"
    assert running.ask("start-language", 422, language="en")["code"] == "installed"


def test_a_lone_file_is_edited_under_its_own_names_and_through_its_link(preview, tmp_path):
    real = write(tmp_path / "elsewhere/deck.yaml", "- name: Fox\n  description: Sly.\n")
    (tmp_path / "link.yaml").symlink_to(real)
    running = preview("link.yaml")
    assert [field["name"] for field in running.ask("card", key="fox")["fields"][:2]] == [
        "name",
        "description",
    ]
    assert save(running, "fox", name="Owl")["key"] == "owl"
    running.ask("add", deck="cards", after="owl", title="Hare")
    assert real.read_text() == "- name: Owl\n  description: Sly.\n- name: Hare\n"
    assert (tmp_path / "link.yaml").is_symlink()
    assert running.ask("entries", 422, language="fr")["code"] == "lone"


def test_a_large_game_is_checked_card_by_card_with_the_same_results(preview, tmp_path):
    cards = "".join(f"- id: c{n}\n  title: Card {n}\n  text: Draw {n}.\n" for n in range(450))
    running = preview(small_game(tmp_path / "large", cards))
    card = {"key": "c300", "version": running.ask("card", key="c300")["version"]}

    def found(**changes):
        problems = running.ask("draft", **card, changes=changes, guides=False)["problems"]
        return [(problem["id"], problem["field"], problem["line"]) for problem in problems]

    assert found(text="word " * 900) == [("text-overflow", "text", 903)]
    assert [field for _, field, _ in found(copies="many")] == ["copies"]
    assert found(id="c7") == found(id="c400") == [("duplicate-id", "id", 901)]
    drafted = running.ask("draft", **card, changes={"text": "Pass."}, guides=False)["faces"]["front"]
    running.ask("save", **card, changes={"text": "Pass."})
    assert running.ask("faces", keys=["c300"], language="en", guides=False)["c300"]["front"] == drafted

    assert running.ask("start-language", language="fr")["file"] == "locales/fr.po"
    entry = {"language": "fr", "context": "c300.text", "source": "Pass.", "forms": ["Passez."]}
    drafted = running.ask("draft-entry", **entry)["target"]
    running.ask("save-entry", **entry, fuzzy=False, base={"forms": [""], "fuzzy": False})
    assert running.ask("faces", keys=["c300"], language="fr", guides=False)["c300"]["front"] == drafted


def test_a_file_that_an_editor_moves_aside_to_save_keeps_its_cards(preview, game):
    running, file = preview(game), game / "cards.yaml"
    all_keys, start = keys(running), time.monotonic()
    aside = file.rename(game / "cards.yaml~")
    while (shown := keys(running)) == all_keys and time.monotonic() < start + 0.3:
        pass
    # It is waited for during a second, which a slow machine may have spent already.
    assert shown == all_keys or time.monotonic() > start + 1
    file.write_text(aside.read_text().replace("id: one", "id: first"))
    running.ask_until(
        lambda now: [card["key"] for card in now["cards"]][:1] == ["first"], "game", language=""
    )

    file.write_text("")
    running.ask_until(lambda now: not now["cards"], "game", language="")


def test_a_change_to_a_layout_or_to_what_it_extends_is_drawn(preview, tmp_path):
    base = write(tmp_path / "trial/base.yaml", "size: [50, 70]\nfront: [{text: '{{ title }}'}]\n")
    running = preview(small_game(base.parent, CARDS, "extends: base.yaml\n"))
    save(running, "one", title="First")
    for file, text, width in (
        (base, base.read_text().replace("50", "55"), 55),
        (base.with_name("layout.yaml"), "extends: base.yaml\nsize: [60, 70]\n", 60),
    ):
        file.write_text(text)
        drawn = {"keys": ["one"], "language": "en", "guides": False}
        running.ask_until(lambda now, width=width: now["one"]["front"]["mm"] == [width, 70], "faces", **drawn)


def test_a_label_or_a_rule_is_translated_on_what_prints_it(preview, complices):
    layout = "size: [300, 200]\nfront: [{image: 'card:bouclier'}, {text: '{{ labels.start }}', size: 20}]\n"
    write(complices.folder / "table.yaml", layout)
    complices.replace("game.yaml", "complices-board", "table.yaml")
    running = preview(complices.folder)
    assert not running.ask("board", language="en")["stale"]

    entries = running.ask("entries", language="en")["entries"]
    for context, size in (
        ("label:level", [63.5, 88.9]),
        ("rulebook", [210, 297]),
        ("label:start", [300, 200]),
    ):
        source = next(entry["source"] for entry in entries if entry["context"] == context)
        entry = {"language": "en", "context": context, "source": source}
        short, long = (running.ask("draft-entry", **entry, forms=[words]) for words in ("Go", "Go on, go"))
        assert short["source"]["mm"] == short["target"]["mm"] == size
        assert short["source"] == long["source"]
        assert (short["gauge"] is None) == (context == "rulebook")
        assert short["target"] != long["target"]
    forms = next(each["forms"] for each in entries if each["context"] == entry["context"])
    running.ask("save-entry", **entry, forms=["Go"], fuzzy=False, base={"forms": forms, "fuzzy": False})
    assert running.ask("board", language="en")["picture"] == short["target"]


def test_a_download_is_what_the_command_writes_with_the_saved_back_offset(preview, run, tmp_path):
    game = small_game(tmp_path / "one", "- {title: Ant, back: Bug}")
    run("calibrate", "--back-offset", "1,-2", "--save")
    assert "moved by 1,-2 mm" in run("build", game).stdout
    running = preview(game)
    files = running.ask("build", language="en", paper="a4", sheet="duplex", ink="full")["files"]
    assert running.request(files["cards.pdf"]).data == (tmp_path / "build/one/en/cards.pdf").read_bytes()


@posix_only
def test_ctrl_c_during_a_build_leaves_no_temporary_folder(preview, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    running = preview(small_game(tmp_path / "many", "- {title: A, copies: 1000}\n" * 20))
    order = json.dumps({"language": "en", "paper": "a4", "sheet": "duplex", "ink": "full"})
    with ThreadPoolExecutor(1) as page:
        building = page.submit(running.request, "/actions/build", order, {"x-token": running.token})
        # The build's own folder is the one that Python names.
        while not building.done() and not any(
            name.startswith("tmp") for _, folders, _ in os.walk(temporary) for name in folders
        ):
            time.sleep(0.01)
        running.stop()
    assert not list(temporary.iterdir())
