"""Things worn over an outfit."""

from typing import NamedTuple

from printkit.art.figures.wardrobe.patterns import (
    PLAIN,
    Piece,
    Trimmings,
    band,
    flat,
    fold,
    patch,
    seam,
    studs,
)


class Accessory(NamedTuple):
    trimmings: Trimmings = PLAIN
    wrist: Trimmings = PLAIN  # on the near arm only, under any sleeve
    gloves: str | None = None


_OVER_NEAR_SHOULDER = "M-6.4 -32 C-3 -22 3 -12 10.4 -5"
_OVER_FAR_SHOULDER = "M6.4 -32 C3.6 -21 -2 -11 -10.6 -4"
_FIRST_AID_GREEN = "#1f8a52"


def _cross(x: float, y: float, arm: float) -> str:
    return (
        f"M{x - arm / 2} {y - arm * 1.5} h{arm} v{arm} h{arm} v{arm} h-{arm} v{arm} h-{arm} "
        f"v-{arm} h-{arm} v-{arm} h{arm}Z"
    )


ACCESSORIES = {
    "backpack": Accessory(
        Trimmings(
            front=(
                band(
                    "M-6 -32 C-3.6 -25 -4 -18 -9.6 -13 M5.8 -32 C8 -26 8.4 -20 9.6 -15",
                    2.2,
                    "extra",
                ),
            ),
            behind=(
                Piece(
                    "M-11 -31 C-6 -32.6 0 -32 2.6 -29.6 C4.4 -24 4.6 -15 3.6 -9.6 "
                    "C-2 -7.4 -11 -7.4 -16 -10 C-17.6 -16 -16.6 -28 -11 -31Z",
                    "extra",
                    details=(
                        patch(
                            "M-13.4 -18 Q-7 -17 -.6 -18 L-.6 -11 Q-7 -9.4 -13.4 -11Z", "extra", 0.16
                        ),
                        patch("M-18 -33 L5 -33 L4 -24 Q-6 -20 -17 -24Z", "extra", -0.14),
                        band("M-10.6 -26 L-10.8 -19.6 M-2.6 -26 L-2.6 -19.6", 1.2, "brown"),
                    ),
                ),
            ),
        )
    ),
    "first-aid-kit": Accessory(
        Trimmings(
            front=(band(_OVER_NEAR_SHOULDER, 1.5, "charcoal"),),
            back=(band(_OVER_NEAR_SHOULDER, 1.5, "charcoal"),),
            before=(
                Piece(
                    "M5 -7 h8 q1.2 0 1.2 1.2 v6.4 q0 1.2 -1.2 1.2 h-8 q-1.2 0 -1.2 -1.2 v-6.4 "
                    "q0 -1.2 1.2 -1.2Z",
                    _FIRST_AID_GREEN,
                    details=(flat(_cross(9.2, -2.7, 1.9), "#ffffff"),),
                    hung_at=(8, -4),
                ),
            ),
        )
    ),
    "satchel": Accessory(
        Trimmings(
            front=(band(_OVER_FAR_SHOULDER, 1.6, "extra"),),
            back=(band(_OVER_FAR_SHOULDER, 1.6, "extra"),),
            before=(
                Piece(
                    "M-12.6 -5 L-5 -3.8 L-5.4 2.4 Q-5.8 4.8 -8 4.4 "
                    "L-11.8 3.8 Q-13.8 3.4 -13.6 1.2Z",
                    "extra",
                    details=(
                        patch("M-16 -7 L-3 -6 L-4 -.4 Q-9 2.4 -15 -2Z", "extra", -0.16),
                        band("M-9 -1.8 L-9.6 2.4", 1.3, "extra", 0.35),
                    ),
                    hung_at=(-9, -4),
                ),
            ),
        )
    ),
    "bandolier": Accessory(
        Trimmings(
            front=(
                band(_OVER_FAR_SHOULDER, 3, "brown"),
                band(
                    "M2.8 -27.4 l3.8 1.4 M1.8 -24.8 l3.8 1.6 M.6 -22.2 l3.7 1.8 M-.8 -19.6 l3.6 2 "
                    "M-2.2 -17.2 l3.4 2.2 M-3.8 -14.8 l3.2 2.4 M-5.6 -12.6 l3 2.6",
                    1.5,
                    "red",
                ),
            ),
            back=(band(_OVER_FAR_SHOULDER, 3, "brown"),),
        )
    ),
    "scarf": Accessory(
        Trimmings(
            before=(
                Piece(
                    "M-3.4 -30 L1 -29 C.6 -24 1 -20 .6 -15 L-4 -15.6 C-3.4 -20 -4 -25 -3.4 -30Z",
                    "extra",
                    details=(band("M-5 -18.4 L2 -17.8", 1.2, "cream", edged=False),),
                ),
                Piece(
                    "M-4.8 -35.4 C-2 -33 2 -32.6 4.4 -34.4 C6.4 -32.6 6.2 -29.4 3.6 -27.8 "
                    "C-.6 -26.4 -5.4 -28.4 -6.6 -31.6 C-6.6 -33.4 -6 -34.8 -4.8 -35.4Z",
                    "extra",
                    details=(fold("M-5.4 -33 C-2.6 -30.2 1.4 -29.6 4.6 -31.4"),),
                ),
            ),
            behind=(
                Piece(
                    "M-4.8 -35.4 L4.4 -35 Q6 -33 5.4 -30.4 Q0 -28.6 -6.4 -31 Q-6.6 -34 -4.8 -35.4Z",
                    "extra",
                ),
            ),
        )
    ),
    "lanyard": Accessory(
        Trimmings(
            front=(
                band(
                    "M-4 -32 C-3 -26 -1 -21 .6 -17.6 C3 -22 4.6 -27 4 -32",
                    0.8,
                    "extra",
                    edged=False,
                ),
                patch("M-1.4 -17.8 h4 v5.2 h-4Z", "white"),
                flat("M-.6 -16.8 h2.4 v2.2 h-2.4Z", "extra"),
            )
        )
    ),
    "stethoscope": Accessory(
        Trimmings(
            front=(
                band(
                    "M-4.6 -33 C-5.4 -28 -4 -25 -3 -21 M4.2 -33 C6 -29 6 -26 5.6 -23.6 "
                    "M4.2 -18.6 C3.4 -25 7.8 -25 7.4 -18.8",
                    0.9,
                    "black",
                    edged=False,
                ),
                studs((-2.8, -20), radius=1.3, tone="silver"),
            )
        )
    ),
    "bandage": Accessory(
        wrist=Trimmings(
            forearm=(
                patch("M-5 5.4 L5 4.4 L5 10 L-5 10.6Z", "white"),
                seam("M-4 7.4 L4 6 M-4 8 L4 8.8"),
                studs((0.6, 7.4), radius=0.9, tone="maroon"),
            )
        )
    ),
    "watch": Accessory(
        wrist=Trimmings(
            forearm=(
                band("M-4 11.4 L4 11.4", 1.3, "black"),
                studs((0, 11.4), radius=1, tone="silver"),
            )
        )
    ),
    "gloves": Accessory(gloves="charcoal"),
}
