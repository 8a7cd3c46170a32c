"""What an army drops by parachute."""

from collections.abc import Iterator

from printkit.art.figures.parts import Mark, Part
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, patch, repeated, ribs, seam, stripe
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, pistol_grip, plate, rod
from printkit.art.geometry import area

FIELD_KIT = Rack()


@FIELD_KIT.add(Hold.LONG_GUN, fore_grip=(14, 0), muzzle=(30, -7), aliases="bazooka")
def missile_launcher() -> Iterator[Part]:
    yield from pistol_grip(paints.BLACK)
    yield plate("M12.4 -4H15.8L15.4 4Q14 4.8 12.4 4Z", paints.BLACK)
    yield plate("M6 -10V-14H12.4V-10Z", paints.GUNMETAL, patch("M11 -15H13V-11H11Z", paints.GLASS))
    yield plate(
        "M-19 -10.4H26V-3.6H-19Z",
        paints.OLIVE,
        gleam("M-17 -9.2H24", paints.OLIVE, 0.8),
        stripe("M18.5 -11V-3M21 -11V-3", 1.2, paints.YELLOW),
        stripe("M-11 -11V-3M3 -11V-3", 1.1, paints.BLACK),
        seam("M-8 -7H0M-8 -5.8H-3"),
    )
    yield plate("M-18 -10.8L-24 -12.2V-1.8L-18 -3.2Z", paints.GUNMETAL, seam("M-22.6 -12V-2"))
    yield plate(
        "M25 -11.2H30V-2.8H25Z", paints.GUNMETAL, ribs("M26.4 -10.4v6.8", 3, (1.1, 0), 0.25)
    )


@FIELD_KIT.add(Hold.ONE_HANDED, aliases="missile")
def rocket() -> Iterator[Part]:
    yield plate("M-4 -1.6L-8 -5.4H-11L-9.6 0-11 5.4H-8L-4 1.6Z", paints.GUNMETAL)
    yield plate(
        "M-10 -1.8H5L8 -3.2H13V3.2H8L5 1.8H-10Z",
        paints.OLIVE,
        stripe("M11 -4V4", 1.4, paints.YELLOW),
    )
    yield plate(
        "M13 -3.2Q18 -2.8 21.5 0Q18 2.8 13 3.2Z",
        paints.RED,
        gleam("M14 -2Q17 -1.7 19 -.6", paints.RED),
    )


@FIELD_KIT.add(Hold.CARRIED, aliases="decoy speaker siren")
def loudspeaker() -> Iterator[Part]:
    yield rod("M-4 4L-3 0H3L4 4", 1.1, paints.GUNMETAL)
    yield plate(
        "M-8 3.4H5V17H-8Z",
        paints.ORANGE,
        gleam("M-7 4.6H4", paints.ORANGE),
        Mark(repeated(area("M-9 17.4L-6.4 14H-4.6L-7.2 17.4Z"), 4, (3.6, 0)), paints.BLACK),
    )
    yield plate(
        "M-6.2 6H1V9H-6.2Z", paints.GLASS, seam("M-5.6 7.5h1.4l.8 -1 1.2 2 1 -1.6 .6 .6H.4")
    )
    yield from (disc((x, 11.5), 0.9, paints.WHITE) for x in (-5.3, -2.6, 0.1))
    yield plate(
        "M6 7.4Q10.4 7 13.4 2V17Q10.4 12 6 11.6Z",
        paints.CHROME,
        seam("M8 8.4Q11 7.6 12.6 6M8 10.6Q11 11.4 12.6 13"),
    )
    yield plate("M4.2 6.6H6.6V12.4H4.2Z", paints.GUNMETAL)
    yield plate("M13 1.4H14.8V17.6H13Z", paints.RED)


@FIELD_KIT.add(Hold.CARRIED)
def transmitter() -> Iterator[Part]:
    yield rod("M-8 4L-9 -9", 0.7, paints.BLACK)
    yield rod("M-4.5 4L-3.5 0H3.5L4.5 4", 1.1, paints.GUNMETAL)
    yield rod("M9 15Q14 20 14.4 13", 0.7, paints.BLACK)
    yield plate("M-11 3H11V18H-11Z", paints.OLIVE, gleam("M-10 4H10", paints.OLIVE))
    yield plate(
        "M-9.2 5.2H9.2V16.2H-9.2Z",
        paints.BLACK,
        Mark(repeated(area("M2.6 6.8H7.8V7.5H2.6Z"), 6, (0, 1.45)), paints.STEEL),
    )
    yield plate("M-8 6.4H1V10H-8Z", paints.GLASS, ribs("M-7 9.8v-1.2", 8, (1, 0), 0.2))
    yield rod("M-3 9.6L-2 7", 0.3, paints.RED)
    yield from (
        disc((x, 13.2), 1.2, colour)
        for x, colour in ((-6.6, paints.CHROME), (-3.4, paints.CHROME), (-0.2, paints.RED))
    )
    yield plate("M12.4 4.6H16.4V7.4H14.8V11H16.4V13.8H12.4Z", paints.GUNMETAL)
