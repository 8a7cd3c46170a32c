"""The cover's picture: the crew holds a doorway, and not everything is queueing."""

from collections.abc import Iterator, Sequence

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import Figure
from printkit.art.geometry import Box, ellipse
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element, Spot
from printkit.art.scenes.stand_ins import drawn_or_pictured
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Character, Drawn
from printkit.games.the_fight.sheets import cast
from printkit.games.the_fight.sheets.scenes import door

_STAGE = (432, 250)  # figure units that are always in view
_FLOOR, _HORIZON = 14, -30
_GROUND = Pigment.of("#e4ded0")
_LEFT = True
_GIANT = Spot(104, -28, 1.42, _LEFT, tallest=205)
_QUEUE = (Spot(190, -6, 0.95, _LEFT), Spot(162, -2, 1, _LEFT), Spot(128, -8, 0.98, _LEFT))
_FRONT = (Spot(62, -3, 1, _LEFT), Spot(30, 3, 1.04, _LEFT))
_BEAST = Spot(-172, 10, 0.74, tallest=70)
_CREW = (Spot(-62, -14, 1.02), Spot(-40, 8, 1.12), Spot(-88, 3, 1.08), Spot(-112, -12, 1.05, _LEFT))

_Placed = Sequence[tuple[Actor, Character]]


def held_door(content: Content, sparing: bool, width: float, height: float) -> Group:
    """From (0, 0) to (width, height). To be `sparing` is to leave out the town and the ground."""
    scale = min(width / _STAGE[0], height / _STAGE[1])
    frame = Box.sized(-width / 2, _FLOOR * scale - height, width, height)
    ground = frame._replace(top=_HORIZON * scale)
    town = props.skyline(width, 105 * scale).moved(frame.left, ground.top - 105 * scale)
    placed = _placed(content)
    elements = list(_elements(content, placed))
    own = {actor: who.pictures for actor, who in placed}
    shadows = (
        Shape(ellipse((each.x, each.y), 28 * each.size, 3.2), _GROUND.darker(0.15))
        for each in elements
        if isinstance(each, Actor)
    )
    picture = group(
        Shape(ellipse((10 * scale, -92 * scale), 116 * scale), Role.WASH),
        () if sparing else town,
        Shape(ground.polygon, Role.PAPER if sparing else _GROUND),
        group(shadows).scaled(scale),
        (
            drawn_or_pictured(each, own.get(each), scale)
            if isinstance(each, Actor)
            else each.drawn(scale)
            for each in elements
        ),
    )
    return picture.clipped(frame).moved(-frame.left, -frame.top)


def _elements(content: Content, placed: _Placed) -> Iterator[Element]:
    """From the farthest."""
    foe = content.commonest
    others = [each for each in content.threats if each is not foe]
    if others:
        yield _GIANT.taken_by(cast.threat(max(others, key=lambda each: each.toughness)))
    yield from (mark.taken_by(cast.threat(foe, n)) for n, mark in enumerate(_QUEUE, len(_FRONT)))
    yield door(58, -6)
    yield from (mark.taken_by(cast.threat(foe, n)) for n, mark in enumerate(_FRONT))
    yield from _crew(content, placed)
    if beast := next((each for each in others if each.figure is Drawn.HOUND), None):
        yield _BEAST.taken_by(cast.threat(beast))


def _crew(content: Content, placed: _Placed) -> Iterator[Element]:
    yield from sorted((actor for actor, _ in placed), key=lambda actor: actor.y)
    for actor, who in placed[:2]:
        if content.weapons[who.weapon].fires and not who.pictures:
            yield props.gunfire(actor)


def _placed(content: Content) -> _Placed:
    def posed(who: Character) -> Figure:
        pose = "aim" if content.weapons[who.weapon].fires else "charge"
        return cast.likeness(content, who).figure(pose)

    return [
        (mark.taken_by(posed(who)), who) for mark, who in zip(_CREW, content.crew, strict=False)
    ]
