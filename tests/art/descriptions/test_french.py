import pytest

from printkit.art.descriptions.french import french
from printkit.art.descriptions.reader import read_description
from printkit.art.descriptions.vocabulary import vocabulary
from printkit.games.left416.starters.tables import ADJECTIVES, JOBS


def test_every_entry_stands_for_english_that_means_something():
    keys = {each.english for meanings in french().meanings.values() for each in meanings}
    terms = (
        term for key in keys - {"idiom"} for term in vocabulary().terms(key.replace("#", "30"))
    )
    assert [term.typed for term in terms if not term.senses] == []


def test_english_is_not_taken_for_french():
    concepts = [*JOBS, *ADJECTIVES, "Grand Inquisitor", "Sale Hunter", "Fort Commander"]
    assert [each for each in concepts if french().is_language_of(each)] == []


@pytest.mark.parametrize(
    ("name", "concept", "about", "key", "value"),
    [
        ("X", "Dentiste épuisée", "", "features", "feminine"),
        ("Sophie", "Pompier", "", "features", "feminine"),
        ("X", "Coiffeuse", "1m85, rousse.", "features", "feminine"),
        ("X", "Libraire", "Une femme de soixante et onze ans.", "age", "old"),
        ("X", "Libraire", "Veut retrouver sa fille de 6 ans.", "age", None),
        ("X", "Libraire", "Il conduit une voiture sale.", "wear", None),
        ("X", "Libraire", "Cheveux teints en bleu.", "hair_colour", "blue"),
        ("X", "Guerrière naine", "", "build", "dwarf"),
        ("X", "Magicienne", "Une elfe aux oreilles pointues.", "face_marks", "pointed-ears"),
    ],
)
def test_grammar(name, concept, about, key, value):
    said = {each.key: each.values[0] for each in read_description(name, concept, about).said}
    assert said.get(key) == value
