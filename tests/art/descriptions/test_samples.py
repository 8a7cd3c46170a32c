"""A hundred descriptions in English and thirty in French, written and model-labelled in advance.

A line has a name, a Concept, an `about` and the traits. Slashes separate values that will do.
"""

import re
from pathlib import Path

import pytest

from printkit.art.descriptions.reader import read_description
from printkit.art.figures.completion import complete
from printkit.art.figures.look import Look

_IDS = [f"id-{number}" for number in range(10)]  # so that no trait is drawn by luck


def samples(half):
    lines = Path(__file__).with_name(f"{half}.txt").read_text("utf-8").splitlines()
    return [line.split(" | ") for line in lines]


def shows(look, trait):
    key, negated, values = re.fullmatch(r"(\w+)(!?)=(.+)", trait).groups()
    drawn = getattr(look, key)
    names = drawn if isinstance(drawn, tuple) else [str(drawn).lower()]
    return bool(set(names) & set(values.split("/"))) != bool(negated)


def undrawn(name, concept, about, traits):
    looks = [complete(Look(), id_, read_description(name, concept, about)) for id_ in _IDS]
    return [trait for trait in traits.split() if not all(shows(look, trait) for look in looks)]


@pytest.mark.parametrize(
    "half", ["development", "held-out", "french-development", "french-held-out"]
)
def test_every_stated_trait_is_drawn(half):
    missed = {sample[0]: traits for sample in samples(half) if (traits := undrawn(*sample))}
    assert missed == {}
