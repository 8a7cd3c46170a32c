from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.dice import Dice


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("0", "0"),
        ("1.0", "1"),
        ("1d6", "d6"),
        (" 2D10 ", "2d10"),
        ("d6 + 1", "d6+1"),
        ("d6−2", "d6-2"),
    ],
)
def test_parse_and_print(typed, printed):
    assert str(Dice.parse(typed)) == printed


@pytest.mark.parametrize(
    "typed", ["", "d", "0d6", "0d0", "d1", "21d6", "d101", "d6+1001", "-1", "1.5", "9" * 5000]
)
def test_refusals(typed):
    with pytest.raises(ValueError, match=r"roll|die"):
        Dice.parse(typed)


def test_exact_odds():
    dice = Dice.parse("2d6+1")
    odds = dice.distribution()
    assert (dice.lowest, dice.highest, dice.mean) == (3, 13, 8)
    assert (odds[3], odds[8], sum(odds.values())) == (Fraction(1, 36), Fraction(1, 6), 1)
    assert Dice.parse("1").distribution() == {1: 1}


def test_a_roll_throws_each_die_once():
    faces = [4, 9]
    assert Dice.parse("2d10-1").roll(lambda sides: faces.pop() if sides == 10 else 0) == 12


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text("0123456789dD+- .", max_size=7) | st.text())
def test_any_text_is_a_roll_or_a_worded_refusal(text):
    try:
        dice = Dice.parse(text)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert Dice.parse(str(dice)) == dice
        assert dice.roll(lambda sides: sides) == dice.highest
