"""The face with all that is painted on its skin, and the ears."""

from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from printkit.art.colour import Pigment, Role
from printkit.art.figures import svg_parts
from printkit.art.figures.head.eyes import eyes
from printkit.art.figures.head.look import FACES, FACIAL_HAIR, WEAR, files
from printkit.art.figures.head.model import HeadModel
from printkit.art.figures.head.mouth import mouth
from printkit.art.figures.head.nose import nose, nose_outline
from printkit.art.figures.head.strokes import hem, ribbon
from printkit.art.figures.head.views import FRONT, PROFILE
from printkit.art.figures.parts import Grain, Mark, Part, drawn
from printkit.art.geometry import IDENTITY, Geometry, union
from printkit.art.svg import Node, Svg

_SKIN = files("skin")
_PLUMP = ("round", "heavy")
_EAR = (-4.5, 0)
_BLOOD = Pigment.of("#821418")
_RUN = np.linspace(0, 1, 5)[:, None]  # along a trickle
_SMEAR = "M.6 -.8L-1.2 -.9L-.5 -.3L-1.9 0L-.7 .4L-1.4 1L-.3 1.1L-.4 1.9L1.4 1.6Z"


def face_outline(model: HeadModel) -> Geometry:
    return model.outline | nose_outline(model) if model.view.turn is PROFILE else model.outline


def face(model: HeadModel) -> Part:
    is_smooth = model.sizes.softness >= 0.5 and model.look.face not in _PLUMP
    planes = FACES["gaunt"] if model.look.infection else FACES["oval"] if is_smooth else model.face
    shade = model.fitted(planes.layers["shade"].area)
    return Part(face_outline(model), model.lit, tuple(_marks(model, planes)), 0.7, shade=shade)


def ears(model: HeadModel) -> list[Part]:
    """The near one, and from the front the far one too."""
    svg, layer = (model.own_ears, "ear") if model.own_ears else (_SKIN["ear"], "parts")
    (ear,) = svg_parts.parts(svg, layer, {"skin": model.skin})
    x, _ = model.view.turn.ear.point(_EAR)
    near = ear.placed(model.view.turn.ear.moved(-x, 0).then(model.view.at(x, 0)))
    return [near, near.placed(IDENTITY.scaled(-1, 1))] if model.view.turn is FRONT else [near]


@lru_cache(maxsize=1)  # A beard asks again, straight after the face.
def gore(model: HeadModel) -> Mark:
    """Blood smeared from the lower lip across one cheek, and running down the chin."""
    _, lower = model.lips
    dice = model.dice("gore")
    runs = (
        ribbon(
            _RUN * (-0.2, 0.3 + dice.uniform(0.8, 3.8)) + (x, y - 0.3),
            (dice.uniform(1.2, 2), dice.uniform(0.5, 1.3), 0.35, 0.45, 0.2),
        )
        for x, y in lower[sorted(dice.sample(range(4, 21, 2), 4))]
    )
    smear = IDENTITY.turned(dice.uniform(-25, 10)).moved(*lower[1]).apply(drawn(_SMEAR))
    return Mark(union([smear, hem(lower, (0.4, 1.1, 0.7, 0.8, 0.1)), *runs]), _BLOOD, glows=True)


def _marks(model: HeadModel, planes: Svg) -> Iterator[Mark | Grain]:
    look = model.look
    stubble = FACIAL_HAIR[look.facial_hair]
    yield partial(_lines, model, planes)
    drawings = [stubble, model.expression, *model.marks, WEAR[look.wear]]
    painted = [(svg, _picked(model, svg)) for svg in drawings]
    for svg, nodes in painted:
        yield from model.on_skin(svg, (node for node in nodes if node.name != "over"))
    if look.infection:
        yield gore(model)
    creases = [node for node in model.expression.layer("mouth") if node.name == "creases"]
    if model.sizes.softness < 1 or look.age == "old" or look.infection:
        yield lambda: [Mark(model.to_mouth.apply(svg_parts.inked_region(n))) for n in creases]
    yield from (*eyes(model), *nose(model), *mouth(model))
    for svg, nodes in painted:
        yield from model.on_skin(svg, (node for node in nodes if node.name == "over"))


def _lines(model: HeadModel, planes: Svg) -> Iterator[Mark]:
    """The marks of age, bone and chance, which only a large picture shows."""
    look = model.look
    names = ["veins"] if look.infection else [look.age, "blemishes", look.features]
    if model.is_child and not look.infection:
        names.pop()
    elif "masculine" in names and (look.age == "young" or look.face in _PLUMP):
        names[-1] = "neutral"
    # Black lines would make a soft face look hard.
    ink = model.shade.darker(0.45) if model.sizes.softness == 1 else Role.INK
    for svg in (planes, *(_SKIN[name] for name in names if name in _SKIN)):
        for each in model.on_skin(svg, _picked(model, svg)):
            for mark in [each] if isinstance(each, Mark) else each():
                yield mark._replace(colour=ink, glows=True) if mark.colour is Role.INK else mark


def _picked(model: HeadModel, svg: Svg) -> list[Node]:
    """A file's marks on the skin, with one chosen from each group labelled `one of`."""
    if not (nodes := svg.layer("skin")):
        return []
    dice = model.dice(svg.file.stem)
    return [dice.choice(node.children) if node.name == "one of" else node for node in nodes]
