"""Random edits, made through the preview and on disk in turns, lose nothing that nobody chose to discard.

Each value is a word that is used once, so every card can be held to the words that it should have.
"""

import json
import random
import re
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

import pytest
import yaml
from support import small_game


def words(value):
    return set(re.findall(r"w\d+", json.dumps(value)))


def without_id(card):
    return {name: value for name, value in card.items() if name != "id"}


@dataclass
class Form:
    """An unsaved edit, kept as the page keeps it."""

    card: dict
    base: dict
    values: dict
    added: set = field(default_factory=set)
    removed: set = field(default_factory=set)


class Trial:
    """`names` say which card is at each place of the file, whatever its title has become."""

    def __init__(self, seed, file):
        self.random, self.file, self.numbers = random.Random(seed), file, count()
        self.cards = [self.new_card() for _ in range(5)]
        self.names = [next(self.numbers) for _ in self.cards]
        self.forms, self.steps = {}, {"undo": [], "redo": []}
        self.write()

    def word(self):
        return f"w{next(self.numbers)}"

    def new_card(self):
        card = {"title": self.random.choice(["Goblin", "Goblin", "Orc"]), "text": f"Say {self.word()}."}
        card |= {"id": f"card{next(self.numbers)}"} if self.random.random() < 0.3 else {}
        return card | {"tags": [self.word()], "power": self.word()}

    def changed(self, card):
        card, word = deepcopy(card), self.word()
        match self.random.randrange(7):
            case 0:
                card.setdefault("tags", []).append(word)
            case 1 if len(card.get("tags", ())) > 1:
                card["tags"].pop(self.random.randrange(len(card["tags"])))
            case 2:
                card["text"] = f"{card.get('text', '')} Say {word}.".strip()
            case 3:
                card.setdefault("effect", {})[self.random.choice("abc")] = word
            case 4:
                card["title"] = f"Goblin {word}"
            case 5 if "id" in card:
                card["id"] = f"card{next(self.numbers)}"
            case _:
                card["power"] = word
        return card

    def write(self):
        self.file.write_text(yaml.safe_dump(self.cards, sort_keys=False))

    def read(self):
        return yaml.load(self.file.read_text(), yaml.BaseLoader)

    def keys(self):
        return [card["key"] for card in self.running.ask("game", language="")["cards"]]

    def on_disk(self):
        # Half of the time, a card that the page has changed.
        touched = [*self.forms, *(name for name, _, _ in self.steps["undo"][-2:])]
        places = [at for at, name in enumerate(self.names) if name in touched]
        at = self.random.choice(places if places and self.random.random() < 0.5 else range(len(self.cards)))
        card, to = self.cards[at], self.random.randrange(len(self.cards))
        action = self.random.choice(["change", "change", "change", "add", "duplicate", "delete", "reorder"])
        if action in ("add", "duplicate"):
            copy = without_id(deepcopy(card))
            self.cards.insert(to, self.new_card() if action == "add" else copy | {"power": self.word()})
            self.names.insert(to, next(self.numbers))
        elif self.cards.count(card) > 1:
            return  # nothing in the file would tell which of two equal cards it was
        elif action == "change":
            self.cards[at] = self.changed(card)
        elif action == "reorder":
            for each in (self.cards, self.names):
                each.insert(to, each.pop(at))
        elif len(self.cards) > 3:
            del self.cards[at], self.names[at]
        self.write()
        # Any action that edits first takes in the files.
        self.running.ask("card", 422, key="")

    def in_page(self):
        action = self.random.choice(
            ["type"] * 4 + ["save"] * 3 + ["undo", "undo", "redo", "add", "duplicate", "delete"]
        )
        at = self.random.randrange(len(self.cards))
        if action in self.steps:
            self.take_back(action)
        elif action == "save":
            if self.forms:
                self.save(self.random.choice(list(self.forms)))
        elif action == "type":
            self.type_in(self.names[at], self.keys()[at])
        elif self.names[at] not in self.forms and len(self.cards) > 3:
            self.add_or_delete(action, at, self.keys()[at])

    def type_in(self, name, key):
        if name not in self.forms:
            card = self.running.ask("card", key=key)
            self.forms[name] = Form(card, card["values"], card["values"])
        form = self.forms[name]
        typed = self.changed(form.values)
        form.removed |= words(form.values) - words(typed)
        form.added = (form.added | words(typed) - words(form.values)) - form.removed
        form.values = typed

    def save(self, name):
        form = self.forms.pop(name)
        about = {"handle": form.card["handle"], "key": form.card["key"], "variant": 0}
        answer = self.running.ask("follow", **about, base=form.base, values=form.values)
        if "card" not in answer:
            assert (answer, name in self.names) == ({"obstacle": "gone"}, False)
            self.running.ask("add", deck="main", after="", title="", values=without_id(form.values))
            self.settle(next(self.numbers), len(self.cards), words(form.values))
            return
        card, values = answer["card"], answer["values"]
        at = self.keys().index(card["key"])
        if name in self.names:
            assert at == self.names.index(name)
        else:  # only an equal card, or one with its id, may stand in for one that is gone
            assert self.cards[at] == form.base or self.cards[at]["id"] == form.base["id"]
        discarded = set()
        for conflict in answer["conflicts"]:
            assert form.base.get(conflict["name"]) not in (conflict["mine"], conflict["theirs"])
            kept, dropped = self.random.sample([conflict["mine"], conflict["theirs"]], 2)
            values[conflict["name"]] = kept
            discarded |= words(dropped) - words(kept)
        changes = {
            key: values.get(key)
            for key in card["values"] | values
            if values.get(key) != card["values"].get(key)
        }
        self.running.ask("save", key=card["key"], version=card["version"], changes=changes)
        if changes:
            self.settle(self.names[at], at, (words(self.cards[at]) | form.added) - form.removed - discarded)

    def add_or_delete(self, action, at, key):
        if action == "add":
            self.running.ask("add", deck="main", after=key, title=(title := self.word()))
            # A value that several cards share may be a group, which the new card then joins.
            joined = words(self.read()[at + 1]) & {self.cards[at].get("power")}
            self.settle(next(self.numbers), at + 1, {title, *joined})
            return
        self.running.ask(action, key=key, version=self.running.ask("card", key=key)["version"])
        if action == "delete":
            self.settle(self.names[at], at, None)
        else:
            self.settle(next(self.numbers), at + 1, words(self.cards[at]))

    def take_back(self, action):
        if not self.steps[action]:
            return
        name, before, after = self.steps[action].pop()
        now = words(self.cards[self.names.index(name)]) if name in self.names else None
        whole = None in (before, after, now)
        expected = before if whole else (now - (after - before)) | (before - after)
        answer = self.running.ask(action)
        if conflicts := answer.get("conflicts"):
            assert self.read() == self.cards
            keep, drop = self.random.sample(["mine", "theirs"], 2)
            answer = self.running.ask(action, keep=keep, seen=answer["seen"])
            kept, dropped = (words([conflict[side] for conflict in conflicts]) for side in (keep, drop))
            expected = (
                (now if keep == "theirs" else before) if whole else (expected | kept) - (dropped - kept)
            )
        elif whole and now not in (after, before):
            pytest.fail("a card that was changed since was removed or put back unasked")
        if answer["before"] == answer["after"]:
            assert expected == now
            return
        at = self.names.index(name) if name in self.names else self.keys().index(answer["key"])
        self.settle(name, at, expected, into="redo" if action == "undo" else "undo")

    def settle(self, name, at, expected, into=None):
        """The card `name` must now have the `expected` words, or be gone, and the others be as they were."""
        cards, before = self.read(), None
        if name in self.names:
            before = words(self.cards.pop(at))
            del self.names[at]
        if expected is not None:
            assert words(cards[at]) == expected
            self.cards.insert(at, cards[at])
            self.names.insert(at, name)
        assert cards == self.cards
        if not into:
            self.steps["redo"].clear()
        self.steps[into or "undo"].append((name, before, expected))


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2))
def test_no_value_is_lost_or_lands_on_another_card(preview, tmp_path, seed, soak):
    if seed and not soak:
        pytest.skip("runs with --soak")
    game = small_game(tmp_path / "horde", "[]")
    trial = Trial(seed, game / "cards.yaml")
    trial.running = preview(game)
    trial.running.ask("card", key=trial.keys()[0])
    for _ in range(600 if soak else 100):
        trial.in_page()
        trial.on_disk()
    while trial.forms:
        trial.save(next(iter(trial.forms)))
