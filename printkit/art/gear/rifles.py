"""Rifles and their kin."""

from collections.abc import Iterator

from printkit.art.figures.parts import Mark, Part
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, patch, repeated, ribs, rivets, seam, stripe
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, pistol_grip, plate, rod, scope, sporting_stock, trigger
from printkit.art.geometry import area, ellipse

RIFLES = Rack()


@RIFLES.add(
    Hold.LONG_GUN,
    fore_grip=(20, -5),
    muzzle=(38, -6),
    aliases="rifle carbine autogun autorifle m16 m4 ak-47",
)
def assault_rifle() -> Iterator[Part]:
    yield plate("M26 -6.8H36V-5.3H26Z", paints.STEEL)
    yield plate("M35 -7.1H38.4V-5H35Z", paints.BLACK, seam("M36.2 -6H38.4"))
    yield plate("M27.4 -4.8V-7L29.8 -12H31V-4.8ZM28.9 -7.4H30V-9.8Z", paints.GUNMETAL)
    yield plate(
        "M-2 -7.6H-16V1.8H-14.6L-5 -3H-2Z",
        paints.OLIVE,
        gleam("M-15 -6.8H-4", paints.OLIVE),
        seam("M-13.5 -2.4H-9.5", 0.6),
    )
    yield plate("M-15.6 -7.9H-17.2V2.1H-15.6Z", paints.BLACK)
    yield plate(
        "M8.4 -4H13Q13 3 16.2 7.6L12.2 10Q8.4 4 8.4 -4Z",
        paints.STEEL,
        seam("M10 -1Q10.4 4.5 12.8 8.2M11.6 -1Q12 4 14.3 7.3"),
    )
    yield from pistol_grip(paints.BLACK)
    yield plate(
        "M-1.4 -7.5L-.8 -12H2L11 -11.2 12.6 -7.5ZM1.4 -8.4H10.4L9.8 -9.9 1.6 -10.4Z", paints.BLACK
    )
    yield plate(
        "M-3.4 -7L-2 -8.2H14V-1.6L8 -1V-3.2H-3.4Z",
        paints.GUNMETAL,
        gleam("M-1.5 -7.5H13", paints.GUNMETAL, 0.5),
        patch("M6 -6.9H11.4V-5.4H6Z"),
        patch("M6.5 -6.5H9.5V-5.8H6.5Z", paints.STEEL, fine=True),
        seam("M-3.4 -4.9H14M.4 -4H2"),
        rivets((6, -4), (12.8, -3.8), (-2, -4)),
    )
    yield plate(
        "M14 -8.5L27.4 -7.8V-4.1L14 -3.2Z",
        paints.OLIVE,
        gleam("M15 -7.7L27 -7.2", paints.OLIVE, 0.45),
        ribs("M16 -6.3h.9", 5, (2.3, 0), 0.65),
        ribs("M15.6 -5V-3", 8, (1.5, 0), 0.2),
    )


@RIFLES.add(
    Hold.LONG_GUN,
    fore_grip=(19, -4),
    muzzle=(45, -6.4),
    aliases="sniper marksman-rifle long-las",
)
def sniper_rifle() -> Iterator[Part]:
    yield rod("M24.5 -3.4L36 -1.6", 1, paints.GUNMETAL)
    yield rod("M35.5 -1.7L37.5 -1.4", 1.5, paints.BLACK)
    yield plate(
        "M12 -7.5L42 -7.1V-5.6L12 -5.2Z", paints.GUNMETAL, gleam("M15 -6.8H41", paints.STEEL, 0.4)
    )
    yield plate("M41 -7.8H45.4V-4.9H41Z", paints.BLACK, ribs("M42.3 -7V-5.7", 2, (1.6, 0), 0.6))
    yield from scope(5.5, -8)
    yield plate("M8.6 -3H13.6V1.2L8.6 2Z", paints.BLACK, seam("M10.2 -2V1M12 -2V.7"))
    yield plate("M-1 -8H14V-5H-2.4Z", paints.GUNMETAL, patch("M6 -7.4H11V-6.2H6Z", paints.CHROME))
    yield from trigger()
    yield plate(
        "M26.5 -5.8H-16V3.6H-12L-9.5 1.6-4.2 4.4 1 5Q1.4 0 3 -2.8H15L25.5 -3.2Z"
        "M-3 -3Q-7.5 -3.6-7.5 -1.2Q-7 .6-3.8 1.6Q-2.4 -1-3 -3Z",
        paints.SAND,
        gleam("M-3 -5.1H25", paints.SAND, 0.45),
        ribs("M17 -4.4h1.2", 3, (2.8, 0), 0.55),
        rivets((6, -4), (13, -4), (-11, -2), (-1, 3)),
    )
    yield plate("M-14 -7.6H-6.5L-5.5 -4.6H-14ZM-15.6 -6.2H-17.6V4H-15.6Z", paints.BLACK)
    yield rod("M2.4 -6.8L1 -4.4", 0.8, paints.CHROME)
    yield disc((0.8, -4.1), 0.9, paints.BLACK)


@RIFLES.add(
    Hold.LONG_GUN,
    fore_grip=(19, -4),
    muzzle=(41, -6.4),
    aliases="bolt-action deer-rifle musket",
)
def hunting_rifle() -> Iterator[Part]:
    yield rod("M-12 3Q4 11 23 -3", 1.1, paints.SAND)
    yield plate("M38.5 -7L40 -8.4H40.6V-7Z", paints.BLACK)
    yield plate(
        "M0 -7.6H12L41 -7.1V-5.6L0 -4.5Z", paints.GUNMETAL, gleam("M13 -6.8H40", paints.STEEL, 0.4)
    )
    yield from scope(6, -7.6)
    yield from sporting_stock(paints.WALNUT.mixed(paints.ASH, 0.4), 28)
    yield plate("M24 -7.5H25.2V-2.9H24Z", paints.STEEL)
    yield rod("M8 -6.5H3.4L2.4 -4.4", 0.8, paints.CHROME)
    yield disc((2.3, -4.2), 0.8, paints.STEEL)


@RIFLES.add(
    Hold.LONG_GUN,
    fore_grip=(21, -4),
    muzzle=(42, -6.5),
    aliases="machinegun lmg m249 stubber",
)
def machine_gun() -> Iterator[Part]:
    yield rod("M32 -5L35 5.5H36.6M32 -5L29.6 5.5H28", 1.1, paints.GUNMETAL)
    yield plate("M24 -7.4H39V-5.7H24ZM24 -5.2H33.5V-3.8H24Z", paints.STEEL)
    yield plate("M38 -7.5L42.4 -8.1V-5L38 -5.6ZM32 -3.8V-7.4L33 -10.8H34V-3.8Z", paints.BLACK)
    yield rod("M18 -8L16.5 -12.4H14", 0.9, paints.STEEL)
    yield rod("M14 -12.4H9", 1.8, paints.BLACK)
    yield plate(
        "M-3 -8L-8 -6.4-16 -7.6H-17.4V2H-14.5Q-12 -2.6-3 -3.2Z",
        paints.BLACK,
        gleam("M-16 -6.5L-8 -5.4-4 -6.6", paints.BLACK),
    )
    yield from pistol_grip(paints.BLACK)
    yield plate(
        "M15 -8.6H28V-3.6L26 -2.4H15Z",
        paints.BLACK,
        Mark(repeated(ellipse((18, -6.9), 0.7), 5, (2.1, 0)), paints.STEEL),
        ribs("M18 -4.8V-3", 6, (1.5, 0)),
    )
    yield plate(
        "M-4 -8.4L-1 -10H13L16 -8.6V-3H-4Z",
        paints.GUNMETAL,
        gleam("M-1 -9.2H13", paints.GUNMETAL),
        seam("M-4 -7.8H16M-2 -5.6H6"),
        rivets((-2.4, -4.2), (1, -4.2), (6, -4.2)),
    )
    yield plate(
        "M8 -.6H17V7.4Q17 8.4 16 8.4H9Q8 8.4 8 7.4Z",
        paints.OLIVE,
        seam("M8 1.2H17"),
        stripe("M10.5 4.6H14.5", 0.9, paints.YELLOW),
    )
    for y in (-7.4, -6, -4.6, -3.2, -1.8):
        yield plate(
            f"M9.4 {y}h4.2l2.2 .65-2.2 .65h-4.2Z", paints.BRASS, patch(f"M11 {y}h.9v2h-.9Z")
        )


@RIFLES.add(
    Hold.LONG_GUN,
    fore_grip=(20, -3.5),
    muzzle=(36, -7),
    aliases="lasgun laser laser-rifle plasma-gun plasma-rifle pulse-rifle boltgun bolter",
)
def energy_rifle() -> Iterator[Part]:
    yield plate(
        "M-3 -9H-14L-16.5 -7V1.6H-13L-9 -2.8H-3Z",
        paints.GUNMETAL,
        seam("M-14 -9V1.6"),
        ribs("M-11.5 -7L-12.2 -5", 3, (1.8, 0), 0.6),
    )
    yield from pistol_grip(paints.BLACK)
    yield plate(
        "M9 -3H14.4L13.4 4.4H8.4Z",
        paints.BLACK,
        Mark(repeated(area("M10 -1H12.8V0H10Z"), 3, (-0.17, 1.6)), paints.GLASS),
    )
    yield plate(
        "M15 -9H31V-5H15Z",
        paints.GLASS,
        gleam("M17 -8H30", paints.WHITE),
        ribs("M19.4 -9V-5", 6, (1.9, 0), 0.6),
    )
    yield plate(
        "M30 -10.2H34L36.4 -8.6V-5.4L34 -3.8H30Z",
        paints.BRASS,
        seam("M34 -10.2V-3.8"),
        ribs("M31.2 -8.4h1.6", 3, (0, 1.4), 0.45),
    )
    yield plate("M14 -5.4H30.5L28 -2H14Z", paints.GUNMETAL, ribs("M18 -4.4L17.4 -2.6", 6, (1.7, 0)))
    yield plate(
        "M0 -10L1 -13H9L10 -12.4V-10Z", paints.BLACK, patch("M8.4 -12.4H10V-10.6H8.4Z", paints.RED)
    )
    yield plate(
        "M-5 -8.5L-3 -10.6H24L22.5 -9H17.6V-5L15 -2.8H-5Z",
        paints.SAND,
        gleam("M-2.5 -9.8H22", paints.SAND),
        patch("M-6 -5.8H18V-4.6H-6Z", paints.RED),
        ribs("M10 -8.6L10.7 -7", 4, (1.5, 0), 0.5),
        rivets((-3.4, -3.8), (7, -3.8), (14, -3.8), (-3, -8)),
    )
    yield disc((3, -7), 2, paints.GLASS, seam("M3 -7L4 -8.2"))
