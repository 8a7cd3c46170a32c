"""Guns for one hand."""

from collections.abc import Iterator

from printkit.art.figures.parts import Mark, Part, placed
from printkit.art.gear import paints
from printkit.art.gear.marks import gleam, grain, patch, repeated, ribs, rivets, seam
from printkit.art.gear.model import Hold, Rack
from printkit.art.gear.workshop import disc, pistol_grip, plate, rod, trigger
from printkit.art.geometry import IDENTITY, curve

HANDGUNS = Rack()


@HANDGUNS.add(Hold.PISTOL, muzzle=(15.5, -6), aliases="handgun sidearm autopistol 9mm")
def pistol() -> Iterator[Part]:
    yield plate("M-2.5 -6.5L-4.3 -7.8-4.7 -6.8-3 -5ZM14 -6.9H15.7V-5.3H14Z", paints.STEEL)
    yield plate("M-2 -7.4V-8.5H-.8L-.4 -7.4ZM12.8 -7.4L13.3 -8.5H14.2V-7.4Z", paints.BLACK)
    yield from trigger()
    yield plate("M-4.6 4.8H1.4L1.6 6.2H-4.6Z", paints.GUNMETAL)
    yield plate(
        "M-3 -5H13.8V-3.7L13 -3.1H3.4Q2.4 -2.6 2.3 -.5L1 5.3H-4.6L-2.4 -1.6Q-2.2 -3.2-4.4 -3.6Z",
        paints.BLACK,
        rivets((2.2, -3.6), (6, -3.9), colour=paints.STEEL),
    )
    yield plate(
        "M-1.4 -2.8H1.5L0 4.4H-3.4Z",
        paints.WALNUT,
        ribs("M-1.5 -.9L.6 -.3", 4, (-0.24, 1), 0.16),
        rivets((-0.1, -1.9), (-1.5, 3.7), colour=paints.BRASS),
    )
    yield plate(
        "M-3.2 -4.5L-2.7 -7.7H14.4Q15 -7.7 15 -7V-4.5Z",
        paints.GUNMETAL.lighter(0.15),
        gleam("M-2 -7H14.5", paints.STEEL, 0.5),
        patch("M4 -8H8V-6.2H4.6Z"),
        patch("M4.7 -7.4H7.6V-6.6H5Z", paints.CHROME, fine=True),
        ribs("M-1.7 -6.8L-2 -5", 5, (0.75, 0), 0.24),
        seam("M9.5 -4.5Q9.7 -5.5 11 -5.5H15"),
    )


def _pair_of_pistols() -> Iterator[Part]:
    yield from placed(pistol(), IDENTITY.turned(-14).moved(9.5, 2))
    yield from placed(pistol(), IDENTITY.turned(-14).moved(-2, -1.6))


@HANDGUNS.add(
    Hold.PAIR,
    muzzle=(15.5, -6),
    aliases="pistols two-pistols twin-pistols",
    on_card=_pair_of_pistols,
)
def dual_pistols() -> Iterator[Part]:
    yield from pistol()


@HANDGUNS.add(Hold.PISTOL, muzzle=(20.5, -7), aliases="magnum hand-cannon heavy-pistol")
def big_pistol() -> Iterator[Part]:
    yield plate("M-3 -7L-5.6 -8.6-6 -7.4-4 -5Z", paints.GUNMETAL)
    yield plate("M-2.4 -9V-10.2H-.8V-9ZM17 -9L18.6 -10.4H19.6V-9Z", paints.BLACK)
    yield from trigger()
    yield plate("M-5.2 5H1.8L2.2 6.8H-5.2Z", paints.STEEL)
    yield plate(
        "M-3.5 -5.5H18.5L17.5 -3.1H2.8V-2H-2.5Q-3 -3.6-5.8 -3.9Z",
        paints.STEEL,
        rivets((4, -4), (9, -4)),
    )
    yield plate(
        "M-2.6 -3.4H2.7L2.3 0Q1.5 1.2 2 2Q1.2 3.2 1.7 5.6H-5.2Q-4.6 1-2.6 -1.5Z",
        paints.BLACK,
        rivets((-0.9, 1.2), colour=paints.BRASS, radius=0.7),
        gleam("M1.5 -2.5Q1 1 .4 4.8", paints.BLACK, 0.4),
    )
    yield plate(
        "M-4.4 -4.9L-3.2 -9.2H20.5V-6L19.3 -4.9Z",
        paints.CHROME,
        patch("M6.5 -7.2H21V-4H4.5Z", paints.STEEL),
        seam("M4.5 -9.2V-7.2H20.5M6.5 -7.2L5 -4.9"),
        ribs("M-2.2 -8.2L-2.8 -5.7", 6, (0.8, 0), 0.26),
        ribs("M15.4 -8.7V-7.9", 3, (1.6, 0), 0.6),
        ribs("M7 -9.2v.5", 5, (1.4, 0)),
    )


@HANDGUNS.add(Hold.PISTOL, muzzle=(19, -6.6), aliases="six-shooter stub-gun")
def revolver() -> Iterator[Part]:
    yield plate("M0 -6L-1 -8.6-3.2 -9.2-3.4 -8.3-2 -7.5-1.8 -5Z", paints.GUNMETAL)
    yield from trigger()
    yield plate("M16 -7.6L18 -9.2H18.7V-7.6Z", paints.RED)
    yield rod("M9 -4.9H14.5", 1.2, paints.GUNMETAL)
    yield plate("M8 -7.9H19V-5.5H8Z", paints.STEEL, gleam("M9.5 -7.2H18.5", paints.CHROME))
    yield plate(
        "M.5 -8.6H8.6L9.6 -7.9V-4L8.4 -2.8H2.5L1.5 -1H-3Q-2 -3.5-2.4 -4.8Q-.4 -5.5 .5 -8.6Z",
        paints.STEEL,
        rivets((0.2, -4), (8.5, -4)),
    )
    yield plate(
        "M2.4 -7.9H7.4L7.9 -7.4V-4.1L7.4 -3.6H2.4Z",
        paints.CHROME,
        Mark(repeated(curve("M4.8 -7.2H8").buffer(0.35), 3, (0, 1.45)), paints.GUNMETAL),
    )
    yield plate(
        "M-2.4 -3.6Q0 -3.6 2 -1.5Q.6 1 1.2 5.4Q-2 6.4-5 5Q-5 0-2.4 -3.6Z",
        paints.WALNUT,
        grain("M-2 -2Q-3.8 1-3.6 4.5M0 -1Q-.8 2-.3 5", paints.WALNUT),
        rivets((-1.8, 1), colour=paints.BRASS, radius=0.55),
    )


@HANDGUNS.add(
    Hold.PISTOL, muzzle=(18, -6), aliases="smg submachine-gun sub-machine-gun machine-pistol"
)
def uzi() -> Iterator[Part]:
    yield plate("M-1.7 3H1.5V12.5H-1.7Z", paints.STEEL, seam("M-.1 6V11.5M-1.7 11.8H1.5"))
    yield plate("M12 -6.8H18V-5.2H12Z", paints.STEEL)
    yield plate("M11 -7.6H13.8V-4.4H11Z", paints.BLACK, ribs("M12.4 -7.6v3.2", 2, (0.7, 0), 0.2))
    yield plate("M-8.5 -8L-8 -10.4H-6.6L-5.8 -8ZM8.6 -8L9.6 -10.6H10.8L11.2 -8Z", paints.BLACK)
    yield plate("M2 -8V-9.8H4.4V-8Z", paints.STEEL)
    yield from trigger()
    yield plate(
        "M-2.6 -4H2.4V5H-2.4V2Q-3.4 0-2.6 -2Z",
        paints.BLACK,
        ribs("M-1.4 -.6H1.4", 5, (0, 1), 0.22),
    )
    yield plate(
        "M-9 -8.4H11.6V-3.2H-9Z",
        paints.GUNMETAL,
        gleam("M-8.5 -7.7H11", paints.GUNMETAL),
        patch("M0 -7.2H4.4V-5.8H0Z"),
        patch("M.5 -6.8H3.9V-6.2H.5Z", paints.BRASS, fine=True),
        seam("M-9 -5H6M-7.5 -6.4H-1.5", 0.3),
        rivets((-1.5, -4.1), (3, -4.1)),
    )
    yield plate("M6 -6H11.8V-2.4H6.8Z", paints.BLACK, ribs("M7.6 -5.4V-3", 4, (1.05, 0)))
    yield rod("M-8.6 -4.4H-10.4V.4M-10.4 -1.8L-4.5 -3.6", 1.1, paints.STEEL)


@HANDGUNS.add(Hold.PISTOL, muzzle=(16.5, -7.5), aliases="nailgun nailer drill stapler rivet-gun")
def nail_gun() -> Iterator[Part]:
    yield rod("M-2 7Q-2.5 10.5-6.5 10", 1.3, paints.RED)
    yield plate("M11 -9H14.6V-8.2H16.8V-6.6H14.6V-4H11Z", paints.STEEL)
    yield plate(
        "M11.2 -6L14.4 -5 8.6 9 5.4 8Z",
        paints.GUNMETAL,
        patch("M11.3 -3.8L12.9 -3.3 8.4 7.4 6.8 6.9Z", paints.CHROME),
        ribs("M11.1 -3L12.5 -2.5", 9, (-0.47, 1.15), 0.22),
    )
    yield from pistol_grip(paints.BLACK)
    yield plate("M-4.6 4.4H7.6L6.6 7.4H-4.6Z", paints.YELLOW, rivets((5.4, 5.9), (-3, 5.9)))
    yield plate(
        "M-4 -12H5Q8 -12 12 -9.6V-5.2Q8 -3.2 5 -3.2H-4Z",
        paints.YELLOW,
        gleam("M-3 -11H5Q8 -11 11 -9.2", paints.YELLOW),
        patch("M-1.5 -8.8H7L6 -6.4H-1.5Z", paints.BLACK),
        rivets((9.5, -7.4), (0, -4.6)),
    )
    yield plate(
        "M-3.4 -12.5H-6Q-7.6 -12-7.6 -10V-5.2Q-7.6 -3.2-6 -2.8H-3.4Z",
        paints.GUNMETAL,
        ribs("M-6.6 -10.2H-4.4", 5, (0, 1.3), 0.4),
    )


@HANDGUNS.add(
    Hold.PISTOL,
    muzzle=(18.5, -7),
    aliases="laspistol laser-pistol plasma-pistol bolt-pistol blaster ray-gun taser",
)
def energy_pistol() -> Iterator[Part]:
    yield from pistol_grip(paints.BLACK)
    yield plate("M9 -8.6H16V-5.4H9Z", paints.GLASS, ribs("M11.4 -9V-5", 3, (1.4, 0), 0.5))
    yield plate(
        "M15.4 -9.8H17.4L18.6 -8.6V-5.4L17.4 -4.2H15.4Z", paints.BRASS, seam("M17.3 -9.8v5.6")
    )
    yield plate("M7 -5H16L14.5 -2.8H7Z", paints.GUNMETAL)
    yield plate("M-2 -10L-1 -11.6H5L7 -10Z", paints.GUNMETAL)
    yield plate(
        "M-5.5 -5L-4 -10.2H8L10.4 -8.6V-5L8.5 -3.2H-3Z",
        paints.SAND,
        gleam("M-3.5 -9.4H8", paints.SAND),
        patch("M-6 -6H11V-5H-6Z", paints.RED),
        ribs("M4.8 -8.5L5.4 -7", 3, (1.3, 0), 0.5),
        rivets((-2.5, -4.1), (7.5, -4.1)),
    )
    yield disc((0.4, -7), 1.8, paints.GLASS, seam("M.4 -7L1.3 -8"))
