"""Translations edited through the page's back end while the PO file and the cards change on disk."""

import re
from itertools import count
from random import Random

import polib
import pytest
from support import GameCopy, small_game, write

import cardwright

ANIMALS = ("Fox", "Hen", "Owl")


@pytest.fixture
def farm(tmp_path):
    cards = "".join(f"- {{title: {name}, text: The {name * 3} goes home.}}\n" for name in ANIMALS)
    more = 'counted:\n  eggs: {one: "{{ n }} egg", other: "{{ n }} eggs"}'
    game = GameCopy(small_game(tmp_path / "farm", cards, more=more))
    cardwright.update_translations(game.folder, languages=["de"])
    return game


def on_disk(farm, context, change):
    """As a PO editor would, with polib. `change` is given the forms, and gives the new ones."""
    path = farm.folder / "locales/de.po"
    catalog = polib.pofile(str(path))
    entry = catalog.find(context, by="msgctxt")
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(change(list(entry.msgstr_plural.values()))))
    else:
        (entry.msgstr,) = change([entry.msgstr])
    write(path.with_name(".new"), str(catalog))
    path.with_name(".new").replace(path)


def listed(running):
    entries = running.ask("entries", language="de")["entries"]
    return {entry["context"]: entry for entry in entries if not entry["group"]}


def save(running, entry, forms, base=None):
    was = {"forms": base or entry["forms"], "fuzzy": entry["state"] == "fuzzy"}
    place = {"language": "de", "context": entry["context"], "source": entry["source"]}
    return running.ask("save-entry", **place, forms=forms, fuzzy=False, base=was)


def test_changes_that_do_not_overlap_are_merged_and_others_are_asked_about(preview, farm):
    on_disk(farm, "fox.text", lambda _: ["Eins. Zwei."])
    running = preview(farm.folder)
    entries = listed(running)
    on_disk(farm, "fox.text", lambda _: ["Eins. Zwo."])
    assert save(running, entries["fox.text"], ["Null. Eins. Zwei."])["entry"]["forms"] == ["Null. Eins. Zwo."]

    on_disk(farm, "counted:eggs", lambda _: ["Ei", ""])
    assert save(running, entries["counted:eggs"], ["", "Eier"])["entry"]["forms"] == ["Ei", "Eier"]

    on_disk(farm, "hen.title", lambda _: ["Huhn"])
    before = (farm.folder / "locales/de.po").read_bytes()
    (conflict,) = save(running, entries["hen.title"], ["Henne"])["conflicts"]
    assert (conflict["mine"], conflict["theirs"]) == ("Henne", "Huhn")
    assert (farm.folder / "locales/de.po").read_bytes() == before


def test_a_waiver_holds_for_one_wording_and_comments_are_merged(preview, farm):
    farm.replace("cards.yaml", "The FoxFoxFox goes home.", "Draw 3 cards.")
    cardwright.update_translations(farm.folder)
    on_disk(farm, "fox.text", lambda _: ["Ziehe 4."])
    path, running = farm.folder / "locales/de.po", preview(farm.folder)
    place = {"language": "de", "context": "fox.text", "source": "Draw 3 cards."}

    def waive(words, waived, status=200):
        running.ask("waive-doubt", status, **place, forms=[words], check="changed-number", waived=waived)

    def is_doubted():
        return any(found.id == "changed-number" for found in cardwright.check(farm.folder))

    waive("Ziehe 4.", True)
    assert not is_doubted()
    waive("Ziehe 4.", False)
    assert is_doubted()
    waive("Ziehe 4.", True)
    on_disk(farm, "fox.text", lambda _: ["Ziehe 5."])
    assert is_doubted()
    waive("Ziehe 4.", True, 409)

    write(path, path.read_text().replace("# allow:", "# allow: changed-number, glossary-term\n# allow:"))
    base = {"forms": ["Ziehe 5."], "fuzzy": False, "comment": ""}
    running.ask("save-entry", **place, forms=["Ziehe 6."], fuzzy=False, comment='Why\n"six"?', base=base)
    assert not is_doubted()
    waive("Ziehe 6.", False)
    comment = polib.pofile(str(path)).find("fox.text", by="msgctxt").tcomment
    assert comment == 'allow: glossary-term\nWhy\n"six"?'


def test_no_run_of_edits_on_both_sides_loses_a_word_that_nobody_discarded(preview, farm, soak):
    """Every edit writes a word of its own, such as `w17`. The file must hold all that nobody removed."""
    random, numbers, running = Random(2), count(), preview(farm.folder)
    written, discarded, outcomes = set(), set(), set()

    def words(*texts):
        return set(re.findall(r"w\d+", " ".join(texts)))

    def edited(forms):
        at, word = random.randrange(len(forms)), f"w{next(numbers)}"
        sentences = re.findall(r"w\d+\.", forms[at])
        start = random.randint(0, len(sentences))
        end = start + random.choice([0, 0, 1])
        discarded.update(words(*sentences[start:end]))
        sentences[start:end] = [f"{word}."] if random.random() < 0.85 else []
        written.update(words(*sentences))
        return [" ".join(sentences) if place == at else form for place, form in enumerate(forms)]

    for _ in range(400 if soak else 40):
        entries = listed(running)
        entry = entries[random.choice([name for name in entries if name != "game:title"])]
        forms = edited(entry["forms"])
        for _ in range(random.randint(0, 2)):
            on_disk(farm, random.choice([entry["context"], random.choice(list(entries))]), edited)
        if random.random() < 0.2:
            lines = (farm.folder / "cards.yaml").read_text().splitlines(keepends=True)
            write(farm.folder / ".cards", "".join(random.sample(lines, len(lines))))
            (farm.folder / ".cards").replace(farm.folder / "cards.yaml")
            cardwright.update_translations(farm.folder)

        base = list(entry["forms"])
        for conflict in save(running, entry, forms)["conflicts"]:
            kept, dropped = random.sample(["mine", "theirs"], 2)
            discarded |= words(conflict[dropped]) - words(conflict[kept])
            forms[conflict["form"]], base[conflict["form"]] = conflict[kept], conflict["inFile"]
            outcomes.add(kept)
            assert not save(running, entry, forms, base)["conflicts"]

        catalog = polib.pofile(str(farm.folder / "locales/de.po"))
        held = words(*(form for each in catalog for form in (each.msgstr, *each.msgstr_plural.values())))
        assert written - discarded <= held
    assert outcomes
