"""Buildings, vehicles and machines to stand behind the actors, in figure units."""

from collections.abc import Mapping

from printkit.art.buildings import pen
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.frontage import frontage
from printkit.art.buildings.spec import Form
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import union
from printkit.art.scenes.staging import Prop
from printkit.i18n import N_, gettext
from printkit.theme import Theme

_HULL, _BREW = Pigment.of("#e9ecea"), Pigment.of("#a9d36a")
_Choices = Mapping[str, object]


def _shop(sign: str, walls: str, colour: str, trim: str, front: str) -> tuple[_Choices, _Choices]:
    finish = {"sign": sign, "walls": walls, "colour": colour, "trim": trim}
    form = {"width": 7.5, "depth": 4, "storey_height": 3.2}
    return form, {**finish, "ground": {"front": front.split()}}


_FRONTS: dict[str, tuple[_Choices, _Choices]] = {
    "mall": _shop(
        N_("SPIRE MALL"), "render", "cream", "red", "shop-window double-doors shop-window"
    ),
    "ward": _shop(
        N_("HOSPITAL"), "concrete", "white", "teal", "double-doors first-aid wide-window"
    ),
    "depot": _shop(N_("DEPOT 9"), "metal", "zinc", "orange", "shutter door barred-window"),
    "post": _shop(N_("STILL ALIVE"), "brick", "rose", "green", "barred-window steel-door window"),
    "bus": ({"shape": "bus"}, {"colour": "red", "sign": N_("LAST STOP")}),
    "school-bus": ({"shape": "bus"}, {"colour": "sky", "sign": N_("ORPHANAGE")}),
    "car": ({"shape": "car"}, {"colour": "teal"}),
    "barricade": ({"shape": "barricade"}, {}),
    "crate": ({"shape": "crate"}, {}),
}


def front(name: str, left: float, metre: float, theme: Theme) -> Prop:
    """The fewer units to the `metre`, the farther off it seems."""
    form, facade = _FRONTS[name]
    if "sign" in facade:
        facade = {**facade, "sign": gettext(str(facade["sign"]))}
    art = frontage(Form.model_validate(form), Facade.model_validate(facade), name, theme, metre)
    return landmark(art, left)


def landmark(drawing: Group, x: float, y: float = 0, size: float = 1) -> Prop:
    return Prop(lambda mm: pen.printable(drawing.scaled(mm)), (x, y), size)


def rocket() -> Group:
    hull = pen.shape("M-15 14 C-24 50 -20 92 0 122 C20 92 24 50 15 14 Z")
    fins = pen.paired(pen.shape("M17 52 C32 42 37 22 35 0 L28 0 C27 12 22 18 14 20 Z"))
    return group(
        pen.raised(pen.shape("M-9 15 L-13 4 H13 L9 15 Z"), pen.IRON, 2, 1),
        pen.raised(fins, pen.RED, 3, 1),
        pen.raised(hull, _HULL, 8, 1),
        pen.inked(hull & pen.span(60, 98, 130), pen.RED, 1),
        pen.inked(hull & pen.span(60, 28, 36), pen.BLUE, 1),
        (pen.inked(pen.disc(0, height, 6), pen.GLASS, 1.4) for height in (58, 78)),
    )


def gantry() -> Group:
    """To the right of a rocket."""
    struts = "M42 0" + " l16 13 l-16 13" * 4 + " H58 V0 M42 0 V104 M42 78 H16"
    return pen.rod(pen.trace(struts), pen.RED, 1.2)


def saucer() -> Group:
    legs = pen.paired(pen.trace("M30 62 L52 1 M44 1 H60"))
    return group(
        pen.flat(pen.shape("M-16 60 L-34 0 H34 L16 60 Z"), Role.PAPER),
        pen.rod(legs, pen.STEEL, 2),
        pen.raised(pen.disc(0, 86, 30, 26), _BREW, 6, 1),
        pen.raised(pen.shape("M-76 72 Q0 108 76 72 Q0 40 -76 72 Z"), pen.STEEL, 9, 1),
        (pen.inked(pen.disc(x, 73, 3.4), pen.RED, 1) for x in range(-48, 49, 16)),
    )


def vat(*, broken: bool) -> Group:
    """A specimen's tank: full, or with its specimen gone."""
    shards = pen.shape("M-20 14 V62 L-11 40 L-4 52 L5 30 L12 48 L20 36 V14 Z")
    glass = union([shards, pen.shape("M-20 100 V84 L-8 94 L4 80 L20 96 V100 Z")])
    bubbles = ((-8, 30, 3), (6, 46, 4), (-4, 62, 2.4), (9, 74, 2))
    brew = group(
        pen.raised(pen.span(40, 14, 88), _BREW, 7, 1),
        (pen.inked(pen.disc(*bubble), pen.WHITE, 0.7) for bubble in bubbles),
    )
    return group(
        pen.rod(pen.trace("M0 108 V140"), pen.STEEL, 5),
        pen.inked(glass if broken else pen.span(40, 14, 100), pen.GLASS, 1),
        group() if broken else brew,
        pen.raised(pen.span(48, 0, 15, 2) | pen.span(48, 99, 111, 2), pen.STEEL, 3, 1),
    )


def locker() -> Group:
    """With its door swung open to the right."""
    slots = pen.levels((88, 93, 98), 36, 50)
    return group(
        pen.raised(pen.span(60, 0, 116), pen.BLUE.lighter(0.3), 3, 1.1),
        pen.recess(pen.span(50, 5, 111), pen.IRON, 6, 1.1),
        pen.raised(pen.shape("M27 5 L58 -1 V117 L27 111 Z"), pen.BLUE.lighter(0.45), 3, 1.1),
        pen.stroke(slots, Role.INK, 1.4),
        pen.inked(pen.rect(50, 50, 54, 64, 1), pen.YELLOW, 0.9),
    )


def rooftop(left: float, right: float) -> Group:
    """The last floor of a tower, below a deck that is 22 units up."""
    panes = pen.repeated(pen.rect(0, -4, 16, 12), pen.steps(left + 6, right - 16, 22))
    return group(
        pen.inked(pen.rect(left, -10, right, 18), pen.STONE, 1),
        pen.inked(panes, pen.GLASS, 0.8),
        pen.raised(pen.rect(left - 3, 16, right + 3, 22), pen.STEEL, 2, 1),
    )
