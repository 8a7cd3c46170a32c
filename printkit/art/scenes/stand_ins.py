"""Puts people's own pictures in a scene, in place of their drawn figures."""

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.figures.parts import EYE_HEIGHT
from printkit.art.geometry import IDENTITY, Box
from printkit.art.miniatures.standees import OwnPictures, in_a_frame
from printkit.art.scenes.staging import Actor

_MASK, _MASK_TILT = Box(-13, -24, 13, 11), 4  # about the middle of a head


def played(actor: Actor, own: OwnPictures | None, scale: float) -> Group:
    """A cut-out takes the actor's place. A headshot is worn in its frame, like a mask."""
    if own is None:
        return actor.drawn(scale)
    if own.is_traced:
        figure = own.artwork(EYE_HEIGHT * actor.size * scale).front
        return figure.moved(actor.x * scale, actor.y * scale)
    outwards = -1 if actor.flipped else 1
    frame = IDENTITY.scaled(actor.size * scale).box(_MASK)
    mask = in_a_frame(own.front, frame, Role.SIGNAL).turned(outwards * _MASK_TILT)
    x, y = actor.head
    return group(actor.drawn(scale), mask.moved(x * scale, y * scale))
