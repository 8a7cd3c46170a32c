"""Groups a text's terms into phrases, and says what an adjective means beside each kind of noun."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.art.descriptions.vocabulary import Term, Trait

#: The key that a colour sets, for each kind of thing that can be any colour.
COLOUR_KEYS = {
    "hair": "hair_colour", "beard": "beard_colour", "headwear": "headwear_colour",
    "top": "top_colour", "shirt": "top_colour", "trim": "trim_colour", "legwear": "legwear_colour",
    "footwear": "footwear_colour", "accessory": "accessory_colour", "dog": "dog_colour",
}  # fmt: skip
CLOTHES = ("headwear", "top", "shirt", "trim", "legwear", "footwear", "accessory", "glasses")
BODY = ("hair", "beard", "eyes", "skin", "face", "body", "build")
GRAMMAR = (
    "stop", "pause", "and", "or", "but", "is", "has", "with", "a", "the", "whose", "subject", "'s",
    "not", "without", "gone", "once", "who", "called", "link", "about", "away",
)  # fmt: skip
MEASURES = (
    "number", "years", "decade", "service", "feet", "metres", "centimetres", "stone", "pounds",
    "kilograms",
)  # fmt: skip
END = Term("", (".",), {"stop": ()})


def phrase_at(terms: Sequence[Term], place: int, *, enclosed: bool) -> tuple[list[Term], int]:
    """The phrase that starts at `place`, and the place after it.

    It runs on past the comma in "long, black hair", and in "a big, friendly dog", where an article
    has `enclosed` it.
    """
    phrase: list[Term] = []
    while True:
        term, following = terms[place], terms[place + 1]
        if term.means("role") and following.means("'s"):
            phrase = [replace(term, senses={"owner": term.senses["role"]})]
            place += 1
        elif term.means("role") and following.kind in (*CLOTHES, "dog") and not term.plural:
            phrase.append(replace(term, senses={"owner": term.senses["role"]}))
        elif not term.means(*GRAMMAR):
            phrase.append(term)
        elif not _runs_on(phrase[-1], terms[place:], enclosed):
            return phrase, place
        place += 1


def _runs_on(last: Term, rest: Sequence[Term], enclosed: bool) -> bool:
    if not rest[0].means("pause", "and") or rest[1].means(*GRAMMAR):
        return False
    if last.kind or last.means("role", *MEASURES):
        return False
    if enclosed and last.senses:
        return True
    adjectives = [last]
    for term in rest:
        if term.kind:
            known = [one for one in adjectives if one.senses or one is last]
            return len(adjectives) > 1 and all(modifier(one, term.kind) for one in known)
        if not term.means("pause", "and"):
            adjectives.append(term)
        if term.means("stop"):
            break
    return False


def parts(phrase: list[Term]) -> Iterator[list[Term]]:
    """Split after each thing: "red-haired", then "blue-eyed", then "nurse"."""
    start = 0
    for place, term in enumerate(phrase, 1):
        if term.kind or place == len(phrase):
            yield phrase[start:place]
            start = place


def modifier(term: Term, kind: str) -> tuple[Trait, ...]:
    """What an adjective says of a thing of this kind."""
    kind = "top" if kind == "shirt" else kind
    tables = [f"before.{kind}", *(["before.clothes"] if kind in CLOTHES else [])]
    if found := next((term.senses[table] for table in tables if table in term.senses), None):
        return found
    hair = term.senses.get("before.hair", ()) if kind == "beard" else ()
    colours = [one for one in hair if one.key == "hair_colour"] or term.senses.get("colour", ())
    if kind in COLOUR_KEYS and colours:
        return tuple(colour._replace(key=COLOUR_KEYS[kind]) for colour in colours)
    state = term.senses.get("quality", ()) if kind in CLOTHES else ()
    return tuple(trait for trait in state if trait.key == "wear")
