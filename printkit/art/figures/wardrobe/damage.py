"""Rips, bites and stains."""

from printkit.art.figures.wardrobe.patterns import Trimmings, flat, patch, sweep

BLOOD = "#8a1f1c"

_BIB = flat(
    "M-4 -31 L5.6 -31 C7 -27 6.6 -24 5.8 -22 L5.8 -17.6 Q5.2 -16.4 4.6 -17.6 L4.4 -21 L3.2 -20 "
    "L3 -13 Q2.2 -11.6 1.6 -13 L1.4 -21.4 L0 -22.6 L-.4 -19.4 Q-1.1 -18.4 -1.6 -19.6 L-1.8 -24.6 "
    "C-3.4 -26 -4.4 -28 -4 -31Z",
    BLOOD,
)
_RIBS = (
    patch("M-6.4 -19.6 C-4 -21.4 -1.6 -20.4 1.6 -22 L.6 -19.6 L2.6 -19 C1.4 -17 1.8 -15 3 -12.4 "
          "L1 -13.2 L.8 -9.4 L-.8 -11.6 C-2.6 -10.6 -4.4 -10.8 -7 -9 L-6 -12.4 L-7.6 -13 "
          "C-6 -15 -5.6 -17 -6.4 -19.6Z", "skin", 0.08),
    sweep("M-5 -18 Q-2.4 -16.4 .8 -18.4 M-5.6 -15.4 Q-2.4 -13.8 1 -15.8 M-5 -13 Q-2 -11.8 .6 -13.4",
          0.9, "skin", 0.55),
)  # fmt: skip
_SLASHES = sweep(
    "M6 -25 Q1 -19 -5 -15 M7.4 -21.4 Q2 -15 -4 -11.6 M8 -17 Q4 -12 -1 -9", 1.7, BLOOD, 0
)
_SOAKED = flat(
    "M-12 -17 C-8 -20 -4 -18 -3.6 -15 C-.6 -15 .6 -12 -.8 -9.6 "
    "L-.8 -4 Q-1.6 -2.8 -2.2 -4 L-2.6 -7.4 "
    "L-4.4 -6.6 L-4.8 0 Q-5.6 1.2 -6.2 0 L-6.6 -6 L-12 -5Z",
    BLOOD,
)
_TORN_KNEE = patch(
    "M-3 16.4 Q0 14 2 14.6 L2.4 15.6 L3.2 14.4 L6 15 L6 19 "
    "L3 19.4 L2.2 18.2 L1.6 19.4 Q-1 19 -3 16.4Z",
    "skin",
)
_THIGH_STAIN = flat(
    "M-1 6 C1.6 4 5 5 6 7 L6 13 L3.6 12 L3.2 16 Q2.5 17 2 16 L1.6 11.6 C-1 11.4 -2.4 8.4 -1 6Z",
    BLOOD,
)
_SLEEVE_STAIN = flat("M-5 2 C-2 0 1.4 2 1 4.6 L-.4 6 L-.6 9.6 L-1.8 9.6 L-2.2 6.6 L-5 7Z", BLOOD)

_GASHES = sweep("M2.6 3 L-2 6 M2.4 5.6 L-2 8.6", 1.1, BLOOD, 0)
_TRICKLE = sweep("M1 0 C.2 5 1.2 8 .2 13 M-1 3 C-1.6 6 -.8 8 -1 10", 1.1, BLOOD, 0)
_BITE = flat("M-4 5 C-2 3 1.4 4.4 1 6.6 L.4 8 L.5 12 L-.5 12 L-.9 8.8 L-4 9Z", BLOOD)
_VEINS = sweep("M-1 8 Q1 10 0 13 M0 10.4 L2 12.4", 0.45, "skin", 0.5)

TORSO_WOUNDS = {
    "fed": Trimmings(front=(_BIB,), back=_RIBS),
    "gorged": Trimmings(front=(*_RIBS, _BIB), back=(_SLASHES,)),
    "mauled": Trimmings(front=(_SLASHES,), back=(_SOAKED,)),
    "bitten": Trimmings(front=(_SOAKED, _BIB), back=(_SLASHES,)),
    "starved": Trimmings(front=_RIBS, back=(_SOAKED,)),
}
# These two are for the arm and the leg of one side.
CLOTH_DAMAGE = {
    "none": Trimmings(),
    "kneed": Trimmings(thigh=(_TORN_KNEE,)),
    "stained": Trimmings(thigh=(_THIGH_STAIN,)),
    "winged": Trimmings(upper_arm=(_SLEEVE_STAIN,)),
}
SKIN_WOUNDS = {
    "gashed": Trimmings(forearm=(_GASHES,)),
    "bleeding": Trimmings(forearm=(_TRICKLE,), shin=(_BITE,)),
    "bitten": Trimmings(upper_arm=(_VEINS,), forearm=(_BITE,)),
    "veined": Trimmings(upper_arm=(_VEINS,), forearm=(_VEINS,), shin=(_TRICKLE,)),
}
BLOODY_FINGERS = (
    flat("M4 -8 L4.6 -3.4 L2.4 -2 L4.8 -1 L3 .6 L4 2 L2 3 L1 8 L14 8 L14 -8Z", BLOOD),
)
