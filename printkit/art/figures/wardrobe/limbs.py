"""Arms and legs, bare and clothed."""

from typing import NamedTuple

from printkit.art.figures.wardrobe.patterns import Covering, band, fold, patch, seam, sweep

BARE_ARM = Covering(
    "M0 -3.6 C2.4 -3.6 3.7 -1.4 3.6 1.6 C3.6 3.4 3.1 5 2.9 6 C3.7 8.6 3.4 12 2.3 14.8 "
    "C2.6 17.8 1.2 18.9 0 18.9 C-1.6 18.9 -2.5 17.8 -2.5 15.6 C-2.7 13.2 -3.6 10.2 -3.2 6.8 "
    "C-4 5 -4.2 2.5 -3.9 .5 C-3.5 -2 -2.2 -3.6 0 -3.6Z",
    "M0 -2.4 C1.8 -2.4 2.6 -1 2.9 1.5 C3.3 5 2 9.2 1.7 13.5 C1.4 15 -1.4 15 -1.7 13.5 "
    "C-1.9 9.6 -3 6 -2.8 2.5 C-2.7 .5 -2.9 -2.4 0 -2.4Z",
    (sweep("M-3 5.6 C-1.8 7.4 0 7.6 1.6 6.4", 0.6, "skin"),),
    (sweep("M.6 2 C.2 4.4 0 6.4 .1 9", 0.5, "skin"),),
)
BARE_LEG = Covering(
    "M0 -4.4 C3 -4.4 4.7 -2 4.7 2 C4.9 9 3.7 16 2.9 20.5 C3.5 24 2 25.8 0 25.8 "
    "C-2 25.8 -3 24 -2.9 21 C-3.4 16 -4.9 9 -4.7 2 C-4.7 -2 -3 -4.4 0 -4.4Z",
    "M0 -2.9 C2 -2.9 3.1 -1.4 2.8 1.6 C2.5 7 2 14 1.8 22.6 L-1.9 22.6 "
    "C-1.7 16 -4 11.6 -3.9 7 C-3.8 4.4 -3 2.6 -2.9 .6 C-2.9 -1.6 -2 -2.9 0 -2.9Z",
    (),
    (fold("M2 .4 C1.6 2 .8 2.4 -.2 2", 0.35),),
)

_SHOULDER = "M-4.2 7 C-4.6 4.5 -4.6 2.5 -4.2 .5 C-3.8 -2.2 -2.4 -3.8 0 -3.8 C2.8 -3.8 4 -1.4 4 1.8 "
_UPPER_SLEEVE = (
    _SHOULDER + "C4 5 4 9 3.4 11.6 L3.8 13.2 L3.1 14.6 C3.4 18.4 1.5 19.6 0 19.6 "
    "C-2 19.6 -3.3 18.6 -3.3 16 C-3.4 13.6 -4.4 10.6 -4.2 7Z"
)
_ELBOW = "M-3.5 .5 C-3.4 -2 -2 -3.1 0 -3.1 C2 -3.1 3.1 -1.8 3.2 .5 "
_SLEEVE_FOLDS = (
    sweep("M5 3.6 C2.6 7 .4 9 -2.8 10.4 M4.6 11.6 C2.6 12.2 .8 13.4 -1 15.4", 1.3, "body"),
    fold("M5 11.4 C2.8 11.6 1 12.4 -.6 14.2 M5 2.8 C3.6 5 2 6.8 -.4 8.2"),
)
_CUFF = seam("M-3 10.4 C-1 11 1 11 3 10.4")
SLEEVES = {
    "long": Covering(
        _UPPER_SLEEVE,
        _ELBOW + "L3.7 2.4 L3.2 3.8 C3.3 6 3 7.6 3.1 9.2 L2.4 10.4 L2.4 12.5 "
        "C1 12.9 -1 12.9 -2.4 12.5 L-2.5 10.5 L-3.3 9.4 C-3.3 7 -3.8 4 -3.5 .5Z",
        _SLEEVE_FOLDS,
        (fold("M4.6 3.8 C2.6 4 .8 3.4 -.8 2 M-4.4 9.8 C-2.6 9.2 -1 8.4 .2 7"), _CUFF),
    ),
    "rolled": Covering(
        _UPPER_SLEEVE,
        _ELBOW + "L3.9 1.4 L3.8 4.4 C1.4 5.2 -1.4 5.2 -3.9 4.4 L-4 1.4Z",
        _SLEEVE_FOLDS,
        (patch("M-5 1.2 C-1.4 2.2 1.4 2.2 5 1.2 L5 6 L-5 6Z", "body", -0.22),),
    ),
    "short": Covering(
        _SHOULDER + "L4.3 9.2 C1.6 10.4 -1.6 10.6 -4.5 10Z",
        upper_details=(
            fold("M5 2.4 C3.6 4.6 2 6 -.2 6.8"),
            seam("M4.3 8.2 C1.6 9.4 -1.6 9.6 -4.5 9", fine=True),
        ),
    ),
    "torn": Covering(
        _SHOULDER + "L4.2 11.6 L2.6 8.8 L1.6 13.6 L-.2 9.6 L-1.8 12.2 L-2.6 9 L-4.4 13Z",
        upper_details=(fold("M5 2.4 C3.6 4.6 2 6 -.2 6.8"),),
    ),
}

_HIP = "M-5.2 3 C-5.3 -2 -3 -4.6 0 -4.6 C3 -4.6 5 -2 5.1 2 "
_THIGH = (
    _HIP + "C5.3 9 4.4 16 3.9 20.5 C4.3 24.6 2.2 26.6 0 26.6 C-2.4 26.6 -3.8 25 -3.7 22 "
    "L-4.4 19.8 L-4 18 C-4.5 14 -5.2 9 -5.2 3Z"
)
_KNEE = "M-3.8 .6 C-3.8 -2.2 -2.2 -3.8 0 -3.8 C2.4 -3.8 4 -2 3.8 1.4 "
_THIGH_FOLDS = (
    sweep("M-4.6 6 C-2 10 .4 14 2.2 19", 1.3, "legs"),
    fold("M-5.4 17.8 C-3 18.2 -1.2 19.4 .2 21.2 M-6 5.4 C-4 7.6 -2.4 10 -1.2 13"),
)
_SHIN_FOLDS = (
    sweep("M2.6 2.6 C.8 6 -.6 10 -1.2 15", 1.2, "legs"),
    fold("M-5.4 3.2 C-3 3.4 -.6 2.8 1.4 1.4 M4.2 15.8 C1.8 18 .2 18.6 -1.8 18.6"),
)
_TROUSERS = Covering(
    _THIGH,
    _KNEE + "C3.4 6 3.1 12 3.1 16.6 L3.8 18.4 L3.2 19.6 L3.9 21.8 C1.4 21.6 -1 22.4 -3.6 22.6 "
    "L-3.3 19.8 L-3.8 18.2 C-3.4 14 -4.7 10 -4.4 5 L-3.8 3.4 L-4.3 2Z",
    _THIGH_FOLDS,
    _SHIN_FOLDS,
)
TORN_TROUSERS = Covering(
    _THIGH,
    _KNEE + "L3.6 10.6 L2.2 7.6 L1 13.6 L-.6 8.6 L-2.2 12 L-3 8.4 L-4.7 14 L-4.4 5 L-3.8 3.4Z",
    _THIGH_FOLDS,
    (fold("M-4 2.4 C-2.4 2.8 -.6 2.4 1.2 1.4"),),
)
_GATHERED = (
    _KNEE + "C3.6 6 3.6 12 3.5 16.6 L2.4 18.8 L2.3 21 L-2.4 21 L-2.5 18.8 L-3.9 16.8 "
    "C-4 14 -4.8 10 -4.5 5 L-3.8 3.4 L-4.3 2Z"
)


class Legwear(NamedTuple):
    covering: Covering | None = None
    skirt: float = 0  # how far down the leg it hangs; the knee is at 23
    belted: bool = True


LEGWEAR = {
    "trousers": Legwear(_TROUSERS),
    "jeans": Legwear(
        _TROUSERS._replace(
            upper_details=(sweep("M1.6 4 C2.2 10 2 15 1.6 21", 2.6, "legs", -0.16), *_THIGH_FOLDS),
            lower_details=(
                *_SHIN_FOLDS,
                patch("M-5 20.2 C-2 20.2 1 19.4 5 19.4 L5 24 L-5 24Z", "legs", -0.35),
            ),
        )
    ),
    "cargo": Legwear(
        Covering(
            _THIGH,
            _GATHERED,
            (
                _THIGH_FOLDS[1],
                patch("M-2.4 8.6 L3.2 8.6 L3 15.4 C1.2 16 -.4 16 -2.2 15.4Z", "legs", 0.08),
                patch("M-2.7 8.2 L3.5 8.2 L3.4 10.4 L.4 11 L-2.6 10.4Z", "legs", -0.1),
            ),
            _SHIN_FOLDS,
        )
    ),
    "joggers": Legwear(
        Covering(
            _THIGH,
            _GATHERED,
            (*_THIGH_FOLDS, band("M2.8 3 C3 10 2.4 17 1.8 23", 1.1, "white", edged=False)),
            (
                *_SHIN_FOLDS,
                band("M1.8 0 L1.2 18.8", 1.1, "white", edged=False),
                seam("M-3 18.8 L3 18.8"),
            ),
        ),
        belted=False,
    ),
    "leggings": Legwear(BARE_LEG, belted=False),
    "shorts": Legwear(
        Covering(
            _HIP + "C5.3 7 5.3 12 5.1 16 C2 17.2 -2 17.2 -5.1 16.2Z",
            upper_details=(
                fold("M-4.6 7 C-3.4 8.6 -2.4 10 -1.6 12"),
                seam("M5.1 14.6 C2 15.8 -2 15.8 -5.1 14.8"),
            ),
        )
    ),
    "skirt": Legwear(skirt=20, belted=False),
    "long-skirt": Legwear(skirt=34, belted=False),
}
