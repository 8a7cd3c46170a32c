"""Working clothes."""

from printkit.art.figures.wardrobe import tailoring as cut
from printkit.art.figures.wardrobe.patterns import (
    Piece,
    Trimmings,
    band,
    flat,
    fold,
    patch,
    seam,
    studs,
    sweep,
)
from printkit.art.figures.wardrobe.tailoring import Outfit

_WAISTCOAT = "M-6.6 -33 C-5.4 -26 -6.4 -20.6 -12 -18 L-12 3 L12 3 L12 -20 C8.4 -23 7.2 -28 6.8 -33Z"
_HI_VIS_BANDS = band(
    "M-4.6 -32 C-3.4 -25 -3 -19 -3.2 -13 M5.6 -32 C7 -25 7.2 -19 6.8 -13 "
    "M-11 -12.6 C-3 -10.6 4 -10.6 11 -12.6",
    2, "white",
)  # fmt: skip
_APRON_STRINGS = band("M-10 -9.6 C-3 -8 4 -8 10 -9.6", 1.2, "main")


def _apron(tone: str) -> Piece:
    return Piece(
        "M-8.4 -9 C-3 -7.6 4 -7.6 9 -9 C10.4 -2 11 6 11.2 14 C4 16.4 -3 16.4 -9.6 14.4 "
        "C-9.8 6 -9.6 -2 -8.4 -9Z",
        tone,
        details=(
            sweep("M-5 4 L-5.8 19 M7.4 5 L8 19", 1.6, tone),
            patch("M-2.6 -3 L7 -3 L7 2.6 Q2 4.2 -2.6 2.6Z", tone, 0.14),
            band("M-10 -8.6 C-3 -7 4 -7 10 -8.6", 1.4, tone, -0.2),
        ),
    )


WORKWEAR = {
    "scrubs": Outfit(
        Trimmings(
            front=(
                band(cut.VEE_EDGE, 1.5, "main", 0.2),
                band("M6.4 -23.6 L6.4 -20", 0.8, "red"),
                patch("M5 -21.4 L9.2 -21.8 L9 -17 L5.2 -16.6Z"),
                patch(
                    "M-7 -7.4 L-1.6 -6.8 L-1.6 -1.8 L-7.4 -2.4Z M4.6 -6.8 L8.6 -7.4 L9 -2.4 "
                    "L4.6 -1.8Z",
                    "main",
                    0.08,
                ),
                patch("M-4.4 -21.6 L-.4 -21.4 L-.4 -19 L-4.4 -19.2Z", "white"),
            ),
            back=(cut.YOKE,),
        ),
        neckline="vee",
        sleeves="short",
        worn_by="nurse surgeon medic paramedic orderly vet dentist midwife carer",
        schemes="teal/white/teal sky/white/sky mint/white/mint lilac/white/lilac",
        legwear="trousers",
        headwear="none none scrub-cap",
        accessories="stethoscope watch",
    ),
    "lab-coat": Outfit(
        Trimmings(
            front=(
                patch(cut.OPEN_FRONT, "trim"),
                flat("M-1 -5 L6.5 -5 L6.4 6 L-1 6Z", "legs"),
                patch(
                    "M-3.6 -33 C-1.8 -26 -1 -20 -.8 -13 L-5.4 -24.6 L-3.8 -26.4 L-6 -27.6 "
                    "L-5.2 -32.4Z M3.2 -33 C5.4 -26 6.2 -20 6.4 -14 L8.6 -24.6 L7 -26.4 L8 -28 "
                    "L5 -32.4Z",
                    "main",
                    0.06,
                ),
                band("M-6.4 -20.6 L-6.4 -18", 0.8, "blue"),
                patch(
                    "M-7.8 -18.8 L-4 -18.6 L-4 -14.8 L-7.4 -15Z M-8.6 -2 L-3.4 -1.4 L-3.4 4.4 "
                    "L-9 3.8Z"
                ),
            ),
            back=(seam("M-1.6 -31 L-2.4 -9"), band("M-7 -9 Q-2 -8 3 -8.8", 2, "main", 0.08)),
        )
        + cut.collar("trim"),
        tails=21,
        open_tails=True,
        worn_by="doctor dr scientist chemist pharmacist researcher virologist technician",
        schemes="white/blue/charcoal white/maroon/grey white/green/brown",
        legwear="trousers",
        footwear="shoes",
        accessories="lanyard",
    ),
    "mechanic": Outfit(
        Trimmings(
            front=(
                cut.PLACKET,
                patch("M-5 -21.4 L0 -21.2 L0 -16 L-4.8 -16.2Z", "main", 0.1),
                patch("M5 -23.4 C5 -25 9.4 -25.2 9.4 -23.6 C9.4 -21.6 5 -21.4 5 -23.4Z", "white"),
                fold("M6 -23.2 L8.4 -23.4"),
                sweep("M4 -13 Q6 -15 8 -12 M-5 -12 L-2 -13.6", 1.6, "main", 0.45),
            ),
            back=(
                cut.YOKE,
                patch("M-7 -19 C-7 -24 4 -24 4 -19 C4 -14 -7 -14 -7 -19Z", "trim"),
                band("M-4.6 -20 h6.2 M-3.6 -17.8 h4.2", 1.1, "main", 0.3, edged=False),
            ),
            before=(
                Piece(
                    "M-8.6 -3 L-5.4 -2.6 L-4.6 4.6 L-7 3 L-9.6 6Z",
                    "trim",
                    details=(fold("M-7 -2 L-7.2 2.6"),),
                ),
            ),
        )
        + cut.collar(),
        hem="tucked",
        sleeves="rolled",
        worn_by="mechanic janitor plumber caretaker electrician cleaner welder handyman",
        schemes="blue/red/blue grey/orange/grey forest/yellow/forest",
        legwear="cargo",
        footwear="boots",
        headwear="cap none",
    ),
    "chef": Outfit(
        Trimmings(
            front=(
                seam("M0 -29 L7 -26 C8 -20 7.6 -14 7 -8"),
                studs(*((x, y) for x in (-0.6, 5.4) for y in (-23.6, -19, -14.4)), radius=0.6),
            ),
            before=(_apron("trim"),),
            back=(cut.YOKE, band("M-10 -9 C-3 -7.4 4 -7.4 10 -9", 1.4, "trim")),
        )
        + cut.standing_collar("red"),
        hem="tucked",
        sleeves="rolled",
        worn_by="chef cook baker",
        schemes="white/navy/grey white/maroon/charcoal",
        legwear="trousers",
        footwear="shoes",
        headwear="chef-hat",
    ),
    "apron": Outfit(
        Trimmings(
            front=(
                band("M-2.2 -24 L-4.2 -32.6 M6.6 -24 L4 -32.4", 1.2, "main"),
                patch(
                    "M-3 -24.6 L7.6 -24.6 C7.6 -18 8 -13 10 -10 L12 -4 L-8 -4 L-7.6 -10 "
                    "C-4.6 -13 -3.4 -18 -3 -24.6Z"
                ),
                _APRON_STRINGS,
                patch("M2.6 -22.4 h3.8 v2 h-3.8Z", "white"),
            ),
            before=(_apron("main"),),
            back=(_APRON_STRINGS, band("M-5 -2 L-2.4 -8.4 L0 -1.4", 1.1, "main")),
        )
        + cut.collar("trim"),
        hem="tucked",
        sleeves="short",
        body="trim",
        worn_by="barista waiter waitress butcher shopkeeper grocer cashier florist",
        schemes="forest/white/charcoal maroon/cream/black brown/sky/navy",
        legwear="trousers jeans",
        footwear="shoes trainers",
    ),
    "hi-vis": Outfit(
        Trimmings(
            front=(
                patch(_WAISTCOAT),
                _HI_VIS_BANDS,
                patch(cut.SHIRT_FRONT, "trim"),
                seam("M3.2 -13.6 L3 2"),
            ),
            back=(patch(_WAISTCOAT), _HI_VIS_BANDS),
        ),
        sleeves="short",
        body="trim",
        worn_by="builder construction labourer foreman roadworker docker binman miner surveyor",
        schemes="orange/charcoal/denim lime/navy/charcoal",
        legwear="cargo jeans",
        footwear="boots",
        headwear="hard-hat",
        accessories="gloves",
    ),
    "farmer": Outfit(
        Trimmings(
            front=(
                cut.PLAID,
                band("M-2.2 -22 L-5.6 -32 M6.8 -22 L5.6 -32", 2, "legs"),
                patch(
                    "M-3.4 -23 L8 -23 C8 -17 8.4 -13 11 -11 L11 3 L-11 3 L-11 -10 "
                    "C-5 -11 -3.6 -16 -3.4 -23Z",
                    "legs",
                ),
                patch("M-.4 -19 L5.6 -19 L5.6 -14.6 L2.6 -13.4 L-.4 -14.6Z", "legs", 0.12),
                studs((-2, -21.6), (6.6, -21.6), radius=0.7, tone="yellow"),
            ),
            back=(
                cut.PLAID,
                band("M-6 -32 L1 -14 M5.6 -32 L-5 -14", 2, "legs"),
                patch(
                    "M-6 -16 L2 -16 C3 -12 6 -11 11 -10 L11 3 L-11 3 L-11 -10 Q-7 -11 -6 -16Z",
                    "legs",
                ),
            ),
        )
        + cut.collar(),
        hem="tucked",
        sleeves="rolled",
        worn_by="farmer farmhand rancher gardener shepherd",
        schemes="red/white/denim cream/white/forest mustard/white/denim",
        legwear="trousers",
        footwear="wellingtons",
        headwear="brimmed-hat cap",
    ),
    "clergy": Outfit(
        Trimmings(
            front=(
                cut.PLACKET,
                band("M-3.6 -31 Q-1.6 -23 2.8 -20 Q5 -25 3.8 -31", 0.4, "trim", edged=False),
                flat(
                    "M2.2 -20.4 h1.3 v1.6 h1.6 v1.3 h-1.6 v3.4 h-1.3 v-3.4 h-1.6 v-1.3 h1.6Z",
                    "trim",
                ),
                band("M-10 -9 C-3 -7.4 4 -7.4 10 -9", 3, "main", 0.4),
            ),
            back=(seam("M-1.6 -31 L-2.4 -9"), band("M-10 -9 Q0 -6.6 10 -9", 3, "main", 0.4)),
        )
        + cut.standing_collar(details=(patch("M0 -34 h2.6 v6 h-2.6Z", "white"),)),
        tails=35,
        worn_by="priest vicar pastor preacher reverend chaplain minister nun monk",
        schemes="black/yellow/black charcoal/silver/black",
        legwear="trousers",
        footwear="shoes",
    ),
}
