import pytest

from printkit.art.chance import lot
from printkit.art.figures.completion import complete
from printkit.art.figures.hints import HINTS
from printkit.art.figures.look import Look
from printkit.art.figures.wardrobe.outfits import OUTFITS

SEEDS = [f"survivor-{number}" for number in range(60)]


@pytest.mark.parametrize("top", OUTFITS)
def test_whatever_is_chosen_could_have_been_written(top):
    for seed in SEEDS[:12]:
        look = complete(Look(top=top), seed)
        assert Look(**look.model_dump()) == look
        assert {name for name, value in look if value is None} <= {"headwear_colour", "emblem"}


def test_every_hint_names_a_real_option():
    for field, values in HINTS.items():
        for value in values:
            assert getattr(Look(**{field: value}), field) == value


@pytest.mark.parametrize(
    ("concept", "field", "value"),
    [
        ("Brisk Night Nurse", "top", "scrubs"),
        ("Student Nurse", "top", "scrubs"),
        ("Surly Veteran", "expression", "scowling"),
        ("Retired Cop", "age", "old"),
        ("Lost Kid", "build", "child"),
    ],
)
def test_the_concept_is_a_hint(concept, field, value):
    assert {getattr(complete(Look(), seed, concept), field) for seed in SEEDS} == {value}


def test_what_is_written_beats_a_hint():
    look = complete(Look(top="biker", build="tall"), "pat", "Kid Nurse")
    assert (look.top, look.build) == ("biker", "tall")


def test_an_adult_age_overrules_a_childish_word():
    assert complete(Look(age="adult"), "pat", "Delivery Boy").build != "child"


def test_a_childish_word_in_a_job_is_not_a_child():
    assert complete(Look(), "pat", "Pizza Delivery Boy").build != "child"


def test_no_beard_unless_something_suggests_a_man():
    for seed in SEEDS:
        assert complete(Look(), seed).facial_hair == "none"
        assert complete(Look(), f"meg-{seed}", "Lumberjack").facial_hair == "none"
        assert complete(Look(build="child"), f"frank-{seed}", "Lumberjack").facial_hair == "none"
    assert any(complete(Look(), f"frank-{seed}").facial_hair != "none" for seed in SEEDS)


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
