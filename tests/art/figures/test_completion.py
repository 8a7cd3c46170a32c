import pytest

from printkit.art.chance import lot
from printkit.art.descriptions.reader import read_description
from printkit.art.figures.completion import complete
from printkit.art.figures.look import Look
from printkit.art.figures.wardrobe import OUTFITS

SEEDS = [f"survivor-{number}" for number in range(60)]


@pytest.mark.parametrize("top", OUTFITS)
def test_whatever_is_chosen_could_have_been_written(top):
    for seed in SEEDS[:12]:
        look = complete(Look(top=top), seed)
        assert Look(**look.model_dump()) == look
        assert {name for name, value in look if value is None} <= {
            "headwear_colour",
            "beard_colour",
            "dog_colour",
            "emblem",
        }


def drawn(key, concept="", about="", name="Pat", **look):
    """Each value that the key takes, over many ids."""
    description = read_description(name, concept, about)
    return {getattr(complete(Look(**look), seed, description), key) for seed in SEEDS}


def test_what_is_said_is_not_left_to_chance():
    assert drawn("top", "Night Nurse") == {"scrubs"}
    assert drawn("build", "Lost Kid", "Tall for her age") == {"child"}
    assert drawn("hair", about="Short hair") == {"crop", "pixie"}


def test_what_is_written_beats_what_is_said():
    assert drawn("top", "Kid Nurse", "In scrubs", top="biker") == {"biker"}
    assert drawn("build", "Kid Nurse", build="tall") == {"tall"}
    assert drawn("accessories", about="Has a scarf", accessories=()) == {()}
    assert "child" not in drawn("build", "Schoolboy", age="adult")


@pytest.mark.parametrize(
    ("key", "concept", "about", "value"),
    [
        ("build", "", "Was once slim", "slight"),
        ("build", "", "Not tall", "tall"),
        ("build", "Pizza Delivery Boy", "", "child"),
        ("expression", "", "Never smiles", "grinning"),
        ("headwear", "Chef", "Bald", "chef-hat"),
        ("hair", "Old Man", "Has white hair", "bald"),
    ],
)
def test_chance_does_not_contradict_the_words(key, concept, about, value):
    assert value not in drawn(key, concept, about)


def test_chance_gives_nobody_a_faith_a_disability_or_a_mark():
    assert not drawn("top", name="Father Singh") & {"clergy", "nun", "robes", "sari", "tunic"}
    assert drawn("headwear", name="Fatima") <= {"none", "cap", "beanie", "bandana", "brimmed-hat"}
    for key in ("aid", "prosthesis", "dog", "mask", "pregnant", "body_marks", "face_marks"):
        assert drawn(key, name="Fatima") <= {"none", False, ()}
    assert "unarmed" not in drawn("pose")


def test_no_beard_unless_something_suggests_a_man():
    assert drawn("facial_hair") == {"none"}
    assert drawn("facial_hair", "Lumberjack", "She fells trees", "Frank") == {"none"}
    assert drawn("facial_hair", "Lumberjack", name="Frank", build="child") == {"none"}
    assert drawn("facial_hair", name="Frank") > {"none"}
    assert drawn("facial_hair", "Bearded Lady") == {"beard"}


def test_writing_one_field_leaves_unrelated_ones_alone():
    before, after = complete(Look(), "meg"), complete(Look(top="chef"), "meg")
    for field in ("skin", "hair", "face", "build", "pose"):
        assert getattr(before, field) == getattr(after, field)


def test_a_new_option_changes_only_those_who_draw_it():
    changed = [
        after
        for seed in SEEDS
        if (after := lot(seed, "hair", "a b c d new")) != lot(seed, "hair", "d c b a")
    ]
    assert set(changed) == {"new"}
    assert len(changed) < len(SEEDS) / 3


def test_survivors_differ_in_several_ways():
    fields = ("build", "skin", "hair", "hair_colour", "top", "top_colour", "legwear_colour", "pose")
    looks = [[getattr(complete(Look(), seed), field) for field in fields] for seed in SEEDS[:40]]
    for place, one in enumerate(looks):
        for other in looks[:place]:
            assert sum(ours != theirs for ours, theirs in zip(one, other, strict=True)) >= 2


def test_chance_gives_few_glasses_no_teenage_beard_and_no_torn_uniform():
    seeds = [f"person-{number}" for number in range(200)]
    assert 15 < sum(complete(Look(), seed).glasses != "none" for seed in seeds) < 35
    lads = [complete(Look(age="young", features="masculine", top="hazmat"), seed) for seed in seeds]
    assert {(lad.facial_hair, lad.wear) for lad in lads} == {("none", "dirty")}


@pytest.mark.parametrize(
    ("concept", "about", "key", "expected"),
    [
        ("Cheeky Paperboy", "Twelve, grinning.", "expression", "grinning"),
        ("Imam", "A white cap.", "headwear", "kufi"),
        ("Santa", "A red coat.", "headwear", "santa-hat"),
        ("Nurse", "A green uniform.", "top", "scrubs"),
        ("Runner", "A blade where her right leg was.", "prosthesis", "blade"),
        ("", "Fat, forty and bald, in a hoodie.", "wear", "dirty"),
        ("", "Fat, forty and bald, in a hoodie.", "accessories", ("watch",)),
    ],
)
def test_neither_chance_nor_a_concept_competes_with_what_is_stated(concept, about, key, expected):
    said = read_description("Pat", concept, about)
    assert {getattr(complete(Look(), seed, said), key) for seed in SEEDS[:12]} == {expected}
