"""Things to throw, swallow, switch on or carry."""

from collections.abc import Iterator

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Mark, Part, inked
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, patch, repeated, ribs, rivets, seam, stripe
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, flame, plate, rod
from printkit.art.geometry import IDENTITY, area

SUPPLIES = Rack()


@SUPPLIES.add(Hold.ITEM, aliases="petrol-bomb firebomb fire-bomb incendiary")
def molotov() -> Iterator[Part]:
    yield flame((2.2, -12.6), 10, lean=12)
    yield plate(
        "M-1.3 -12H1.3V-8.5C1.5 -6 3.5 -6 3.5 -3V6Q3.5 7.2 2.3 7.2H-2.3"
        "Q-3.5 7.2-3.5 6V-3C-3.5 -6-1.5 -6-1.3 -8.5Z",
        paints.BOTTLE_GREEN,
        patch(
            "M-4 -3.4Q-2 -4.4 0 -3.5T4 -3.8V8H-4Z", paints.BOTTLE_GREEN.mixed(paints.WALNUT, 0.55)
        ),
        patch("M-4 -1.2H4V4.4H-4Z", paints.WHITE),
        stripe("M-4 -.2H4M-4 3.4H4", 0.5, paints.RED),
        ribs("M-1.9 1l1 1.2M-.9 1l-1 1.2", 3, (1.4, 0), 0.28),
        seam("M-4 -1.2H4M-4 4.4H4", 0.15),
        gleam("M.5 -10V-8Q1 -6 2.3 -4.8L2.6 -2", paints.BOTTLE_GREEN),
    )
    yield rod("M-1.1 -11.6H1.1", 1.1, paints.BOTTLE_GREEN)
    yield plate(
        "M-1 -12.1Q-1.5 -15 1.5 -14.8Q4.5 -14 4.4 -10.5"
        "L5.4 -7.6 3.9 -8.4 3 -7.2Q2.8 -11.5 1 -12.1Z",
        paints.WHITE,
        inked("M0 -13Q3 -14 3.7 -9.5", 0.25, fine=True),
    )


@SUPPLIES.add(Hold.ITEM, aliases="pipebomb bomb dynamite explosive")
def pipe_bomb() -> Iterator[Part]:
    yield rod("M0 -8Q-.4 -12 3.4 -12", 0.8, paints.ASH)
    yield plate(
        "M4.2 -15.4L4.9 -13.4 6.6 -14.4 5.9 -12.6 8 -12 5.9 -11.4 6.6 -9.6"
        "L4.9 -10.6 4.2 -8.8 3.6 -10.8 2.2 -10.2 2.8 -12 1.8 -14 3.6 -13.2Z",
        paints.YELLOW,
    )
    yield plate(
        "M-2.5 -6H2.5V6H-2.5Z",
        paints.STEEL,
        gleam("M1.4 -5V5", paints.CHROME),
        ribs("M-2.5 -5h5", 2, (0, 0.55), 0.16),
        ribs("M-2.5 4.5h5", 2, (0, 0.55), 0.16),
    )
    for way in (1, -1):
        cap = plate(
            "M-3.3 5.5H3.3V7.6L2.4 8.6H-2.4L-3.3 7.6Z",
            paints.GUNMETAL,
            seam("M-1.3 5.5V8.6M1.3 5.5V8.6", 0.16),
        )
        yield cap.placed(IDENTITY.scaled(1, way))
    yield rod("M3.8 -2.5Q6.2 -6 3.2 -6.8", 0.55, paints.RED)
    yield plate("M2 -2.8H5V3.4H2Z", paints.BLACK, patch("M2 -3H5V-1.2H2Z", paints.BRASS))
    yield plate("M-2.7 -.4L5.2 -.1V2.2L-2.7 2.5Z", paints.SAND, seam("M-2.7 .8L2 1.3", 0.12))
    yield disc((-0.2, -2.3), 1.15, paints.RED, rivets((0.1, -2.6), colour=paints.WHITE))


@SUPPLIES.add(Hold.ITEM, aliases="grenade frag")
def frag_grenade() -> Iterator[Part]:
    yield plate("M-1.5 -7.6H1.5V-4H-1.5Z", paints.STEEL, seam("M-1.5 -5.4h3", 0.15))
    yield plate(
        "M-1.8 -4.8H1.8C5.4 -2.8 5.4 3.8 1.8 5.6H-1.8C-5.4 3.8-5.4 -2.8-1.8 -4.8Z",
        paints.OLIVE,
        patch("M-4 -5H4V-3.7Q0 -3-4 -3.7Z", paints.YELLOW),
        gleam("M2.4 -3Q3.8 0 2.8 3", paints.OLIVE, 0.8),
        stripe(
            "M-5 -1.8Q0 -.6 5 -1.8M-5 .6Q0 1.8 5 .6M-5 2.9Q0 4.1 5 2.9M-1 -3.3"
            "Q-2.3 1-.9 5.6M1 -3.3Q2.3 1 .9 5.6",
            0.36,
        ),
    )
    yield plate("M-1.9 -8.4H1.8Q5.6 -5 6 0L5.8 3H4.9Q5.4 -3.6 1.3 -6.9H-1.9Z", paints.GUNMETAL)
    yield rod("M-1 -6.6a2 2 0 0 0-4 .8a2 2 0 0 0 4 -.8", 0.55, paints.CHROME)


@SUPPLIES.add(Hold.CARRIED, aliases="first-aid medkit medikit medical-kit health-pack bandages")
def first_aid_kit() -> Iterator[Part]:
    yield rod("M-3.6 3.5V1.4Q-3.6 0-2.2 0H2.2Q3.6 0 3.6 1.4V3.5", 1.4, paints.BLACK)
    yield plate(
        "M-7.5 3H7.5Q9.5 3 9.5 5V15Q9.5 17 7.5 17H-7.5Q-9.5 17-9.5 15V5Q-9.5 3-7.5 3Z",
        paints.GREEN,
        gleam("M8.4 6.5V15.5", paints.GREEN),
        seam("M-9.5 5.4H9.5M-9.5 14.4Q-7 14.4-7 17M9.5 14.4Q7 14.4 7 17"),
        patch("M-1.5 6.8H1.5V9.6H4.3V12.6H1.5V15.4H-1.5V12.6H-4.3V9.6H-1.5Z", Pigment(1, 1, 1)),
    )
    yield plate("M-7 4H-5V7H-7ZM5 4H7V7H5Z", paints.CHROME, seam("M-7 5.9h2M5 5.9h2", 0.15))


@SUPPLIES.add(Hold.ITEM, aliases="pills painkillers medicine tablets")
def pain_pills() -> Iterator[Part]:
    yield plate(
        "M-3.4 -5H3.4V4.4Q3.4 5.4 2.4 5.4H-2.4Q-3.4 5.4-3.4 4.4Z",
        paints.ORANGE,
        gleam("M2.5 -4.5V5", paints.ORANGE),
        patch("M-4 -2.6H4V3.2H-4Z", paints.WHITE),
        patch("M-4 -2.6H4V-1.4H-4Z", paints.GREEN),
        patch("M-2.7 -.6H.3V2.4H-2.7Z", paints.GREEN),
        stripe("M-1.2 .1V1.7M-2 .9H-.4", 0.6, paints.WHITE),
        seam("M1 0H2.6M1 .9H2.6M1 1.8H2", 0.2),
    )
    yield plate(
        "M-3.5 -7.4H3.5L4 -6.9V-4.6H-4V-6.9Z", paints.WHITE, ribs("M-3 -6.7v1.4", 7, (1, 0), 0.16)
    )
    yield rod("M3.6 4.6L6.4 3", 2, paints.WHITE, patch("M4.2 2.4L7 1 8.5 3.5 5.8 5.2Z", paints.RED))


@SUPPLIES.add(Hold.ONE_HANDED, muzzle=(11.5, 0), aliases="flashlight lamp lantern")
def torch() -> Iterator[Part]:
    yield plate("M1.4 -2.7H4V-1H1.4Z", paints.RED)
    yield plate(
        "M-5.5 -1.8H6V1.8H-5.5Z",
        paints.YELLOW,
        gleam("M-4 -1H5.5", paints.YELLOW),
        ribs("M-3 -1.8v3.6", 4, (1, 0)),
    )
    yield plate("M-6.4 -2.1H-4.6V2.1H-6.4Z", paints.BLACK)
    yield plate(
        "M5.5 -2L8.4 -3.4H11V3.4H8.4L5.5 2Z",
        paints.BLACK,
        gleam("M6 -1.4L8.4 -2.6H10.5", paints.BLACK),
        ribs("M8.8 -1.4h1.4", 4, (0, 1.1), 0.2),
    )
    yield plate("M10.6 -3.6H11.6Q13 0 11.6 3.6H10.6Z", paints.YELLOW.lighter(0.7))


@SUPPLIES.add(Hold.ITEM, aliases="walkie-talkie vox scanner")
def radio() -> Iterator[Part]:
    yield rod("M-1.9 -7V-14.5", 1.1, paints.BLACK)
    yield plate("M.8 -8.8H2.6V-6H.8ZM-4.2 -4H-3V0H-4.2Z", paints.ORANGE)
    yield plate(
        "M-2.6 -7.2H2.6L3.5 -6.3V-1L3 0V5L2.2 5.8H-2.2L-3 5V0L-3.5 -1V-6.3Z",
        paints.GUNMETAL,
        gleam("M2.8 -6V-1", paints.GUNMETAL, 0.4),
        ribs("M-1.7 .2H1.7", 5, (0, 1), 0.5),
        rivets((-1.5, -1.5), (0, -1.5), (1.5, -1.5), colour=paints.WHITE, radius=0.45),
    )
    yield plate(
        "M-2.2 -5.8H2.2V-2.9H-2.2Z",
        paints.GLASS,
        seam("M-1.2 -3.6v-.3M-.4 -3.6v-.7M.4 -3.6v-1.1M1.2 -3.6v-1.5", 0.35),
    )


@SUPPLIES.add(Hold.CARRIED, aliases="ammo ammunition bullets")
def ammo_box() -> Iterator[Part]:
    rounds = repeated(area("M-4.6 13.4V9.4Q-4.6 8-3.7 7Q-2.8 8-2.8 9.4V13.4Z"), 4, (2.5, 0))
    yield rod("M-4.5 3L-3.5 0H3.5L4.5 3", 1.1, paints.GUNMETAL)
    yield plate(
        "M-9 4H9V14.8L8.2 15.6H-8.2L-9 14.8Z",
        paints.OLIVE,
        Mark(rounds, paints.YELLOW),
        stripe("M-5 9.6H5M-5 12.6H5", 0.25, paints.OLIVE),
        seam("M-7.4 6.2H6V14.3H-7.4Z", 0.16),
    )
    yield plate("M-9.5 2.6H9.5V5H-9.5Z", paints.OLIVE, gleam("M-8.5 3.4H8.5", paints.OLIVE))
    yield plate(
        "M7.4 3.4H10.1V9L9.4 10H7.4Z",
        paints.GUNMETAL,
        rivets((8.7, 4.6), (8.7, 8.4), colour=paints.CHROME),
    )


@SUPPLIES.add(Hold.CARRIED, aliases="fuel gas-can petrol-can jerrycan jerry-can")
def fuel_can() -> Iterator[Part]:
    yield plate("M4.4 1.6L6.6 -1 9.4 1.4 7.2 4Z", paints.STEEL, seam("M5.7 .1L8.5 2.5"))
    yield plate(
        "M-6 -1H2.5L8.5 5V19Q8.5 21 6.5 21H-6Q-8 21-8 19V1Q-8 -1-6 -1ZM-5.4 1V3H3L1.4 1Z",
        paints.RED,
        gleam("M7.4 6V19.5", paints.RED),
        stripe(
            "M-5 7L-2 10.4V14.6L-5 18M5.4 7L2.4 10.4V14.6L5.4 18M-2 10.4H2.4M-2 14.6H2.4",
            0.8,
            paints.RED.darker(0.5),
        ),
        seam("M-8 4.8H8.2"),
    )


@SUPPLIES.add(Hold.CARRIED, aliases="armour armor vest flak-jacket")
def body_armour() -> Iterator[Part]:
    yield rod("M-2.6 3Q-2.6 0 0 0T2.6 3", 1.1, paints.BLACK)
    yield plate("M-6 1.4Q0 3.4 6 1.4V9H-6Z", paints.BLACK)
    yield plate(
        "M-8.4 2L-4.6 .8Q-4 6.6 0 6.6T4.6 .8L8.4 2Q7.4 10 11 11.6L10.2 24"
        "Q0 26.4-10.2 24L-11 11.6Q-7.4 10-8.4 2Z",
        paints.OLIVE,
        gleam("M7.2 3Q6.8 10 9.8 12.4", paints.OLIVE),
        stripe("M-8 5.4L-4.4 4.6M8 5.4L4.4 4.6", 1.3, paints.GUNMETAL),
        stripe("M-11 17H11M-11 20.6H11", 1.2, paints.BLACK),
        seam("M-5 8.6Q0 9.6 5 8.6L7 13.6H-7Z"),
    )
    for x in (-7.6, -2.2, 3.2):
        yield plate(
            f"M{x} 15h4.4v6.6q0 1-1 1h-2.4q-1 0-1 -1Z",
            paints.SAND,
            seam(f"M{x} 17.4l2.2 1 2.2 -1"),
            rivets((x + 2.2, 17)),
        )
