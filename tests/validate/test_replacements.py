"""A replacement is drawn like the item that it replaces."""

import json

import pytest

from printkit.pipeline.job import game_of
from printkit.problems import Problems
from printkit.scaffold.commented import as_typed
from printkit.validate.opening import open_pack
from tests.packs import content_of, extending


def items_of(pack, kind):
    pack = open_pack(str(pack), Problems())
    return pack.items(kind, game_of(pack).models[kind], Problems())


@pytest.mark.parametrize(
    ("base", "kind"),
    [
        ("left-416-dead", "survivors"),
        ("left-416-dead", "infected"),
        ("left-416-dead", "first-aid"),
        ("left-416-dead", "buildings"),
        ("the-fight", "threats"),
        ("the-fight", "perks"),
        ("infestation", "scenarios"),
        ("yonkers", "loot"),
    ],
)
def test_renamed_items_look_the_same(tmp_path, base, kind):
    before = items_of(base, kind)
    renamed = [
        {key: value for key, value in as_typed(item).items() if key not in item.appearance}
        | {"id": item.id, "name": f"Autre {number}"}
        for number, item in enumerate(before)
    ]
    after = items_of(extending(base, tmp_path, **{kind: json.dumps(renamed)}), kind)
    for old, new in zip(before, after, strict=True):
        assert new.name != old.name
        drawn = {"include": set(old.appearance)}
        assert new.model_dump(**drawn) == old.model_dump(**drawn)


@pytest.mark.parametrize(
    ("keys", "drawing"),
    [
        ("name: Tronçonneuse", "chainsaw"),
        ("name: Katana", "sword"),
        ("name: Scie, drawing: crowbar", "crowbar"),
    ],
)
def test_a_renamed_weapon_keeps_its_drawing_through_a_chain(tmp_path, keys, drawing):
    weapon = "{id: chainsaw, slot: hand, close: d10, %s}"
    extending("left-416-dead", tmp_path / "base", weapons=weapon % "name: Kettensäge")
    pack = extending("../base", tmp_path / "own", weapons=weapon % keys)
    assert content_of(pack).weapons["chainsaw"].drawing == drawing


def test_a_replacement_with_a_look_of_its_own_inherits_none(tmp_path):
    pack = extending("left-416-dead", tmp_path, buildings="{name: Barn, shape: crate}")
    assert "barn" in items_of("left-416-dead", "buildings")
    assert items_of(pack, "buildings")["barn"].model_fields_set == {"name", "shape"}
