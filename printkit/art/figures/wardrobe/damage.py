"""Rips, bites and stains."""

from printkit.art.figures.wardrobe.patterns import Trimmings, flat, fold, patch, sweep

BLOOD = "#8a1f1c"

_BIB = flat(
    "M-4 -31 L5.6 -31 C7 -27 6.6 -24 5.8 -22 L5.8 -17.6 Q5.2 -16.4 4.6 -17.6 L4.4 -21 L3.2 -20 "
    "L3 -13 Q2.2 -11.6 1.6 -13 L1.4 -21.4 L0 -22.6 L-.4 -19.4 Q-1.1 -18.4 -1.6 -19.6 L-1.8 -24.6 "
    "C-3.4 -26 -4.4 -28 -4 -31Z",
    BLOOD,
)
_RIBS = (
    patch("M-5 -21 L-2.6 -19.6 L0 -21.6 L.6 -18.4 L3 -16.6 L.8 -14.6 L1.4 -10.6 L-1.8 -12 "
          "L-4.4 -9.4 L-4.8 -13 L-7.4 -15 L-5.4 -17.2Z", "skin"),
    fold("M-5 -18 Q-2.4 -16.4 .4 -17.8 M-5.6 -15.4 Q-2.4 -13.8 1 -15.4 M-4.4 -13 Q-2 -12 .4 -13"),
)  # fmt: skip
_SLASHES = sweep(
    "M6 -25 Q1 -19 -5 -15 M7.4 -21.4 Q2 -15 -4 -11.6 M8 -17 Q4 -12 -1 -9", 1.7, BLOOD, 0
)
_SOAKED = flat(
    "M-12 -17 C-8 -20 -4 -18 -3.6 -15 C-.6 -15 .6 -12 -.8 -9.6 L-.8 -4 Q-1.6 -2.8 -2.2 -4 L-2.6 -7.4 "
    "L-4.4 -6.6 L-4.8 0 Q-5.6 1.2 -6.2 0 L-6.6 -6 L-12 -5Z",
    BLOOD,
)
_TORN_KNEE = patch(
    "M-1 16 L1.2 17.4 L3.4 15.6 L3 19 L4 22 L1.2 21.4 L-.6 23 L-.6 20 L-2 18.6Z", "skin"
)
_THIGH_STAIN = flat(
    "M-1 6 C1.6 4 5 5 6 7 L6 13 L3.6 12 L3.2 16 Q2.5 17 2 16 L1.6 11.6 C-1 11.4 -2.4 8.4 -1 6Z",
    BLOOD,
)
_SLEEVE_STAIN = flat("M-5 2 C-2 0 1.4 2 1 4.6 L-.4 6 L-.6 9.6 L-1.8 9.6 L-2.2 6.6 L-5 7Z", BLOOD)

WOUNDS = {
    "fed": Trimmings(front=(_BIB,), back=_RIBS, thigh=(_TORN_KNEE,)),
    "gorged": Trimmings(front=(*_RIBS, _BIB), back=(_SLASHES,)),
    "mauled": Trimmings(front=(_SLASHES,), back=(_SOAKED,), thigh=(_THIGH_STAIN,)),
    "bitten": Trimmings(front=(_SOAKED, _BIB), back=(_SLASHES,), upper_arm=(_SLEEVE_STAIN,)),
    "starved": Trimmings(
        front=_RIBS, back=(_SOAKED,), upper_arm=(_SLEEVE_STAIN,), thigh=(_TORN_KNEE,)
    ),
}
ON_SKIN = (
    Trimmings(
        forearm=(sweep("M2.6 3 L-2 6 M2.4 5.6 L-2 8.6", 1.1, BLOOD, 0),),
        shin=(sweep("M1 9 C.4 13 1 16 .2 20", 1.4, BLOOD, 0),),
    ),
    Trimmings(forearm=(flat("M-4 6 L-1.6 8.4 L-.6 4 L.6 8.6 L2 6.6 L4 9 L4 12 L-4 12.4Z", BLOOD),)),
)
