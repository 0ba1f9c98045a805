"""Translations follow their cards and rules, however many change at once."""

import json
from random import Random

import polib
import pytest
from support import small_game, write

import cardwright


def made_up(random, count):
    return [
        "".join(random.choice("bdfgklmnprst") + random.choice("aeiou") for _ in range(3))
        for _ in range(count)
    ]


def translate_all(game):
    """Each translation is its source in brackets, which tells later where it came from."""
    cardwright.update_translations(game, languages=["de"])
    catalog = polib.pofile(str(game / "locales/de.po"))
    for entry in catalog:
        entry.msgstr = f"[{entry.msgid}]"
    catalog.save()


def assert_followed(game, former):
    cardwright.update_translations(game)
    catalog = polib.pofile(str(game / "locales/de.po"))
    assert not catalog.obsolete_entries()
    found = {entry.msgid: (entry.msgstr, entry.fuzzy) for entry in catalog if entry.msgid in former}
    assert found == {new: (f"[{old}]", True) for new, old in former.items()}


@pytest.mark.parametrize(("count", "vocabulary"), [(101, 2000), (400, 20)])
def test_retitled_reworded_and_shuffled_cards_keep_their_translations(tmp_path, count, vocabulary):
    random = Random(count)
    words = made_up(random, vocabulary)
    old = [(title, " ".join(random.choices(words, k=10))) for title in dict.fromkeys(made_up(random, count))]
    new = [(f"{title}s", f"Now {text.rpartition(' ')[0]}.") for title, text in old]
    former = {now: was for pair in zip(new, old, strict=True) for now, was in zip(*pair, strict=True)}
    game = small_game(tmp_path, json.dumps([{"title": title, "text": text} for title, text in old]))
    translate_all(game)
    random.shuffle(new)
    write(game / "cards.yaml", json.dumps([{"title": title, "text": text} for title, text in new]))
    assert_followed(game, former)


def test_cards_that_differ_only_by_a_number_keep_their_own(tmp_path):
    cards = "".join(f"- {{title: Goblin {n}, text: Draw {n} cards and then rest.}}\n" for n in range(150))
    game = small_game(tmp_path, cards)
    translate_all(game)
    write(game / "cards.yaml", cards.replace("Goblin", "Orc").replace("rest", "sleep"))
    assert_followed(game, {f"Orc {n}": f"Goblin {n}" for n in range(150)})


def test_the_paragraphs_of_a_long_rulebook_keep_theirs(tmp_path):
    random = Random(1)
    old = [" ".join(made_up(random, 12)) for _ in range(120)]
    game = small_game(tmp_path, "- title: Ant", more="rulebook: {file: rules.md}")
    write(game / "rules.md", "\n\n".join(old))
    translate_all(game)
    write(game / "rules.md", "\n\n".join(f"Then {text}" for text in reversed(old)))
    assert_followed(game, {f"Then {text}": text for text in old})
