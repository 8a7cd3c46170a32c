from collections import defaultdict

import pytest

from printkit.art.descriptions.phrases import COLOUR_KEYS
from printkit.art.descriptions.reader import read_description
from printkit.art.descriptions.vocabulary import vocabulary
from printkit.art.figures.look import Look
from printkit.games.left416.starters.tables import ADJECTIVES, JOBS


@pytest.fixture(scope="module")
def named():
    """The values that some phrase gives to each key."""
    values = defaultdict(set)
    for senses in vocabulary().phrases.values():
        for trait in (trait for traits in senses.values() for trait in traits):
            for key in COLOUR_KEYS.values() if trait.key == "colour" else [trait.key]:
                values[key].update(trait.values)
    return values


def test_every_entry_names_options_that_exist(named):
    for key, values in named.items():
        for value in values:
            Look.model_validate({key: value})


def options(schema):
    yield from schema.get("enum", ())
    for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        yield from options(inner)


def test_some_word_reaches_every_option(named):
    keys = Look.model_json_schema()["properties"]
    unreached = {  # A beard takes the words for the colours of hair.
        (key, option)
        for key in keys.keys() - {"beard_colour", "pose", "emblem", "facing", "backdrop"}
        for option in options(keys[key])
        if option not in {*named[key], "none"}
    }
    assert unreached == set()


def test_a_name_suggests_no_skin_and_no_clothes():
    traits = (trait for senses in vocabulary().phrases.values() for trait in senses.get("name", ()))
    assert {trait.key for trait in traits} == {"features", "age", "build"}


@pytest.mark.parametrize("word", [*ADJECTIVES, *JOBS])
def test_every_word_of_a_rolled_concept_says_something(word):
    assert read_description("", word).said
