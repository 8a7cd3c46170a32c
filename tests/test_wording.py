from fractions import Fraction

import pytest

from printkit.wording import counted, percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (0.002, "<1%"),
        (Fraction(1, 216), "<1%"),
        (0.01, "1%"),
        (0.99, "99%"),
        (0.998, ">99%"),
        (1, "100%"),
    ],
)
def test_rounding_promises_nothing(chance, text):
    assert percent(chance) == text


def test_only_one_is_singular():
    assert [counted(n, "page") for n in (0, 1, 1200)] == ["0 pages", "1 page", "1,200 pages"]
