"""Shotguns, and other things fired from the shoulder that are not rifles."""

from collections.abc import Iterator

from printkit.art.figures.parts import Mark, Part
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, patch, repeated, ribs, rivets, seam, stripe
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, pistol_grip, plate, rod, sporting_stock
from printkit.art.geometry import ellipse

LONG_GUNS = Rack()


@LONG_GUNS.add(
    Hold.LONG_GUN,
    fore_grip=(20, -3.5),
    muzzle=(37, -6.6),
    aliases="pump-action scattergun boomstick sawn-off",
)
def shotgun() -> Iterator[Part]:
    yield disc((35.6, -7.9), 0.55, paints.BRASS)
    yield plate("M10 -5.3H33Q34 -4.4 33 -3.4H10Z", paints.BLACK)
    yield plate("M10 -7.7H37V-5.4H10Z", paints.GUNMETAL, gleam("M13 -7H36", paints.STEEL, 0.5))
    yield plate("M30 -7.9H31.4V-3.2H30Z", paints.STEEL)
    yield from sporting_stock(paints.WALNUT, 6)
    yield plate(
        "M.4 -5.4Q1.6 -8 4.5 -8H13V-2.6H2.4Z",
        paints.GUNMETAL,
        gleam("M2.5 -6.8Q4 -7.6 12.5 -7.3", paints.GUNMETAL, 0.5),
        stripe("M7 -5.7H11", 1.7),
        patch("M7.8 -6.2H11.2V-5.2H7.8Z", paints.RED),
        patch("M6.8 -6.3H7.8V-5.1H6.8Z", paints.BRASS),
        rivets((3.6, -3.8), (6, -3.8)),
    )
    yield plate(
        "M15.5 -5.8H26.5Q27.5 -3.8 26.4 -1.9H15.6Q14.5 -3.8 15.5 -5.8Z",
        paints.WALNUT.lighter(0.12),
        ribs("M17 -5.2V-2.4", 7, (1.35, 0), 0.36),
    )


@LONG_GUNS.add(
    Hold.LONG_GUN,
    fore_grip=(20, -4),
    muzzle=(35, -7),
    aliases="automatic-shotgun combat-shotgun",
)
def auto_shotgun() -> Iterator[Part]:
    yield plate("M27 -8L28.4 -10.8H29.6V-8ZM-.5 -8.5V-10.8H1.6L3 -8.5Z", paints.BLACK)
    yield plate("M20 -8.2H33V-5.8H20ZM20 -5.4H30.5V-3.4H20Z", paints.STEEL)
    yield plate("M31.5 -8.8H35.4V-5.2H31.5Z", paints.BLACK, ribs("M32.7 -8V-6", 2, (1.4, 0), 0.5))
    yield plate(
        "M-2 -8L-16 -7V2H-13.5L-6 -3.2H-2ZM-13.5 -4.8V-1L-8 -4.8Z",
        paints.BLACK,
        gleam("M-15 -6.3L-4 -7.1", paints.BLACK),
    )
    yield plate("M-15.6 -7.4H-17.6V2.4H-15.6Z", paints.GUNMETAL, ribs("M-17.6 -6h1", 6, (0, 1.4)))
    yield from pistol_grip(paints.BLACK)
    yield disc(
        (12.4, 1),
        5.2,
        paints.GUNMETAL,
        Mark(ellipse((12.4, 1), 3.6).boundary.buffer(0.14), fine=True),
    )
    yield disc((12.4, 1), 1.5, paints.STEEL, seam("M11.6 1.5L13.2 .5"))
    yield plate(
        "M-3.6 -7.4L-2 -9H15V-3H-3.6Z",
        paints.GUNMETAL,
        gleam("M-1.5 -8.3H14", paints.GUNMETAL),
        stripe("M9 -6.2H13", 1.8),
        rivets((-2, -4.2), (8, -4)),
    )
    for x in (0, 1.7, 3.4, 5.1):
        yield plate(
            f"M{x} -7.6h1.4v4.2h-1.4Z", paints.RED, patch(f"M{x} -8h2v1.5h-2Z", paints.BRASS)
        )
    yield plate(
        "M15 -9H26.5L27.5 -7.5V-3.6L26 -2.4H15Z",
        paints.BLACK,
        Mark(repeated(ellipse((17.2, -7.2), 0.65), 5, (2, 0)), paints.STEEL),
        ribs("M17 -5V-3", 7, (1.4, 0)),
    )


@LONG_GUNS.add(
    Hold.LONG_GUN,
    fore_grip=(19, -3.5),
    muzzle=(30, -7),
    aliases="launcher",
)
def grenade_launcher() -> Iterator[Part]:
    yield plate("M16 -9V-14H18V-9Z", paints.STEEL, ribs("M16 -13h2", 3, (0, 1.1)))
    yield plate(
        "M8 -9.8H30V-4.2H8Z",
        paints.OLIVE,
        gleam("M10 -8.7H28", paints.OLIVE, 0.8),
        patch("M24.5 -10H26V-4H24.5Z", paints.YELLOW),
    )
    yield plate("M28.4 -10.3H30.6V-3.7H28.4Z", paints.GUNMETAL)
    yield from sporting_stock(paints.WALNUT, 23)
    yield plate(
        "M.4 -5.4Q3 -6 4.5 -10H9.5V-2.5H2.4Z",
        paints.GUNMETAL,
        rivets((7.6, -4.2), colour=paints.STEEL, radius=0.8),
        gleam("M3.5 -6.5L5 -9.2H9", paints.GUNMETAL),
    )


@LONG_GUNS.add(
    Hold.LONG_GUN,
    fore_grip=(16, -4),
    muzzle=(31, -6.4),
    aliases="bow harpoon spear-gun",
)
def crossbow() -> Iterator[Part]:
    yield rod("M16.2 -19.4L5 -6.2 16.2 8.4", 0.55, paints.WHITE)
    yield plate(
        "M16 -21.5Q17 -18 21 -16Q26 -12 26.4 -5.5Q26 1 21 5Q17 7 16 10.5L15.4 8.5Q16 6 19.5 3.6"
        "Q23.4 0 23.6 -5.5Q23.4 -11 19.5 -14.6Q16 -17 15.4 -19.5Z",
        paints.GUNMETAL,
        gleam("M19 -16.2Q24 -13 25.2 -7", paints.GUNMETAL),
    )
    yield from sporting_stock(paints.WALNUT, 27)
    yield plate("M6.5 -6.4L5.5 -8.6H9.5L11.5 -6.4Z", paints.RED)
    yield rod("M5.5 -6.4H28", 0.9, paints.ASH)
    yield plate("M27 -8L32 -6.4 27 -4.8 28 -6.4Z", paints.CHROME)
    yield plate("M23 -5.6H26V-2.4H23ZM1.5 -5L2.5 -7.6H5.5V-5Z", paints.STEEL, rivets((24.5, -4)))
