"""Things to hit with."""

from collections.abc import Iterator

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Mark, Part, inked
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, grain, patch, repeated, ribs, rivets, seam
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, plate, rod
from printkit.art.geometry import area, ellipse

MELEE = Rack()


@MELEE.add(Hold.ONE_HANDED, aliases="frying-pan pan skillet improvised")
def whatever() -> Iterator[Part]:
    yield plate("M6 -1H12L15 -2.4V2.4L12 1H6Z", paints.STEEL)
    yield plate(
        "M-4 -1.9L7.5 -1.4V1.4L-4 1.9C-7 1.9-7 -1.9-4 -1.9Z"
        "M-4.8 0a.7 .7 0 0 0 1.4 0a.7 .7 0 0 0-1.4 0Z",
        paints.RED,
        gleam("M-3 -1.1L7 -.8", paints.RED),
    )
    yield disc(
        (22.5, 0),
        9.2,
        paints.GUNMETAL,
        Mark(ellipse((22.5, 0), 8.1), paints.BLACK),
        Mark(ellipse((22.1, 0.4), 6.5), paints.GUNMETAL),
        inked("M22 -4.8Q26.5 -4.4 27.4 0M22.5 -3Q25 -2.6 25.6 -.4", 0.6, paints.STEEL),
        inked("M18.5 2Q20 2.4 20.4 4.2M20 1.4L21.4 2.6", 0.3, fine=True),
        rivets((15.1, -1.1), (15.1, 1.1), colour=paints.STEEL, radius=0.4),
    )


@MELEE.add(Hold.ONE_HANDED, aliases="pry-bar jemmy tyre-iron tire-iron")
def crowbar() -> Iterator[Part]:
    yield plate(
        "M-6 -1.2H27C35 -1.2 36 7 30.5 9.4L25 10.8 27.2 9 24.6 8.9 29.5 7.2"
        "C32.6 5.6 32 1.2 27 1.2H-6.4L-12 -1.6-11.6 -2.6Z",
        paints.RED,
        patch("M-13 -4H-7.4L-8.6 2H-13ZM23 7L29 6 30.6 11H23Z", paints.STEEL),
        gleam("M-5 -.5H27Q32 -.4 33.2 4", paints.RED, 0.55),
        patch("M14 .2l2.4 -.4 .8 .7-2 .3ZM21 -.2h1.3l-.4 .7Z", paints.STEEL, fine=True),
    )


@MELEE.add(Hold.TWO_HANDED, fore_grip=(7, 0), aliases="baseball-bat cricket-bat club")
def bat() -> Iterator[Part]:
    yield plate(
        "M-4 -1.2H9C18 -1.3 24 -3 39 -3C43 -3 43 3 39 3C24 3 18 1.3 9 1.2H-4Z",
        paints.ASH,
        patch("M-5 -2H11V2H-5Z", paints.WHITE),
        ribs("M-3 -1.4L-2 1.4", 9, (1.55, 0), 0.2),
        gleam("M18 -1Q28 -2.2 40 -2", paints.ASH),
        grain("M15 .2Q21 0 25 .6M32 -.4H41M33 1H39", paints.ASH),
        patch("M27 -4h1.6v8h-1.6ZM29.4 -4h.7v8h-.7Z", paints.RED),
    )
    yield rod("M-4.6 -1.2V1.2", 1.8, paints.ASH)


def _haft(length: float, colour: Pigment) -> Part:
    return rod(
        f"M-5 0H{length}",
        2.4,
        colour,
        gleam(f"M-3 -.5H{length}", colour, 0.5),
        grain("M5 .3H14M17 .1H25", colour),
    )


@MELEE.add(Hold.TWO_HANDED, fore_grip=(12, 0), aliases="fire-axe ax hatchet")
def axe() -> Iterator[Part]:
    yield plate(
        "M-6.5 -.4Q0 -1.4 8 -1.5T36.5 -1.3V1.3Q18 1.4 8 1T-5 2.8Q-6.6 2-6.5 -.4Z",
        paints.ASH,
        gleam("M-4 -.2Q8 -1 29 -.6", paints.ASH, 0.45),
        grain("M2 .2Q10 -.2 16 .3M19 .1H27", paints.ASH),
    )
    yield plate(
        "M29.6 -2.4Q31 -6 31.4 -10.5Q34.4 -6 35 -2.4V2.4Q35.4 7 38 10.6"
        "Q32 13.4 26 10.2Q29.4 7 29.6 2.4Z",
        paints.RED,
        patch("M25 7.4Q32 10.6 39 7.6V14H25Z", paints.CHROME),
        gleam("M32.4 -6.5Q34.2 -2 34.2 5", paints.RED),
        seam("M29.6 -2.4H35M29.6 2.4H35"),
    )


@MELEE.add(Hold.ONE_HANDED, aliases="cleaver")
def machete() -> Iterator[Part]:
    yield plate(
        "M4 -1.6L26 -2 33 -3.8Q32.5 3.6 24 4Q14 3 4 1.6Z",
        paints.STEEL,
        patch("M6 .9L24 2.5Q30.5 2 33 -3.8L35 5H6Z", paints.CHROME),
        seam("M7 -.7L21 -.8", 0.3),
        patch("M17 4L17.8 2.4 18.6 4Z"),
    )
    yield plate(
        "M5 -1.9H-4Q-6 -1.6-5.8 1L-5 3Q-3.6 3-3 1.5Q0 2.2 3 1.5L5 2.6Z",
        paints.BLACK,
        rivets((-3.6, 0), (0, 0), (3.2, 0), colour=paints.BRASS, radius=0.45),
    )


@MELEE.add(Hold.ONE_HANDED, aliases="dagger bayonet shiv blade")
def knife() -> Iterator[Part]:
    yield plate(
        "M4 -1.7H13Q15.5 -.4 19.5 -.9Q17 2.3 12 2.3H4Z",
        paints.STEEL,
        patch("M5.5 1H12Q16 1 19.5 -.9V3H5.5Z", paints.CHROME),
        seam("M6 -.5H12", 0.4),
    )
    yield plate(
        "M4 -1.4Q0 -2-4 -1.4V1.4Q0 2 4 1.4Z", paints.WALNUT, ribs("M-2.6 -2V2", 5, (1.3, 0), 0.22)
    )
    yield rod("M4.2 -2.5V2.9M-4.3 -1.1V1.1", 1.1, paints.BRASS)


@MELEE.add(Hold.TWO_HANDED, fore_grip=(12, 0), aliases="hammer sledge mallet")
def sledgehammer() -> Iterator[Part]:
    yield _haft(37, paints.ASH)
    yield rod("M26 0H30", 3, paints.RED)
    yield plate(
        "M30.4 -7.4H35.6L36.8 -5.8V5.8L35.6 7.4H30.4L29.2 5.8V-5.8Z",
        paints.GUNMETAL,
        patch("M29 -8H37V-5H29ZM29 5H37V8H29Z", paints.STEEL),
        seam("M29 -5H37M29 5H37M31 -5V5M35 -5V5"),
        gleam("M35.9 -4.5V4.5", paints.STEEL),
    )


@MELEE.add(Hold.TWO_HANDED, fore_grip=(13, 0), aliases="spade entrenching-tool")
def shovel() -> Iterator[Part]:
    yield _haft(28, paints.ASH)
    yield rod("M-11 -3Q-6.5 -3.4-4.5 0Q-6.5 3.4-11 3", 1.3, paints.GUNMETAL)
    yield rod("M-11 -3V3", 1.9, paints.ASH)
    yield plate(
        "M29 -5.8H37Q43 -5 45.5 0Q43 5 37 5.8H29Z",
        paints.STEEL,
        patch("M28 0H46V7H28Z", paints.STEEL.darker(0.12)),
        gleam("M31 -4.7H37Q41.5 -4 43.8 -1", paints.CHROME),
        seam("M30.2 -5.8V5.8"),
    )
    yield plate(
        "M23 -1.5H31L38 0 31 1.5H23Z",
        paints.GUNMETAL,
        rivets((24.6, 0), (27, 0), colour=paints.CHROME),
    )


@MELEE.add(Hold.TWO_HANDED, fore_grip=(12, 0), aliases="lobo lobotomiser")
def lobotomizer() -> Iterator[Part]:
    head = (
        "M30 -2Q29.5 -5.5 26 -8Q33 -12.5 40.5 -8L38.5 -4.6Q43 -3.6 45.5 0Q43 3.6 38.5 4.6"
        "L40.5 8Q33 12.5 26 8Q29.5 5.5 30 2Z"
    )
    yield _haft(30, paints.OLIVE)
    yield rod("M-5 0H4", 2.9, paints.BLACK, ribs("M-4.5 -1.5l.8 3", 7, (1.3, 0), 0.2))
    yield plate(
        head,
        paints.CHROME,
        Mark(
            area("M25 -5.6Q33 -11 38 -6.8L36 -3.6Q41 -2.6 43 0Q41 2.6 36 3.6L38 6.8Q33 11 25 5.6Z"),
            paints.GUNMETAL,
        ),
    )
    yield plate("M23 -1.6H31L39 0 31 1.6H23Z", paints.STEEL, rivets((24.8, 0), (27.4, 0), (30, 0)))


@MELEE.add(Hold.ONE_HANDED, aliases="katana sabre saber cutlass")
def sword() -> Iterator[Part]:
    yield plate(
        "M5 -2L34 -1.6 39.5 0 34 1.6 5 2Z",
        paints.CHROME,
        patch("M5 0H40V3H5Z", paints.STEEL),
        seam("M6 0H28", 0.35),
    )
    yield rod("M-4 0H4", 2.4, paints.WALNUT, ribs("M-3.4 -1.2l.8 2.4", 6, (1.25, 0), 0.2))
    yield plate(
        "M3.8 -1.5Q4 -4 5.4 -5.8L6.8 -5Q5.4 -2.5 6.4 0Q5.4 2.5 6.8 5L5.4 5.8Q4 4 3.8 1.5Z",
        paints.BRASS,
    )
    yield disc((-5.4, 0), 1.9, paints.BRASS, rivets((-5.4, 0), radius=0.5))


@MELEE.add(Hold.ONE_HANDED, aliases="nightstick truncheon tonfa")
def baton() -> Iterator[Part]:
    yield rod("M6 0V-6", 2.1, paints.BLACK, ribs("M5 -2.4h2", 4, (0, 1), 0.2))
    yield rod("M5.2 -6.8H6.8", 1.5, paints.GUNMETAL)
    yield rod(
        "M-5 0H26",
        2.6,
        paints.BLACK,
        gleam("M8 -.5H26", paints.GUNMETAL),
        ribs("M-4 -1.3v2.6", 7, (1.1, 0), 0.25),
    )
    yield plate("M4.4 -1.6H7.6V1.6H4.4Z", paints.STEEL, rivets((6, 0)))


@MELEE.add(Hold.ONE_HANDED, aliases="mace shock-maul stun-baton cattle-prod")
def maul() -> Iterator[Part]:
    yield rod("M-4 0H18", 2.3, paints.GUNMETAL, gleam("M6 -.4H17", paints.GUNMETAL))
    yield rod("M-4 0H3.5", 2.8, paints.BLACK, ribs("M-3.5 -1.4v2.8", 7, (1.1, 0), 0.25))
    yield rod("M5 -2V2M-5.2 -1.2V1.2", 1.3, paints.BRASS)
    yield plate(
        "M17 -2L19.5 -4.8H27L29 -2 31.5 0 29 2 27 4.8H19.5L17 2Z",
        paints.STEEL,
        rivets((20.6, -3.6), (26, -3.6), (20.6, 3.6), (26, 3.6)),
    )
    yield plate(
        "M17 -2.2H28.5V2.2H17Z",
        paints.GLASS,
        gleam("M18 -1H28", paints.WHITE),
        ribs("M19 -2.2v4.4", 5, (1.9, 0), 0.6),
    )
    yield plate("M15 -1.8L17.4 -2.8V2.8L15 1.8Z", paints.BRASS)


@MELEE.add(Hold.SHIELD, aliases="shield")
def riot_shield() -> Iterator[Part]:
    face = (
        "M-11 -22Q0 -25 11 -22Q13 -21.5 13 -19V22Q13 24.5 11 25Q0 28-11 25Q-13 24.5-13 22V-19"
        "Q-13 -21.5-11 -22Z"
    )
    yield plate(
        face,
        paints.BLACK,
        Mark(area(face).buffer(-1.3), paints.GUNMETAL),
        patch("M-12 -2H12V5H-12Z", paints.YELLOW),
        Mark(repeated(area("M-14 5L-9 -2H-6L-11 5Z"), 5, (6, 0))),
        gleam("M9.6 7V20", paints.GUNMETAL, 1),
        inked("M-7 11L-1 19M-4 10L2 18M-1 9.5L4 16", 0.5, paints.STEEL),
        rivets((-9, -6), (9, -6), (-9, 22), (9, 22), colour=paints.CHROME, radius=0.6),
    )
    yield plate(
        "M-8.5 -18.5Q0 -20.5 8.5 -18.5V-10.5H-8.5Z",
        paints.GLASS,
        patch("M1 -20H4L-1 -10H-4ZM5.4 -20h1L1.4 -10h-1Z", paints.WHITE),
    )
