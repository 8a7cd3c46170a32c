"""The worked example, and the odds that posters print."""

from fractions import Fraction

from printkit.games.left416.fight.example import worked_round
from printkit.games.left416.sheets.posters import charts
from printkit.games.left416.sheets.posters.content import PosterContent
from tests.games.left416.packs import bundled


def example(hard_mode=False, **house_rules):
    content = PosterContent.of(bundled(hard_mode=hard_mode))
    return worked_round(content.rules.model_copy(update=house_rules), content.main_weapons)


def test_the_horde_hits_the_lower_pass_and_the_failure():
    worked = example()
    assert [(go.role, go.die, go.passed, go.hit) for go in worked.goes] == [
        ("first", 6, True, False),
        ("horde", 4, True, False),
        ("second", 2, True, True),
        ("runner", 9, False, True),
    ]
    assert (worked.tokens_before, worked.tokens_after) == (3, 1)


def test_in_hard_mode_a_shot_that_acts_first_lowers_ha():
    horde = next(go for go in example(hard_mode=True).goes if go.role == "horde")
    assert horde.score == 6  # two tokens are left of three


def test_a_horde_that_fails_hits_nobody():
    feeble = bundled().rules.horde.model_copy(update={"ability": 3})
    assert not any(go.hit for go in example(horde=feeble).goes)


def test_the_chart_of_dice_averages_to_the_chance_of_the_attack():
    content = bundled()
    for special_id, expected in (("hunter", Fraction(55, 100)), ("tank", Fraction(15, 100))):
        faces = charts.by_victims_die(content.specials[special_id], content.rules)
        assert sum(face.chance for face in faces) / len(faces) == expected


def test_each_roll_is_charted_once_from_the_slowest():
    efforts = charts.efforts(bundled().weapons, 30)
    assert [(str(each.dice), round(each.attacks, 4)) for each in efforts] == [
        ("1", 30),
        ("d6", 9.0476),
        ("d10", 6.0008),
        ("2d6", 4.7741),
        ("2d10", 3.2526),
    ]
