"""Puts people's own pictures in a scene, in place of their drawn figures."""

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import EYE_HEIGHT
from printkit.art.geometry import IDENTITY, Box, curve
from printkit.art.miniatures.standees import OwnPictures, in_a_frame
from printkit.art.scenes.staging import Actor

# In figure units, standing on the origin.
_FRAME = Box(-17, -84, 17, -36)
_EASEL = curve("M0 -60L1 -5M-3 -90L-15 0M3 -90L15 0M-13 -16H13").buffer(1.3, cap_style="flat")
_LEDGE = Box(-19, -36, 19, -32.5).polygon
_WOOD = Pigment.of("#a9794a")


def drawn_or_pictured(actor: Actor, own: OwnPictures | None, scale: float) -> Group:
    """A cut-out takes the actor's place, and any other picture stands there on an easel."""
    if own is None:
        return actor.drawn(scale)
    size = actor.size * scale
    drawing = own.artwork(EYE_HEIGHT * size).front if own.is_traced else _on_an_easel(own, size)
    return drawing.moved(actor.x * scale, actor.y * scale)


def _on_an_easel(own: OwnPictures, size: float) -> Group:
    easel = group(Shape(bar, _WOOD, Role.INK, 0.7) for bar in (_EASEL, _LEDGE))
    frame = IDENTITY.scaled(size).box(_FRAME)
    return group(easel.scaled(size), in_a_frame(own.front, frame, Role.SIGNAL))
