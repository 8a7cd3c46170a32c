"""Machines that take both arms, or a tripod."""

from collections.abc import Iterator

from printkit.art.figures.parts import Mark, Part
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, patch, repeated, ribs, rivets, seam, stripe
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, flame, pistol_grip, plate, rod
from printkit.art.geometry import IDENTITY, area, union

HEAVY = Rack()


@HEAVY.add(Hold.HEAVY, fore_grip=(14, -9), aliases="chainsword saw")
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
        paints.CHROME,
        shadow=0,
    )
    yield Part(
        bar,
        paints.GUNMETAL,
        (
            Mark(bar.buffer(-0.9), paints.CHROME),
            stripe("M27 3.4H38", 1.2, paints.ORANGE),
            rivets((46, 3.4), (43.5, 3.4), radius=0.45),
        ),
        shadow=0,
    )
    yield rod("M18.5 -2L21 -8 20.2 -10", 1.5, paints.BLACK)
    yield plate(
        "M7 -2.6L-2.5 -1Q-5.5 0-5.5 4V6.4Q-5.5 8 -3.5 8H7ZM4.5 .8L-1.5 1.6Q-3 2-3 5.6H4.5Z",
        paints.BLACK,
        gleam("M4 -1.5L-2.5 -.2Q-4.5 .5-4.6 3", paints.BLACK),
    )
    yield plate(
        "M4.5 0Q5 -5.5 9 -5.5H16Q19.5 -5 20 -1V4H4.5Z",
        paints.STEEL,
        ribs("M7.4 -3.6L6.6 -1.4", 4, (1.3, 0), 0.5),
    )
    yield plate(
        "M4 -.4H20.5L23.5 2V6.5L21 9H6Q4 9 4 7Z",
        paints.ORANGE,
        gleam("M5 .6H20", paints.ORANGE),
        rivets((20.8, 3), (20.8, 5.8), radius=0.6),
    )
    yield disc(
        (9.6, 4.2),
        3.2,
        paints.BLACK,
        Mark(repeated(area("M7 2.2h5.2v.5h-5.2Z"), 4, (0, 1.15)), paints.STEEL),
    )
    yield rod(
        "M16.5 8.4Q17 -2 15.8 -7Q15 -10.4 12.4 -8.6L11.8 -5.6",
        1.9,
        paints.BLACK,
        gleam("M16.8 5Q17 -3 15.8 -7.5", paints.BLACK, 0.5),
    )


@HEAVY.add(
    Hold.LONG_GUN,
    fore_grip=(21, 0),
    muzzle=(36, -6),
    aliases="flame-thrower flamer blowtorch",
)
def flamethrower() -> Iterator[Part]:
    yield flame((37, -5.4), 11, lean=72)
    yield rod("M-9 -4Q-12 9-2 9.5Q6 10 9 5", 1.6, paints.BLACK, ribs("M-7 7v4", 8, (1.6, 0), 0.2))
    yield rod("M24 -3.4H33Q36 -2.8 37 -4.2", 0.9, paints.BRASS)
    yield plate("M-12 -7.4H27V-4H-12Z", paints.GUNMETAL, gleam("M-11 -6.7H22", paints.GUNMETAL))
    yield plate("M-13 -8.4H-10.8V-1.5H-13Z", paints.BLACK)
    yield from pistol_grip(paints.WALNUT)
    yield plate(
        "M19.4 -4H23L22.6 4Q21 4.8 19.2 4Z", paints.WALNUT, ribs("M19.4 -1h3.4", 4, (0, 1.2), 0.2)
    )
    yield plate("M11.6 -4.5H14.4V-1H11.6Z", paints.BRASS)
    yield plate(
        "M8.6 2Q8.6 -2 13 -2T17.4 2V9.5Q17.4 11.5 15 11.5H11Q8.6 11.5 8.6 9.5Z",
        paints.RED,
        gleam("M15.6 0Q16.4 4 16 10", paints.RED, 0.8),
        patch("M12.8 2.4L15.4 7H10.2Z", paints.YELLOW),
        seam("M12.8 4V5.4M12.8 6.2v.05M8.6 9H17.4", 0.35),
    )
    yield plate(
        "M-3 -8.2H8V-3.2H-3Z",
        paints.STEEL,
        seam("M-1.6 -8.2v5M6.6 -8.2v5"),
        rivets((2.5, -5.6), radius=0.6),
    )
    yield plate("M11.4 -9H12.6V-7H11.4Z", paints.BRASS)
    yield disc((12, -10.6), 2.1, paints.WHITE, stripe("M12 -10.6L13 -11.7", 0.4, paints.RED))
    yield plate(
        "M23 -8.4H32L35.6 -9.2V-2.8L32 -3.6H23Z",
        paints.STEEL,
        patch("M32 -10H36V-2H32Z", paints.BLACK),
        ribs("M24.8 -7h0", 4, (1.8, 0), 0.9),
        ribs("M25.7 -5.2h0", 3, (1.8, 0), 0.9),
    )


def _tripod(hub: float, ground: float) -> Iterator[Part]:
    """Under the minigun, with its legs meeting at the height `hub`."""
    foot, knee = ground - 2, (hub + ground) / 2
    yield rod(f"M22 {hub}L25 {foot}", 3, paints.OLIVE.darker())
    yield rod(f"M11 {knee}L22 {knee - 2} 34 {knee}", 1.3, paints.STEEL)
    yield rod(f"M21 {hub}L1 {foot}M23 {hub}L45 {foot}", 3.4, paints.OLIVE)
    yield plate("".join(f"M{x} {ground}l1.5 -3h5.5l1.5 3Z" for x in (-3.5, 20.6, 41)), paints.BLACK)
    yield plate(f"M20 8H24V{knee}H20Z", paints.STEEL, gleam(f"M23 12V{knee}", paints.CHROME))
    yield plate(
        f"M17 {hub - 3}h10l1 6h-12Z", paints.OLIVE, rivets((19, hub), (25, hub), radius=0.6)
    )


def _minigun() -> Iterator[Part]:
    yield plate(
        "M32 -6H68V4H32Z",
        paints.STEEL,
        stripe("M32 -2.7H69M32 .7H69", 0.8),
        gleam("M36 -4.9H67M36 -1.4H67M36 2H67", paints.CHROME, 0.8),
    )
    yield plate(
        "M47 -7H49.6V5H47ZM61 -7H66.4V5H61Z",
        paints.BLACK,
        gleam("M65.2 -6V4M48.8 -6V4", paints.BLACK),
    )
    yield rod("M8 -5H0V5H8", 1.3, paints.STEEL)
    yield rod("M0 -3.4V3.4", 3.2, paints.WALNUT)
    yield rod("M31 -8V-11", 1, paints.STEEL)
    yield disc((31, -12.4), 2.2, paints.GLASS, seam("M28 -12.4h6M31 -15v6", 0.3))
    yield plate(
        "M10 -8L11.4 -12.4H23L25 -8Z", paints.BLACK, ribs("M13.4 -11.4v2", 6, (1.7, 0), 0.5)
    )
    yield plate(
        "M5.5 -6.4L8 -8.8H29L37 -7V5L29 6.8H8L5.5 4.4Z",
        paints.GUNMETAL,
        gleam("M8 -7.4H29L36 -5.8", paints.GUNMETAL, 1),
        seam("M29 -9V7M8.4 -9V7", 0.3),
        ribs("M31 -4h3.6", 4, (0, 2), 0.7),
        rivets((26.6, -5.4), (20, -5.4), colour=paints.STEEL, radius=0.5),
    )
    yield plate("M19.4 1Q23.4 -4.4 27.4 1L25 13H19Z", paints.OLIVE, rivets((23.4, 1.4), radius=1.1))
    for link in range(8):
        shell = plate("M0 0H5.6L8.4 1 5.6 2H0Z", paints.BRASS, patch("M2 0H3V2H2Z"))
        yield shell.placed(IDENTITY.moved(10.5 - 0.13 * link**2, 2 * link - 4.4))
    yield plate(
        "M0 11H15V20.5H0Z",
        paints.OLIVE,
        seam("M0 13.4H15", 0.4),
        stripe("M3.6 17H11.4", 1.4, paints.YELLOW),
    )


def _minigun_set_low() -> Iterator[Part]:
    yield from _tripod(hub=16, ground=30)
    yield from _minigun()


@HEAVY.add(
    Hold.MOUNTED,
    muzzle=(68, -1),
    aliases="minigun gatling turret mounted-gun autocannon",
    on_card=_minigun_set_low,
)
def fixed_weapon() -> Iterator[Part]:
    yield from _tripod(hub=25, ground=58)
    yield from _minigun()
