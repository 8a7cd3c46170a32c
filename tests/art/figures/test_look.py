import pytest
from pydantic import ValidationError

from printkit.art.figures.look import Look
from printkit.art.figures.wardrobe import OUTFITS


def refusal(**fields):
    with pytest.raises(ValidationError) as caught:
        Look(**fields)
    return caught.value.errors()[0]["msg"]


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("top", "Lab Coat", "lab-coat"),
        ("hair", " side_part ", "side-part"),
        ("hair_colour", "Gray", "grey"),
        ("facial_hair", "mustache", "moustache"),
        ("top_colour", "#ABC", "#aabbcc"),
        ("skin", "C48A5C", "#c48a5c"),
        ("accessories", "Scarf, first aid kit", ("scarf", "first-aid-kit")),
        ("accessories", ["scarf, watch"], ("scarf", "watch")),
        ("accessories", ["None"], ()),
        ("accessories", "none", ()),
    ],
)
def test_names_are_read_as_people_type_them(field, typed, meant):
    assert getattr(Look(**{field: typed}), field) == meant


def test_a_misspelt_name_gets_a_suggestion():
    assert "Did you mean `scrubs`?" in refusal(top="scrub")
    assert "Did you mean `backpack`?" in refusal(accessories=["bakpack"])


def test_a_wrong_name_cannot_flood_or_command_the_terminal():
    message = refusal(top="\x1b[2J" + "z" * 5000)
    assert "\x1b" not in message
    assert "z" * 100 not in message


def test_a_wrong_colour_is_shown_how_to_write_one():
    assert "hex code in quotes" in refusal(top_colour="#12345")


def test_the_schema_lists_and_describes_the_options():
    properties = Look.model_json_schema()["properties"]
    assert properties["top"]["anyOf"][0]["enum"] == list(OUTFITS)
    assert all(field["description"] for field in properties.values())
