import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.art.descriptions.reader import read_description
from printkit.art.descriptions.vocabulary import vocabulary
from printkit.art.figures.completion import complete
from printkit.art.figures.look import Look


def said(about="", concept="", name="Pat"):
    return {one.key: one.values[0] for one in read_description(name, concept, about).said}


def traits(text):
    return dict(pair.split("=") for pair in text.split())


@pytest.mark.parametrize(
    ("about", "expected"),
    [
        # A colour belongs to its noun.
        ("Red hair, green eyes, brown skin", "hair_colour=ginger eye_colour=green skin=brown"),
        ("Hair: red. Eyes: blue.", "hair_colour=ginger eye_colour=blue"),
        ("Long, greasy, black hair", "hair=long hair_colour=black"),
        ("Her hair is long and white", "features=feminine hair=long hair_colour=white"),
        ("Black hair and a grey goatee", "hair_colour=black facial_hair=goatee beard_colour=grey"),
        ("A red tie and a navy suit", "top=suit top_colour=navy trim_colour=red"),
        ("A white tee under a leather jacket", "top=biker trim_colour=white"),
        ("A nurse's uniform, pink", "top=scrubs top_colour=pink"),
        ("Has a big, friendly black dog", "dog=retriever dog_colour=black"),
        ("Black hair, cut short", "hair_colour=black hair=crop"),
        ("Her hair, once black, is now white", "features=feminine hair_colour=white"),
        ("Ponytail, green nails", "hair=ponytail"),
        ("A Black woman", "features=feminine skin=dark"),
        ("A floral dress", "top=dress pattern=flowers"),
        ("A walrus moustache", "facial_hair=walrus"),
        ("A pencil moustache", "facial_hair=pencil"),
        ("A long black dress", "top=long-dress top_colour=black"),
        ("A straw hat", "headwear=brimmed-hat headwear_colour=yellow"),
        ("White face paint", "face_marks=white-face"),
        ("A big smile", "expression=grinning"),
        ("Brown overalls", "top=farmer legwear=trousers legwear_colour=brown"),
        ("A plait", "hair=plait"),
        ("Two plaits", "hair=braids"),
        # A false limb is on the side that faces us.
        ("Her right arm is a prosthetic", "features=feminine prosthesis=arm facing=right"),
        ("Lost his left leg", "features=masculine prosthesis=leg facing=left"),
        # Ages and sizes
        ("Seventy-odd", "age=old"),
        ("Late twenties", "age=adult"),
        ("Nine years old.", "age=child"),
        ("Seventy-six, bald", "age=old hair=bald"),
        ("A 45-year-old", "age=middle-aged"),
        ("28F", "age=adult features=feminine"),
        ("Early 20s", "age=young"),
        ("A man of about fifty", "age=middle-aged features=masculine"),
        ("Father of three", "age=middle-aged features=masculine top=shirt"),
        ("6'4\" and thin", "build=tall"),
        ("Short and stout", "build=stocky"),
        ("Weighs 20 stone", "build=heavy"),
        # Negation
        ("No hat or glasses", "headwear=none glasses=none"),
        ("No beard, just a moustache", "facial_hair=moustache"),
        ("Never seen without a beret", "headwear=beret"),
        ("Never washes his beard", "features=masculine facial_hair=beard"),
        ("Not a tall man", "features=masculine"),
        # Other people, and the past
        ("Looking for her bald husband", "features=feminine"),
        ("Misses her son. He is nine. She is fat.", "features=feminine build=heavy"),
        ("His wife has a bob, and he is bald", "features=masculine hair=bald"),
        ("Raised by a tall man with a beard", ""),
        ("Has three sons, all tall", ""),
        ("Bald as a monk", "hair=bald"),
        ("Her sister's hair is red", "features=feminine"),
        ("Has her mother's red hair", "features=feminine hair_colour=ginger"),
        ("Her terrier is old and fat", "features=feminine dog=terrier"),
        ("Was once slim", ""),
        ("Used to be fat, but now he's skinny", "features=masculine build=slight"),
        ("She was tall and wore a dress", "features=feminine build=tall top=dress"),
        # Spelling
        ("Gray mustache", "facial_hair=moustache beard_colour=grey"),
        ("A libarian with a ponytale", "top=cardigan glasses=round hair=ponytail"),
        ("TOUPÉE", "hair=side-part"),
    ],
)
def test_what_is_said_and_no_more(about, expected):
    assert said(about) == traits(expected)


@pytest.mark.parametrize(
    "about",
    [
        "A red herring. The black sheep of the family.",
        "Short temper, big heart, old habits.",
        "Drives a 20 year old truck. Survived 3 days in a lift. Ate 12.",
        "Has a six-year-old.",
        "Hates hats and dogs.",
        'Says "I am old and bald" a lot.',
        "Bold, and has heard it all in classes.",
        "Smells of wet dog.",
    ],
)
def test_words_that_are_no_look(about):
    assert said(about).keys() <= {"expression"}


@pytest.mark.parametrize(
    ("concept", "key", "value"),
    [
        ("Student Nurse", "top", "scrubs"),
        ("Police Chief", "top", "police"),
        ("Retired Cop", "age", "old"),
        ("Young Widow", "age", "young"),
        ("Fat Ornithologist", "build", "heavy"),
        ("Big Game Hunter", "build", None),
        ("Hat Salesman", "headwear", None),
        ("Doctor's Wife", "top", None),
        ("Child Psychologist", "age", None),
        ("Father of the Bride", "features", "masculine"),
    ],
)
def test_a_concept(concept, key, value):
    assert said(concept=concept).get(key) == value


def test_what_is_described_beats_what_a_job_or_a_name_suggests():
    assert said("She is tiny, in a hoodie.", "Bouncer", "Frank").items() >= {
        ("features", "feminine"), ("build", "short"), ("top", "hoodie"),
    }  # fmt: skip


@pytest.mark.parametrize("name", ["Father Okoye", "Rabbi Cohen", "Mei Singh", "Mr Black", "Ginger"])
def test_a_name_gives_no_skin_faith_or_outfit(name):
    assert said(name=name).keys() <= {"features"}


def test_a_characters_own_name_is_not_a_word():
    assert said("Bob is bald.", name="Bob Hunter") == traits("features=masculine hair=bald")


_WORDS = sorted({word for phrase in vocabulary().phrases for word in phrase} | {"7", "45", "1.9"})
_GRAMMAR = ["a", "her", "he", "no", "and", "is", "with", "of", "'s", ",", ".", "once", "old", "red"]
_TEXT = st.lists(st.sampled_from(_WORDS) | st.sampled_from(_GRAMMAR) | st.text(max_size=4))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(_TEXT.map(" ".join), _TEXT.map(" ".join))
def test_any_text_gives_a_look_that_could_have_been_written(concept, about):
    look = complete(Look(), "pat", read_description(concept, concept, about))
    assert Look(**look.model_dump()) == look
