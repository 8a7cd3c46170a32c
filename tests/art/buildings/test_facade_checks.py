"""A facade that its building cannot carry is refused, with the key to change."""

import pytest
from pydantic import ValidationError
from ruamel.yaml import YAML

from printkit.art.buildings.facades.checks import faults
from printkit.art.buildings.facades.clutter import CLUTTER
from printkit.art.buildings.facades.features import FEATURES
from printkit.art.buildings.facades.materials import MATERIALS
from printkit.art.buildings.facades.roofings import ROOFINGS
from printkit.art.buildings.facades.scheme import PAINTS
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.spec import Form
from tests.art.buildings.shipped import TOWN
from tests.packs import ROOT

HUT = {"width": 5, "depth": 4}


def faults_of(form, facade):
    return list(faults(Facade(**facade), Form(**form)))


@pytest.mark.parametrize(
    ("form", "facade", "field", "words"),
    [
        ({**HUT, "storey_height": 2}, {}, "storey_height", "2.07 m tall, taller than its wall"),
        ({**HUT, "storey_height": 2.5}, {"door": "porch"}, "door", "taller than its wall"),
        ({**HUT, "storey_height": 2.4}, {"windows": "arched-window"}, "windows", "2.51 m tall"),
        ({"width": 1.5, "depth": 4}, {}, "width", "needs 1.76 m"),
        (HUT, {"ground": {"left": ["door"] * 3}}, "ground", "Raise `depth`"),
        ({**HUT, "storeys": 2}, {"upstairs": {"back": ["balcony"] * 3}}, "upstairs", "back wall"),
        (HUT, {"upstairs": {"front": ["window"]}}, "upstairs", "no upstairs"),
        (HUT, {"door": "porch", "ground": {"front": ["door"]}}, "door", "already lists"),
        (HUT, {"gable": "clock"}, "gable", "no gable"),
        ({**HUT, "roof": "hip"}, {"roofing": "helipad"}, "roofing", "level"),
        ({"shape": "car"}, {"walls": "brick"}, "walls", "A car has no `walls`"),
        ({"shape": "stand-up"}, {}, "picture", "needs a picture"),
    ],
)
def test_fault_names_its_field(form, facade, field, words):
    [(blamed, message)] = faults_of(form, facade)
    assert blamed == field
    assert words in message


def test_the_remedies_work():
    assert not faults_of({"width": 1, "depth": 1, "storey_height": 1}, {"door": "none"})
    assert not faults_of({"width": 1.76, "depth": 4, "storey_height": 2.07}, {})


def test_names_are_read_in_any_case_and_a_slip_gets_a_guess():
    assert Facade(door="Steel Door", colour="#ABC") == Facade(door="steel-door", colour="#aabbcc")
    with pytest.raises(ValidationError, match=r"Did you mean .balcony."):
        Facade(ground={"front": ["balcny"]})


def test_the_manual_names_every_key_and_choice_and_its_sample_can_be_built():
    manual = (ROOT / "docs" / "buildings.md").read_text(encoding="utf-8")
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    choices = [*Facade.model_fields, *MATERIALS, *ROOFINGS, *CLUTTER, *PAINTS]
    assert [name for name in choices if f"`{name}`" not in reference] == []
    names = [*FEATURES, *(each.id for each in TOWN if each.shape != "stand-up")]
    assert [name for name in names if f"`{name}`" not in manual] == []
    sample = YAML(typ="safe").load(manual.split("```")[1].removeprefix("yaml"))
    facade = sample.pop("facade")
    del sample["name"]
    assert not faults_of(sample, facade)
