"""Copies each bundled pack with a marked word in every text, and looks for the words."""

import json
import random
import re
from collections import defaultdict

import pytest
from pydantic import BaseModel

from printkit.fields import typeset_fields
from printkit.pipeline import unprinted
from printkit.pipeline.job import prepare
from printkit.problems import Problems, Text
from printkit.read.folders import read_kind
from printkit.validate.models import Item
from tests.packs import write_pack
from tests.pages import build, only

SEED = 1
# The captions of effects that no bundled item has
IDLE = {"caption-ride", "caption-charge", "caption-acid", "caption-pool"}
MARK = re.compile("zq[a-z]{5}")


class Marker:
    """Gives each distinct text a word of its own. What refers to the text follows it."""

    def __init__(self, chance):
        self.chance = chance
        self.words = {}
        self.fields = defaultdict(set)  # the words in each field of each model

    def word(self, key, field):
        if key not in self.words:
            self.words[key] = "zq" + "".join(self.chance.choices("bcdfghjklnprstvx", k=5))
        self.fields[field].add(self.words[key])
        return self.words[key]

    def found_in(self, text):
        found = set(MARK.findall(text))
        return {field for field, words in self.fields.items() if words & found}

    def record(self, typed, model):
        """`typed` is the record that `model` was read from."""
        result = {**typed, "id": model.id} if isinstance(model, Item) else dict(typed)
        for name, value in model:
            field = f"{type(model).__name__}.{name}" * (name in typeset_fields(type(model)))
            if name in typed and name != "id":
                result[name] = self.value(typed[name], value, field)
            elif field:  # An empty text is filled in, so that no field is missed.
                self.fields.setdefault(field, set())
                if value == "":
                    result[name] = self.word(f"{model.where} {field}", field)
        return result

    def value(self, typed, value, field):
        if isinstance(value, BaseModel) and isinstance(typed, dict):
            return self.record(typed, value)
        if isinstance(value, Text):
            # Nothing refers to a passage's heading, though an object may have the same name.
            key = (field, value) if field == "Rule.name" else value.casefold()
            word = self.word(key, field) if field else self.words.get(key)
            if field == "Rule.text":
                return f"**{word}** too"
            return value if word is None else f"{word} too" if " " in value else word
        if isinstance(value, dict) and any(isinstance(key, Text) for key in value):
            return {self.value(key, key, field): typed[key] for key in typed}
        if type(value) is tuple and any(isinstance(each, Text | BaseModel) for each in value):
            nodes = typed if isinstance(typed, list | tuple) else [typed] * len(value)
            return [self.value(*pair, field) for pair in zip(nodes, value, strict=True)]
        return typed


def marked_copy(base, folder, marker):
    job, quiet = prepare(base, {}, Problems()), Problems()
    pack, (layer,) = job.pack, job.pack.layers
    rules = pack.rules(job.game.starters().rules, quiet)
    kinds = {
        kind: (read_kind(layer.folder, kind, quiet), pack.items(kind, model, quiet))
        for kind, model in job.game.models.items()
    }
    if "buildings" in kinds:  # They are slow to paint, so one of each shape stands for the rest.
        records, buildings = kinds["buildings"]
        by_shape = {
            each.shape: (typed, each) for typed, each in zip(records, buildings, strict=True)
        }
        kinds["buildings"] = [*zip(*by_shape.values(), strict=True)]
    for _ in range(2):  # A reference may come before what it names.
        manifest = {"extends": base, "house_rules": marker.record(layer.manifest["rules"], rules)}
        files = {
            f"{kind}/own.yaml": json.dumps(
                [marker.record(typed, item) for (_, typed), item in zip(*pair, strict=True)],
                indent=1,
            )
            for kind, pair in kinds.items()
        }
    # Not every standard passage has a place for its heading, so only new ones get marked headings.
    standard = zip(json.loads(files["rules/own.yaml"]), kinds["rules"][1], strict=True)
    passages = [{**marked, "name": rule.name} for marked, rule in standard if rule.id not in IDLE]
    if base == "left-416-dead":
        scenarios = json.loads(files["scenarios/own.yaml"])
        for scenario in scenarios:
            del scenario["missions"][-1]["shelter"]  # The last Mission ends in the rescue.
        files["scenarios/own.yaml"] = json.dumps(scenarios, indent=1)
    for id_ in ("for-all", "gm-note"):
        words = {key: marker.word((id_, key), f"{id_}.{key}") for key in ("name", "text")}
        passages.append({"id": id_, **words})
    files["rules/own.yaml"] = json.dumps(passages, indent=1)
    del marker.fields["Rule.name"]
    return write_pack(folder, files, json.dumps(manifest, indent=1))


@pytest.mark.parametrize("base", ["left-416-dead", "yonkers", "the-fight", "infestation"])
def test_every_text_of_every_kind_reaches_the_pdf(base, tmp_path, monkeypatch):
    marker = Marker(random.Random(SEED))
    pack = marked_copy(base, tmp_path / "pack", marker)
    assert [field for field, words in marker.fields.items() if not words] == []

    looked_at, page_texts = {}, unprinted.page_texts

    def noting(sheet, settings):
        looked_at[sheet.name] = page_texts(sheet, settings)
        return looked_at[sheet.name]

    monkeypatch.setattr(unprinted, "page_texts", noting)
    problems = Problems()
    unprinted.report_unprinted(prepare(str(pack), {}, problems), problems)
    assert [str(each) for each in problems] == []

    # Drawing is slow, so the PDF has just enough sheets to show each field.
    texts = {name: " ".join(pages).lower() for name, pages in looked_at.items()}
    assert [name for name, text in texts.items() if "**" in text] == []
    shown = {name: marker.found_in(text) for name, text in texts.items()}
    chosen, wanted = [], set(marker.fields)
    while new := wanted & shown[best := max(shown, key=lambda name: len(wanted & shown[name]))]:
        chosen.append(best)
        wanted -= new
    printed = build(tmp_path / "out", pack, *only(*chosen)).text.lower()
    assert marker.found_in(printed) == set(marker.fields)
    expected = set(MARK.findall(" ".join(texts[name] for name in chosen)))
    assert expected <= set(MARK.findall(printed))
