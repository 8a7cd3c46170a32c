"""Uniforms and working clothes."""

from printkit.art.figures.wardrobe import tailoring as cut
from printkit.art.figures.wardrobe.patterns import (
    Details,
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


def _reflective(path: str) -> Details:
    return band(path, 3, "trim"), band(path, 1, "white", edged=False)


_CAMOUFLAGE = (
    sweep("M-9 -27 Q-6 -24 -2 -27 M-8 -13 Q-4 -17 0 -12 M4 -14 Q7 -11 10 -15 M-8 -2 Q-4 -5 0 -1 "
          "M5 -28 Q7 -25 10 -27", 2.8, "main", 0.3),
    sweep("M-10 -18 Q-7 -20 -5 -16 M4 -2 Q7 -4 10 -1 M-3 -20 Q1 -23 4 -19", 2.2, "main", -0.25),
)  # fmt: skip
_WEBBING = (
    band("M-5.6 -32 C-4 -24 -3.6 -16 -3.8 -7 M5.6 -32 C7.4 -24 7.4 -16 6.6 -7", 1.9, "trim"),
    band("M-10 -7.6 C-3 -5.8 4 -5.8 10 -7.6", 2.6, "trim"),
)
_EPAULETTES = band("M-4.8 -31.4 L-10 -29 M4.6 -31.2 L9 -29", 1.6, "main", 0.35)
_WAISTCOAT = "M-6.6 -33 C-5.4 -26 -6.4 -20.6 -12 -18 L-12 3 L12 3 L12 -20 C8.4 -23 7.2 -28 6.8 -33Z"
_HI_VIS_BANDS = band(
    "M-4.6 -32 C-3.4 -25 -3 -19 -3.2 -13 M5.6 -32 C7 -25 7.2 -19 6.8 -13 "
    "M-11 -12.6 C-3 -10.6 4 -10.6 11 -12.6",
    2, "white",
)  # fmt: skip
_TUNIC_BANDS = _reflective("M-12 -19.6 Q0 -17 12 -19.6 M-12 -.8 Q0 2.4 12 -1")
_PLATE = "M-6 -33 C-5.4 -26 -6.6 -21 -12 -19 L-12 -6 Q0 -3 12 -6 L12 -21 C8.4 -23 7.2 -28 6.4 -33Z"
_APRON_STRINGS = band("M-10 -9.6 C-3 -8 4 -8 10 -9.6", 1.2, "main")


def _pouch(x: float, y: float, tone: str) -> Piece:
    outline = f"M{x} {y} h4.4 v4.6 q0 1 -1 1 h-2.4 q-1 0 -1 -1Z"
    return Piece(outline, tone, details=(seam(f"M{x} {y + 1.8} l2.2 .8 l2.2 -.8"),))


WORKWEAR = {
    "scrubs": Outfit(
        Trimmings(
            front=(
                band(cut.VEE_EDGE, 1.5, "main", 0.2),
                band("M6.4 -23.6 L6.4 -20", 0.8, "red"),
                patch("M5 -21.4 L9.2 -21.8 L9 -17 L5.2 -16.6Z"),
                patch("M-7 -7.4 L-1.6 -6.8 L-1.6 -1.8 L-7.4 -2.4Z M4.6 -6.8 L8.6 -7.4 L9 -2.4 "
                      "L4.6 -1.8Z", "main", 0.08),
                patch("M-4.4 -21.6 L-.4 -21.4 L-.4 -19 L-4.4 -19.2Z", "white"),
            ),
            back=(cut.YOKE,),
        ),
        neckline="vee", sleeves="short",
        worn_by="nurse surgeon medic paramedic orderly vet dentist midwife carer",
        schemes="teal/white/teal sky/white/sky mint/white/mint lilac/white/lilac",
        legwear="trousers", headwear="none none scrub-cap", accessories="stethoscope watch",
    ),
    "lab-coat": Outfit(
        Trimmings(
            front=(
                patch(cut.OPEN_FRONT, "trim"),
                flat("M-1 -5 L6.5 -5 L6.4 6 L-1 6Z", "legs"),
                patch("M-3.6 -33 C-1.8 -26 -1 -20 -.8 -13 L-5.4 -24.6 L-3.8 -26.4 L-6 -27.6 "
                      "L-5.2 -32.4Z M3.2 -33 C5.4 -26 6.2 -20 6.4 -14 L8.6 -24.6 L7 -26.4 L8 -28 "
                      "L5 -32.4Z", "main", 0.06),
                band("M-6.4 -20.6 L-6.4 -18", 0.8, "blue"),
                patch("M-7.8 -18.8 L-4 -18.6 L-4 -14.8 L-7.4 -15Z M-8.6 -2 L-3.4 -1.4 L-3.4 4.4 "
                      "L-9 3.8Z"),
            ),
            back=(seam("M-1.6 -31 L-2.4 -9"), band("M-7 -9 Q-2 -8 3 -8.8", 2, "main", 0.08)),
        ) + cut.collar("trim"),
        tails=21, open_tails=True,
        worn_by="doctor dr scientist chemist pharmacist researcher virologist technician",
        schemes="white/blue/charcoal white/maroon/grey white/green/brown",
        legwear="trousers", footwear="shoes", accessories="lanyard",
    ),
    "soldier": Outfit(
        Trimmings(
            front=(*_CAMOUFLAGE, cut.PLACKET, *_WEBBING),
            back=(*_CAMOUFLAGE, *_WEBBING),
            before=(_pouch(-6.4, -9.6, "trim"), _pouch(4.6, -9.6, "trim")),
            upper_arm=(
                sweep("M-4 10 Q0 7 3 12", 2.6, "main", 0.3),
                band("M-2.2 3.6 L0 2 L2.2 3.6 M-2.2 5.6 L0 4 L2.2 5.6", 0.9, "cream", edged=False),
            ),
            thigh=(sweep("M-4 4 Q0 1 4 6 M-3 20 Q0 16 4 19", 2.8, "legs", 0.3),),
            shin=(sweep("M-4 6 Q0 9 3 5 M-3 13 Q0 10 3 14", 2.6, "legs", 0.3),),
        ) + cut.collar(depth=0),
        hem="jacket", sleeves="rolled",
        worn_by="soldier veteran sergeant marine private corporal army trooper guardsman sniper "
        "captain lieutenant mercenary",
        schemes="olive/khaki/olive khaki/brown/khaki grey/charcoal/grey",
        legwear="cargo", footwear="boots", headwear="army-helmet none",
    ),
    "police": Outfit(
        Trimmings(
            front=(
                cut.PLACKET, *cut.chest_pockets(), cut.TIE, _EPAULETTES,
                patch("M5.6 -27.8 L7.2 -28.4 L8.8 -27.8 C8.8 -25.6 8.2 -24.6 7.2 -24 "
                      "C6.2 -24.6 5.6 -25.6 5.6 -27.8Z", "yellow"),
            ),
            back=(cut.YOKE, _EPAULETTES, band("M-7 -21.4 L4 -21.4", 3.4, "white")),
            before=(_pouch(-8.6, -6, "black"), _pouch(5.6, -6, "black")),
            upper_arm=(patch("M-2 1.6 L2 1.6 C2 4.6 1.2 5.8 0 6.4 C-1.2 5.8 -2 4.6 -2 1.6Z",
                             "yellow"),),
        ) + cut.collar(),
        hem="tucked", sleeves="short",
        worn_by="police policeman policewoman cop officer sheriff deputy constable guard security "
        "warden",
        schemes="sky/navy/navy navy/black/navy khaki/brown/brown",
        legwear="trousers", footwear="shoes", headwear="police-cap police-cap none",
    ),
    "armour": Outfit(
        Trimmings(
            front=(
                patch(_PLATE, "trim"),
                patch("M-4 -27 Q2 -25 7.4 -27 L9.4 -19 Q2 -15.6 -5 -19Z", "trim", -0.2),
                band("M-1.4 -22.4 L6.4 -22.4", 2, "white"),
            ),
            back=(
                patch(_PLATE, "trim"),
                band("M-7 -23 L4.6 -23", 3.4, "white"),
                seam("M-9 -16 Q0 -14 9.6 -16 M-9 -11 Q0 -9 9 -11"),
            ),
            before=tuple(_pouch(x, -13.6, "main") for x in (-5.2, -0.4, 4.4)),
            upper_arm=(
                patch("M-6 -5 L6 -5 L6 7 Q0 10 -6 7Z", "trim"),
                patch("M-6 -5 L6 -5 L6 3 Q0 6 -6 3Z", "trim", -0.2),
            ),
            forearm=(patch("M-5 2 Q0 .4 5 2 L5 10 L-5 10Z", "trim"),),
            shin=(
                patch("M-1.6 3 L5 3 L5 16 L-1 16Z", "trim"),
                patch("M-1.6 -3 Q2 -5 5 -3 L5 4 Q2 6 -1.6 3.6Z", "trim", -0.2),
            ),
        ) + cut.standing_collar("trim"),
        hem="tucked", gloves="black",
        worn_by="riot enforcer swat commando arbitrator bodyguard",
        schemes="navy/charcoal/navy grey/black/grey maroon/charcoal/black",
        legwear="cargo", footwear="boots", headwear="riot-helmet",
    ),
    "firefighter": Outfit(
        Trimmings(
            front=(
                *_TUNIC_BANDS,
                band("M1.8 -30 C3.2 -24 3.4 -16 3.2 2", 2.4, "main", 0.14),
                band("M2 -24 h2.2 M2.2 -13 h2.2 M2.2 -7 h2.2", 0.9, "black", edged=False),
                patch("M-7.6 -9.4 L-1.8 -8.8 L-1.8 -3.4 L-8 -4Z", "main", 0.1),
            ),
            back=(*_TUNIC_BANDS, cut.YOKE),
            forearm=_reflective("M-4 7 L4 7"),
            shin=_reflective("M-5 5.4 L5 5.4"),
        ) + cut.turned_up_collar(depth=0.3),
        hem="jacket", gloves="black",
        worn_by="firefighter fireman firewoman",
        schemes="tan/lime/tan navy/yellow/navy",
        legwear="trousers", footwear="wellingtons", headwear="fire-helmet",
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
            back=(cut.YOKE, patch("M-7 -19 C-7 -24 4 -24 4 -19 C4 -14 -7 -14 -7 -19Z", "trim")),
            before=(
                Piece("M-8.6 -3 L-5.4 -2.6 L-4.6 4.6 L-7 3 L-9.6 6Z", "trim",
                      details=(fold("M-7 -2 L-7.2 2.6"),)),
            ),
        ) + cut.collar(),
        hem="tucked", sleeves="rolled",
        worn_by="mechanic janitor plumber caretaker electrician cleaner welder handyman",
        schemes="blue/red/blue grey/orange/grey forest/yellow/forest",
        legwear="cargo", footwear="boots", headwear="cap none",
    ),
    "chef": Outfit(
        Trimmings(
            front=(
                seam("M0 -29 L7 -26 C8 -20 7.6 -14 7 -8"),
                studs(*((x, y) for x in (-0.6, 5.4) for y in (-23.6, -19, -14.4)), radius=0.6),
                patch("M-11 -9.6 C-3 -8 4 -8 11 -9.6 L12 7 L-12 7Z", "trim"),
                band("M-10 -9 C-3 -7.4 4 -7.4 10 -9 M4 -8 L2.6 -1 M4 -8 L6.4 -2", 1, "trim", -0.3),
            ),
            back=(cut.YOKE, band("M-10 -9 C-3 -7.4 4 -7.4 10 -9", 1.4, "trim")),
        ) + cut.standing_collar("red"),
        hem="jacket", sleeves="rolled",
        worn_by="chef cook baker",
        schemes="white/navy/grey white/maroon/charcoal",
        legwear="trousers", footwear="shoes", headwear="chef-hat",
    ),
    "apron": Outfit(
        Trimmings(
            front=(
                band("M-2.2 -24 L-4.2 -32.6 M6.6 -24 L4 -32.4", 1.2, "main"),
                patch("M-3 -24.6 L7.6 -24.6 C7.6 -18 8 -13 10 -10 L12 7 L-9 7 L-7.6 -10 "
                      "C-4.6 -13 -3.4 -18 -3 -24.6Z"),
                _APRON_STRINGS,
                patch("M-2.6 -5 L7 -5 L7 0 Q2 1.6 -2.6 0Z", "main", 0.14),
                patch("M2.6 -22.4 h3.8 v2 h-3.8Z", "white"),
            ),
            back=(_APRON_STRINGS, band("M-5 -2 L-2.4 -8.4 L0 -1.4", 1.1, "main")),
        ) + cut.collar("trim"),
        hem="jacket", sleeves="short", body="trim",
        worn_by="barista waiter waitress butcher shopkeeper grocer cashier florist",
        schemes="forest/white/charcoal maroon/cream/black brown/sky/navy",
        legwear="trousers jeans", footwear="shoes trainers",
    ),
    "hi-vis": Outfit(
        Trimmings(
            front=(patch(_WAISTCOAT), _HI_VIS_BANDS, patch(cut.SHIRT_FRONT, "trim"),
                   seam("M3.2 -13.6 L3 2")),
            back=(patch(_WAISTCOAT), _HI_VIS_BANDS),
        ),
        sleeves="short", body="trim",
        worn_by="builder construction labourer foreman roadworker docker binman miner surveyor",
        schemes="orange/charcoal/denim lime/navy/charcoal",
        legwear="cargo jeans", footwear="boots", headwear="hard-hat", accessories="gloves",
    ),
    "farmer": Outfit(
        Trimmings(
            front=(
                cut.PLAID,
                band("M-2.2 -22 L-5.6 -32 M6.8 -22 L5.6 -32", 2, "legs"),
                patch("M-3.4 -23 L8 -23 C8 -17 8.4 -13 11 -11 L11 3 L-11 3 L-11 -10 "
                      "C-5 -11 -3.6 -16 -3.4 -23Z", "legs"),
                patch("M-.4 -19 L5.6 -19 L5.6 -14.6 L2.6 -13.4 L-.4 -14.6Z", "legs", 0.12),
                studs((-2, -21.6), (6.6, -21.6), radius=0.7, tone="yellow"),
            ),
            back=(
                cut.PLAID,
                band("M-6 -32 L1 -14 M5.6 -32 L-5 -14", 2, "legs"),
                patch("M-6 -16 L2 -16 C3 -12 6 -11 11 -10 L11 3 L-11 3 L-11 -10 Q-7 -11 -6 -16Z",
                      "legs"),
            ),
        ) + cut.collar(),
        sleeves="rolled",
        worn_by="farmer farmhand rancher gardener shepherd",
        schemes="red/white/denim cream/white/forest mustard/white/denim",
        legwear="trousers", footwear="wellingtons", headwear="brimmed-hat cap",
    ),
    "clergy": Outfit(
        Trimmings(
            front=(
                cut.PLACKET,
                band("M-3.6 -31 Q-1.6 -23 2.8 -20 Q5 -25 3.8 -31", 0.4, "trim", edged=False),
                flat("M2.2 -20.4 h1.3 v1.6 h1.6 v1.3 h-1.6 v3.4 h-1.3 v-3.4 h-1.6 v-1.3 h1.6Z",
                     "trim"),
                band("M-10 -9 C-3 -7.4 4 -7.4 10 -9", 3, "main", 0.4),
            ),
            back=(seam("M-1.6 -31 L-2.4 -9"), band("M-10 -9 Q0 -6.6 10 -9", 3, "main", 0.4)),
        ) + cut.standing_collar(details=(patch("M0 -34 h2.6 v6 h-2.6Z", "white"),)),
        tails=35,
        worn_by="priest vicar pastor preacher reverend chaplain minister nun monk",
        schemes="black/yellow/black charcoal/silver/black",
        legwear="trousers", footwear="shoes",
    ),
    "prisoner": Outfit(
        Trimmings(
            front=(
                patch("M-3.6 -33 L2.4 -22.6 L3.6 -33Z", "trim"),
                seam("M2.4 -22.6 C3.2 -18 3.2 -12 3 2"),
                patch("M-5.4 -21.6 L.4 -21.4 L.4 -18.4 L-5.4 -18.6Z", "white"),
                seam("M-4.2 -20.7 v1.3 M-3 -20.7 v1.3 M-1.9 -20.7 v1.3 M-.8 -20.7 v1.3"),
            ),
            back=(
                patch("M-7.4 -24 h11.4 v4.6 h-11.4Z", "white"),
                band("M-5.6 -23 v2.6 M-3 -23 v2.6 M-.4 -23 v2.6 M2.2 -23 v2.6", 1.2, "black",
                     edged=False),
            ),
        ) + cut.collar(),
        sleeves="short",
        worn_by="prisoner convict inmate con fugitive",
        schemes="orange/white/orange",
        legwear="trousers",
    ),
}  # fmt: skip
