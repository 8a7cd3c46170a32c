"""The people in the pictures."""

from functools import cache

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.figures.casting import emblem_for
from printkit.art.figures.horde import townsperson
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import survivor
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.art.scenes.staging import Actor
from printkit.art.signs import pictogram
from printkit.games.infestation.content import Content, drawing_of
from printkit.games.infestation.models.people import Character, Gear, Use

_PLAIN = {"glasses": "none", "facial_hair": "none", "accessories": (), "footwear": "boots"}
_OFFICER = {"features": "feminine", "skin": "brown", "hair": "bun", "headwear": "police-cap"}
_WORKER = {"features": "masculine", "skin": "fair", "hair": "messy", "headwear": "none"}
_WALKERS = (1, 2, 3, 5, 7, 4, 8, 9, 11, 12)  # townspeople


def officer(pose: str, x: float = 0, y: float = 0, gear: str | None = "shotgun") -> Actor:
    dress = {"top": "police", "top_colour": "blue", "legwear": "trousers", "legwear_colour": "navy"}
    return Actor(_stock("officer", pose, gear, **_OFFICER, **dress), x, y)


def worker(pose: str, x: float = 0, y: float = 0, gear: str | None = None) -> Actor:
    dress = {"top": "mechanic", "top_colour": "orange", "legwear_colour": "orange"}
    return Actor(_stock("worker", pose, gear, **_WORKER, **dress), x, y)


def _stock(seed: str, pose: str, gear: str | None, **choices: str) -> Figure:
    look = Look.model_validate({**_PLAIN, **choices, "build": "average", "age": "adult"})
    return survivor(look, seed, "", gear, pose)


def zombie(n: int, x: float, y: float = 0, pose: str | None = None, left: bool = True) -> Actor:
    """One of a few, so that a page embeds few figures."""
    return Actor(_walker(_WALKERS[n % len(_WALKERS)], pose), x, y, flipped=left)


_walker = cache(townsperson)


def figure_of(content: Content, character: Character, pose: str | None = None) -> Figure:
    """Holding the most conspicuous weapon that they rolled."""
    armed = (drawing_of(gear) for gear in content.kit(character) if gear.use is not Use.WORN)
    return survivor(character.look, character.id, character.concept, next(armed, None), pose)


def emblem_of(character: Character) -> str:
    return emblem_for(character.look, character.id, character.concept)


def gear_art(gear: Gear, box: Box) -> Group:
    if drawing := drawing_of(gear):
        return gear_picture(drawing, box).clipped(box)
    return pictogram(gear.mark, box.height - 0.4, Role.MUTED).moved(*box.centre).clipped(box)
