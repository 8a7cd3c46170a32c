from fractions import Fraction

import pytest

from printkit.games.the_fight import arithmetic
from tests.packs import content_of


@pytest.fixture(scope="module")
def content():
    return content_of("the-fight")


def test_ratings_fall_in_their_bands(content):
    bands = [content.rules.band_for(rating).name for rating in range(1, 13)]
    assert bands == ["Routine"] * 3 + ["Tricky"] * 3 + ["Hard"] * 3 + ["Desperate"] * 3


def test_no_ammunition_is_a_band_harder_but_nothing_is_past_desperate(content):
    rules = content.rules
    assert [rules.harder(band).target for band in rules.bands] == [9, 11, 13, 13]


@pytest.mark.parametrize(
    ("skill", "band", "ways"),
    [(0, "Routine", 21), (2, "Tricky", 21), (0, "Desperate", 0), (1, "Desperate", 1)],
)
def test_meeting_the_target_succeeds(content, skill, band, ways):
    assert arithmetic.chance(skill, content.rules.band_called(band)) == Fraction(ways, 36)


def test_a_natural_2_misses_whatever_the_skill(content):
    routine = content.rules.bands[0]
    assert arithmetic.chance(5, routine) == Fraction(35, 36)
    assert arithmetic.least_roll(5, routine) == 3


def test_surplus_damage_carries():
    results = [arithmetic.carry(damage, 3) for damage in (2, 3, 4, 6, 8)]
    assert results == [(0, 2), (1, 0), (1, 1), (2, 0), (2, 2)]


def test_a_natural_12_doubles_before_it_carries():
    assert arithmetic.carry(2, 3, doubled=True) == (1, 1)


def test_thresholds_come_from_brawn_and_juggernog(content):
    assert arithmetic.threshold(1, [], content.rules) == 4
    assert arithmetic.threshold(1, content.perks, content.rules) == 6


def test_quick_revive_lengthens_the_clock(content):
    assert arithmetic.clock_lengths(content.perks, content.rules) == [3, 4]


@pytest.mark.parametrize(("kind", "each"), [("sprinter", 1), ("beast", 2), ("set-piece", 3)])
def test_a_doorway_lets_two_bodies_into_contact(content, kind, each):
    def wounds(bodies, doorway):
        return arithmetic.contact_wounds(kind, bodies, content.rules, doorway=doorway)

    assert (wounds(1, True), wounds(5, True), wounds(5, False)) == (each, 2 * each, 5 * each)
