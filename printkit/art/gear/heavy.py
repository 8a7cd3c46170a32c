"""Machines that take both arms, or a tripod."""

from collections.abc import Iterator

from printkit.art.figures.parts import Mark, Part
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import (
    BLACK,
    BRASS,
    CHROME,
    GUNMETAL,
    OLIVE,
    ORANGE,
    RED,
    STEEL,
    WALNUT,
    WHITE,
    YELLOW,
    disc,
    flame,
    gleam,
    patch,
    pistol_grip,
    plate,
    repeated,
    ribs,
    rivets,
    rod,
    seam,
    stripe,
)
from printkit.art.geometry import IDENTITY, area, union

HEAVY = Rack()


@HEAVY.add(Hold.HEAVY, fore_grip=(14, -9), aliases="chainsword chain-saw")
def chainsaw() -> Iterator[Part]:
    bar = area("M18 -.4L46 .2A3.2 3.2 0 0 1 46 6.6L18 7.2Z")
    teeth = area("M0 0L.3 -1.5 2 0Z")
    yield Part(
        union(
            [
                repeated(IDENTITY.moved(22, -0.2).apply(teeth), 9, (2.8, 0.06)),
                repeated(IDENTITY.turned(180).moved(24, 7).apply(teeth), 9, (2.8, -0.06)),
                *(
                    IDENTITY.moved(-1, -3).turned(a).moved(46, 3.4).apply(teeth)
                    for a in (40, 90, 140)
                ),
            ]
        ),
        CHROME,
        shadow=0,
    )
    yield Part(
        bar,
        GUNMETAL,
        (
            Mark(bar.buffer(-0.9), CHROME),
            stripe("M27 3.4H38", 1.2, ORANGE),
            rivets((46, 3.4), (43.5, 3.4), radius=0.45),
        ),
        shadow=0,
    )
    yield rod("M18.5 -2L21 -8 20.2 -10", 1.5, BLACK)
    yield plate(
        "M7 -2.6L-2.5 -1Q-5.5 0-5.5 4V6.4Q-5.5 8 -3.5 8H7ZM4.5 .8L-1.5 1.6Q-3 2-3 5.6H4.5Z",
        BLACK,
        gleam("M4 -1.5L-2.5 -.2Q-4.5 .5-4.6 3", BLACK),
    )
    yield plate(
        "M4.5 0Q5 -5.5 9 -5.5H16Q19.5 -5 20 -1V4H4.5Z",
        WHITE,
        ribs("M7.4 -3.6L6.6 -1.4", 4, (1.3, 0), 0.5),
    )
    yield plate(
        "M4 -.4H20.5L23.5 2V6.5L21 9H6Q4 9 4 7Z",
        ORANGE,
        gleam("M5 .6H20", ORANGE),
        rivets((20.8, 3), (20.8, 5.8), radius=0.6),
    )
    yield disc(
        (9.6, 4.2), 3.2, BLACK, Mark(repeated(area("M7 2.2h5.2v.5h-5.2Z"), 4, (0, 1.15)), STEEL)
    )
    yield rod(
        "M16.5 8.4Q17 -2 15.8 -7Q15 -10.4 12.4 -8.6L11.8 -5.6",
        1.9,
        BLACK,
        gleam("M16.8 5Q17 -3 15.8 -7.5", BLACK, 0.5),
    )


@HEAVY.add(
    Hold.LONG_GUN,
    fore_grip=(21, 0),
    muzzle=(36, -6),
    butt=(-12, -4),
    aliases="flame-thrower flamer blowtorch",
)
def flamethrower() -> Iterator[Part]:
    yield flame((37, -5.4), 11, lean=72)
    yield rod("M-9 -4Q-12 9-2 9.5Q6 10 9 5", 1.6, BLACK, ribs("M-7 7v4", 8, (1.6, 0), 0.2))
    yield rod("M24 -3.4H33Q36 -2.8 37 -4.2", 0.9, BRASS)
    yield plate("M-12 -7.4H27V-4H-12Z", GUNMETAL, gleam("M-11 -6.7H22", GUNMETAL))
    yield plate("M-13 -8.4H-10.8V-1.5H-13Z", BLACK)
    yield from pistol_grip(WALNUT)
    yield plate("M19.4 -4H23L22.6 4Q21 4.8 19.2 4Z", WALNUT, ribs("M19.4 -1h3.4", 4, (0, 1.2), 0.2))
    yield plate("M11.6 -4.5H14.4V-1H11.6Z", BRASS)
    yield plate(
        "M8.6 2Q8.6 -2 13 -2T17.4 2V9.5Q17.4 11.5 15 11.5H11Q8.6 11.5 8.6 9.5Z",
        RED,
        gleam("M15.6 0Q16.4 4 16 10", RED, 0.8),
        patch("M12.8 2.4L15.4 7H10.2Z", YELLOW),
        seam("M12.8 4V5.4M12.8 6.2v.05M8.6 9H17.4", 0.35),
    )
    yield plate(
        "M-3 -8.2H8V-3.2H-3Z",
        STEEL,
        seam("M-1.6 -8.2v5M6.6 -8.2v5"),
        rivets((2.5, -5.6), radius=0.6),
    )
    yield plate("M11.4 -9H12.6V-7H11.4Z", BRASS)
    yield disc((12, -10.6), 2.1, WHITE, stripe("M12 -10.6L13 -11.7", 0.4, RED))
    yield plate(
        "M23 -8.4H32L35.6 -9.2V-2.8L32 -3.6H23Z",
        STEEL,
        patch("M32 -10H36V-2H32Z", BLACK),
        ribs("M24.8 -7h0", 4, (1.8, 0), 0.9),
        ribs("M25.7 -5.2h0", 3, (1.8, 0), 0.9),
    )


@HEAVY.add(Hold.MOUNTED, muzzle=(62, -1), aliases="minigun gatling turret mounted-gun autocannon")
def fixed_weapon() -> Iterator[Part]:
    yield rod("M20 26L23 56", 2.6, OLIVE.darker())
    yield rod("M8 42L20 37 34 42", 1.3, STEEL)
    yield rod("M19 25L-1 56M21 25L45 56", 3, OLIVE, gleam("M23 27L44 54", OLIVE))
    yield plate(
        "M-5 58L-3.5 55H2L3 58ZM41 58L42 55H47.5L49 58ZM19.5 58L20.5 55H25.5L26.5 58Z", BLACK
    )
    yield plate("M18.2 8H21.8V38H18.2Z", STEEL, gleam("M20.8 12V36", CHROME))
    yield plate("M15.5 22H24.5L25.5 28H14.5Z", OLIVE, rivets((17, 25.4), (23, 25.4), radius=0.6))
    yield plate(
        "M30 -5H61V3H30Z",
        STEEL,
        stripe("M30 -2.3H62M30 .3H62", 0.7),
        gleam("M31 -4H60M31 -1.2H60", CHROME),
    )
    yield plate("M42 -5.8H44.4V3.8H42ZM56 -5.8H60.5V3.8H56Z", BLACK, gleam("M59.4 -5V3", BLACK))
    yield rod("M8 -4.4H0V4.4H8", 1.2, STEEL)
    yield rod("M0 -3.2V3.2", 3, WALNUT)
    yield plate("M11 -7L12 -11H23L25 -7Z", BLACK, ribs("M14 -10v2.4", 6, (1.5, 0), 0.4))
    yield plate(
        "M6 -5.5L8 -7.4H27L33 -5.8V3.8L27 5.6H8L6 3.8Z",
        GUNMETAL,
        gleam("M8 -6.2H27L32 -4.8", GUNMETAL, 0.9),
        seam("M27 -7.4V5.6M30 -6.5V4.6M8.5 -7.4V5.6", 0.3),
    )
    yield plate("M18 1Q21.5 -3 25 1L23.5 13H16.5Z", OLIVE, rivets((21.5, 1.6), radius=1))
    yield plate(
        "M1 15H15V26H1Z", OLIVE, seam("M1 17.5H15", 0.4), stripe("M4.5 21.6H11.5", 1.4, YELLOW)
    )
    for n in range(9):
        x, y = 10 - 0.075 * n**2, -2.5 + 1.95 * n
        yield plate(
            f"M{x:.2f} {y:.2f}h5l2.4 .9-2.4 .9h-5Z", BRASS, patch(f"M{x + 2:.2f} {y:.2f}h1v2h-1Z")
        )
