import json
from functools import cache

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from printkit import resources
from printkit.pipeline.job import game_of
from printkit.problems import Problems
from printkit.read.chain import DEFAULT_PACK, bundled_packs
from printkit.scaffold.keys import keys_of
from printkit.scaffold.schemas import exact_schema, manifest_schema, schema_files
from printkit.validate.opening import open_pack
from tests.games.left416.packs import MEG, scenario
from tests.packs import write_pack
from tests.pages import problems

GUN = {"name": "Gun", "slot": "pistol", "close": 1}
BRUTE = {"name": "Brute", "cost": 1, "effects": [{"effect": "strike"}]}
HUT = {"name": "Hut", "width": 5, "depth": 4}
BASE = {"extends": DEFAULT_PACK}


def game(pack):
    return game_of(open_pack(pack, Problems()))


@cache
def validators(pack):
    files = schema_files(game(pack))
    return {name[8:-5]: Draft7Validator(json.loads(data)) for name, data in files.items()}


def verdicts(folder, kind, value):
    """Whether the schema accepts `value`, and whether `printkit check` does."""
    name = "pack.yaml" if kind == "pack" else f"{kind}/own.yaml"
    write_pack(folder, {name: json.dumps(value)})
    return validators(DEFAULT_PACK)[kind].is_valid(value), problems(folder) == []


@pytest.mark.parametrize("pack", bundled_packs())
def test_every_bundled_file_is_accepted(pack):
    folder = resources.CONTENT / pack
    for validator in validators(pack).values():
        Draft7Validator.check_schema(validator.schema)
    paths = sorted(folder.rglob("*.yaml"))
    assert paths
    for path in paths:
        validator = validators(pack)[path.relative_to(folder).parts[0].removesuffix(".yaml")]
        for document in YAML(typ="safe").load_all(path):
            assert validator.is_valid(document), path


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("survivors", MEG | {"name": 7, "quote": None, "look": None}),
        ("survivors", [MEG | {"look": {"hair": "Side Part", "accessories": "scarf"}}]),
        ("survivors", MEG | {"look": {"top_colour": "#3B72B8"}}),
        ("weapons", GUN | {"slot": "Pistol", "near": "2D6", "far": "-"}),
        ("infected", BRUTE | {"effects": {"effect": "Strike", "needs": "matching die"}}),
        ("pack", BASE | {"house_rules": {"horde": {"ability": 6}}, "omit": {"survivors": "all"}}),
        ("pack", BASE | {"ink": "color", "paper": "A4"}),
    ],
)
def test_what_printkit_forgives_the_schema_forgives(tmp_path, kind, value):
    assert verdicts(tmp_path, kind, value) == (True, True)


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("survivors", MEG | {"qoute": "Hello."}),
        ("survivors", MEG | {"goal": None}),
        ("survivors", [{"name": "Meg"}]),
        ("survivors", MEG | {"fa": "lots"}),
        ("survivors", MEG | {"name": "M" * 49}),
        ("survivors", MEG | {"look": {"hair": "bobb"}}),
        ("survivors", MEG | {"look": {"skin": "#12"}}),
        ("weapons", GUN | {"slot": "pocket"}),
        ("weapons", GUN | {"close": "d six"}),
        ("first-aid", {"name": "Tea", "heals": 0}),
        ("infected", BRUTE | {"effects": [{"effect": "strike", "goes": 1}]}),
        ("achievements", {"name": "Best", "text": "Win.", "event": "win"}),
        ("scenarios", scenario({"shares": 2})),
        ("buildings", HUT | {"facade": {"ground": {"front": ["dor"]}}}),
        ("rules", {"name": "Bare"}),
        ("pack", BASE | {"players": 9}),
        ("pack", BASE | {"house_rules": {"horde": {"abilty": 6}}}),
        ("pack", BASE | {"theme": {"colours": {"signl": "#fff"}}}),
    ],
)
def test_what_printkit_refuses_the_schema_refuses(tmp_path, kind, value):
    assert verdicts(tmp_path, kind, value) == (False, False)


def undescribed(keys):
    for key in keys:
        if not key.description and "const" not in key.forms[0]:
            yield key.name
        for variant in key.variants:
            yield from (f"{key.name}.{name}" for name in undescribed(variant.keys))


@pytest.mark.parametrize("pack", bundled_packs())
def test_every_key_has_a_description(pack):
    schemas = [manifest_schema(game(pack)), *map(exact_schema, game(pack).models.values())]
    assert [name for schema in schemas for name in undescribed(keys_of(schema))] == []
