"""What people wear off duty, or at a desk."""

from printkit.art.figures.wardrobe import tailoring as cut
from printkit.art.figures.wardrobe.patterns import (
    Detail,
    Piece,
    Trimmings,
    band,
    fold,
    patch,
    seam,
    studs,
)
from printkit.art.figures.wardrobe.tailoring import Outfit

_BARE_SHOULDERS = patch(
    "M-6.4 -34 C-5.6 -26 -6.6 -21 -12 -18.6 L-14 -34Z M6 -34 C6.4 -28 8 -24 12 -22 L13 -34Z", "skin"
)
_HOOP = band("M-12 -20.4 C-4 -18.4 4 -18.4 12 -20.4", 4, "trim")
_YOKE_BAND = band("M-12 -22 Q0 -19.6 12 -22", 5.4, "trim")
_SASH = band("M-10 -10 C-3 -8.4 4 -8.4 10 -10", 2.4, "trim")
_COAT_BELT = band("M-10 -9.6 C-3 -8 4 -8 10 -9.6", 2.4, "main", 0.22)


def _shirt_number(x: float) -> Detail:
    """Double nought, which reads the same on a figure that is turned to face left."""
    nought = "v6 q0 2 2 2 h.6 q2 0 2 -2 v-6 q0 -2 -2 -2 h-.6 q-2 0 -2 2Z m1.6 0 v6 h1.4 v-6Z"
    return patch(f"M{x - 5} -20.4 {nought} M{x + 0.4} -20.4 {nought}", "trim")


EVERYDAY = {
    "t-shirt": Outfit(
        Trimmings(front=(_HOOP, cut.NECK_RIB), back=(_HOOP,)),
        sleeves="short",
        casual=True,
        worn_by="gamer tourist slacker courier surfer kid child",
        schemes="red/white/denim mustard/brown/navy white/blue/denim teal/cream/charcoal "
        "purple/yellow/denim sky/navy/khaki",
        legwear="jeans cargo shorts",
        headwear="none none cap",
    ),
    "vest": Outfit(
        Trimmings(front=(_BARE_SHOULDERS,), back=(_BARE_SHOULDERS,)),
        hem="tucked",
        neckline="scoop",
        sleeves=None,
        casual=True,
        worn_by="boxer bouncer bodybuilder wrestler climber dancer survivalist",
        schemes="white/grey/olive charcoal/grey/khaki olive/grey/black red/grey/charcoal",
        legwear="cargo jeans",
        footwear="boots",
        headwear="none none none bandana",
    ),
    "shirt": Outfit(
        Trimmings(
            front=(cut.PLAID, cut.PLACKET, cut.BUTTONS, *cut.chest_pockets()),
            back=(cut.PLAID, cut.YOKE),
            upper_arm=(band("M-5 2 L5 2 M-5 8 L5 8 M0 -4 L0 17", 1.7, "main", 0.3, edged=False),),
        )
        + cut.collar(),
        hem="tucked",
        sleeves="rolled",
        casual=True,
        worn_by="trucker lumberjack carpenter hunter ranger driver dad",
        schemes="red/white/denim green/white/tan mustard/white/navy sky/white/brown",
        footwear="boots",
        headwear="none cap beanie",
    ),
    "office": Outfit(
        Trimmings(
            front=(cut.PLACKET, seam("M-4.8 -22.6 L-.6 -22.4 L-.6 -18 L-4.6 -18.2Z"), cut.TIE),
            back=(cut.YOKE,),
        )
        + cut.collar(),
        hem="tucked",
        sleeves="rolled",
        worn_by="office accountant clerk analyst manager salesman programmer intern engineer temp",
        schemes="sky/navy/charcoal lilac/purple/charcoal cream/green/brown pink/navy/grey",
        legwear="trousers",
        footwear="shoes",
        accessories="lanyard watch",
    ),
    "suit": Outfit(
        Trimmings(
            front=(
                patch(cut.SHIRT_FRONT, "white"),
                patch(
                    "M.5 -29.2 L2.8 -29.2 L2.8 -27 L4.1 -18 L3.2 -14 L1.2 -18.4 L1.3 -27Z", "trim"
                ),
                *cut.lapels(),
                seam("M3.2 -13.6 L3.2 2 M-7.6 -3.4 L-2.4 -2.8 M6 -3 L9.4 -3.6"),
                studs((2.2, -11.6), (2.2, -7)),
            ),
            back=(seam("M-1.6 -31 C-3 -20 -2.6 -8 -2.6 5"),),
            forearm=(band("M-3 12.4 L3 12.4", 1.8, "white"),),
        )
        + cut.collar("white", 0),
        hem="jacket",
        worn_by="lawyer banker executive politician mayor agent senator businessman businesswoman "
        "estate gambler conman",
        schemes="navy/red/navy grey/purple/grey brown/mustard/brown charcoal/teal/charcoal",
        legwear="trousers",
        footwear="shoes",
    ),
    "hoodie": Outfit(
        Trimmings(
            front=(
                cut.RIBBING,
                patch("M-2.4 -13 L7 -13 L8.8 -8 L8.4 -5 C4 -4 -1 -4 -5 -5 L-5.2 -8Z", "main", 0.1),
                band("M-.6 -28 L-.8 -20 M4 -28 L4.8 -21", 0.7, "white", edged=False),
            ),
            back=(cut.RIBBING,),
            before=(
                Piece(
                    "M-5 -36 C-3.6 -32.6 -1 -30.6 1.8 -29.8 C3.2 -31 3.8 -33 3.8 -35 "
                    "C7.4 -33.6 7.4 -29.4 2 -26.8 C-3 -27 -7.6 -29.6 -8.4 -32.4 "
                    "C-8.4 -34.6 -7 -36 -5 -36Z",
                    depth=-0.1,
                    details=(fold("M1.8 -29.8 L2 -27 M-6.4 -33.6 C-5.4 -31.4 -3.6 -29.8 -1 -29"),),
                ),
            ),
            behind=(
                Piece(
                    "M-5 -36 C-2 -34.6 1 -34.4 3.8 -35 C8 -33 6 -24 -2 -20.6 "
                    "C-7 -23.4 -8.6 -29 -8.4 -32.4 C-8.4 -34.6 -7 -36 -5 -36Z",
                    depth=-0.1,
                    details=(fold("M-6.6 -33 C-4 -29.6 1 -29.4 4.4 -32.4 M-1.6 -29 L-2 -21.4"),),
                ),
            ),
        ),
        hem="ribbed",
        casual=True,
        worn_by="student teenager teen skater hacker runaway dropout thief schoolboy schoolgirl",
        schemes="mustard/white/denim purple/white/charcoal green/white/navy orange/white/navy "
        "silver/white/black",
        legwear="jeans joggers",
        headwear="none none beanie",
        accessories="backpack",
    ),
    "jumper": Outfit(
        Trimmings(
            front=(
                _YOKE_BAND,
                band(
                    "M-11 -20.6 l2.6 -2.2 l2.6 3 l2.6 -2.6 l2.6 2.8 l2.6 -2.8 l2.6 2.6 l2.6 -3 "
                    "l2.6 2.2",
                    0.9,
                    "main",
                    edged=False,
                ),
                cut.RIBBING,
            ),
            back=(_YOKE_BAND, cut.RIBBING),
        )
        + cut.standing_collar(),
        hem="ribbed",
        casual=True,
        worn_by="fisherman sailor writer poet artist professor lecturer",
        schemes="forest/cream/tan maroon/cream/grey cream/navy/navy blue/white/khaki",
        legwear="trousers jeans",
        footwear="shoes boots",
    ),
    "cardigan": Outfit(
        Trimmings(
            front=(
                patch(cut.SHIRT_FRONT, "trim"),
                band(
                    "M-4.4 -33 C-3 -26 0 -19 3.2 -13 L3.2 2 M3.8 -33 C5.6 -27 5.6 -20 3.2 -13",
                    1.6,
                    "main",
                    0.14,
                ),
                studs((3.2, -11.4), (3.2, -7.4), (3.2, -3.4), tone="cream", radius=0.55),
                patch("M-7 -8 L-2 -7.4 L-2 -2.8 L-7.2 -3.4Z", "main", 0.1),
            ),
            back=(seam("M-11 -3.2 C-4 -.8 4 -.6 11 -3"),),
        )
        + cut.collar("trim"),
        casual=True,
        worn_by="teacher librarian retired pensioner grandmother grandfather granny grandad widow",
        schemes="mustard/white/forest teal/cream/brown rust/sky/charcoal lilac/white/navy",
        legwear="trousers",
        footwear="shoes",
        accessories="satchel",
    ),
    "jacket": Outfit(
        Trimmings(
            front=(
                cut.RIBBING,
                patch(cut.OPEN_FRONT, "trim"),
                patch("M-7.4 -22.6 L-2.8 -22.4 L-2.8 -20.4 L-5 -19.6 L-7.4 -20.6Z", "main", 0.2),
                seam("M-4 -12.6 L-6 -7.4 M7.8 -12.6 L8.6 -8"),
            ),
            back=(cut.RIBBING, cut.YOKE, seam("M-6.6 -25.8 L-5 -3.6 M3.6 -25.8 L2.4 -3.2")),
        )
        + cut.turned_up_collar(),
        hem="ribbed",
        casual=True,
        worn_by="pilot photographer drifter musician bartender cabbie",
        schemes="denim/white/black tan/forest/navy forest/mustard/denim rust/cream/charcoal",
        footwear="boots trainers",
    ),
    "biker": Outfit(
        Trimmings(
            front=(
                patch(cut.SHIRT_FRONT, "trim"),
                patch(
                    "M-4 -32 C-2.4 -26 .6 -19 3 -14.6 L-7 -23.6 L-4.4 -25.8 L-7.4 -27.4Z "
                    "M3.4 -32 C5.2 -26 5 -20 3.4 -15 L9.2 -24 L6.8 -25.8 L8.4 -28Z",
                    "main",
                    -0.18,
                ),
                band("M3.2 -15 L5.4 -4 M-6.8 -11 L-2.4 -14", 0.7, "silver", edged=False),
                studs((-5.2, -23.6), (7.6, -23.8), (-5.6, -27.8), tone="silver"),
                cut.RIBBING,
                patch("M3.4 -3.6 L6.4 -3.9 L6.4 -1.4 L3.4 -1.1Z", "silver"),
            ),
            back=(
                cut.RIBBING,
                band("M-8 -23 C-4.6 -26.4 1.4 -26.4 5 -23", 2.2, "cream"),
                patch("M-1.6 -22.4 L3 -17 L-1.6 -10.4 L-6.2 -17Z", "red"),
            ),
            upper_arm=(seam("M-4.4 2 L4 1 M-4.4 4 L4 3"),),
        )
        + cut.turned_up_collar(depth=-0.1),
        hem="ribbed",
        worn_by="biker punk rocker outlaw rebel roadie",
        schemes="black/white/denim maroon/cream/black brown/silver/charcoal",
        footwear="boots",
        headwear="none none none bandana",
        accessories="gloves",
    ),
    "trench-coat": Outfit(
        Trimmings(
            front=(
                patch(cut.SHIRT_FRONT, "trim"),
                *cut.lapels(-0.15),
                studs((-0.6, -13), (6.2, -13.2), (-0.6, -4.4), (6.4, -4.6), radius=0.55),
                _COAT_BELT,
                patch("M1.8 -9.9 L4.8 -10 L4.8 -6.9 L1.8 -6.8Z", "brown"),
            ),
            back=(seam("M-11 -22 C-5 -19 3 -19 11 -22"), _COAT_BELT),
            forearm=(band("M-4 9 L4 9", 1.3, "main", 0.22),),
        )
        + cut.turned_up_collar(depth=-0.1),
        tails=25,
        open_tails=True,
        worn_by="detective reporter journalist investigator spy inspector",
        schemes="tan/white/charcoal khaki/maroon/brown charcoal/cream/grey red/black/black",
        legwear="trousers",
        footwear="shoes",
        headwear="none none brimmed-hat",
    ),
    "dress": Outfit(
        Trimmings(
            front=(_SASH, studs((2.8, -22), (3.2, -18), (3.2, -14), tone="trim", radius=0.55)),
            back=(
                _SASH,
                seam("M-1.6 -31 L-2.4 -10"),
                patch("M-2.4 -9 L-7 -12 L-7 -6Z M-2.3 -9 L2.4 -12 L2.4 -6Z", "trim"),
            ),
        ),
        neckline="scoop",
        sleeves="short",
        tails=23,
        worn_by="bride bridesmaid actress socialite heiress",
        schemes="red/cream/charcoal teal/cream/black yellow/white/navy purple/pink/black",
        legwear="skirt",
        footwear="boots shoes",
    ),
    "sports": Outfit(
        Trimmings(
            front=(
                band(cut.VEE_EDGE, 1.5, "trim"),
                _shirt_number(2.6),
            ),
            back=(_shirt_number(-1.4),),
            upper_arm=(band("M-5 5 L5 4.4 M-5 7.6 L5 7", 1.2, "trim"),),
        ),
        neckline="vee",
        sleeves="short",
        casual=True,
        worn_by="athlete jock coach footballer runner jogger quarterback trainer cheerleader",
        schemes="blue/white/white red/white/black green/yellow/charcoal yellow/navy/navy",
        legwear="shorts joggers",
        accessories="watch",
    ),
}
