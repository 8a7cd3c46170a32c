"""What the services wear, and those in their charge."""

from printkit.art.figures.wardrobe import tailoring as cut
from printkit.art.figures.wardrobe.patterns import (
    Details,
    Piece,
    Trimmings,
    band,
    patch,
    seam,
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
_TUNIC_BANDS = _reflective("M-12 -19.6 Q0 -17 12 -19.6 M-12 -.8 Q0 2.4 12 -1")
_PLATE = "M-6 -33 C-5.4 -26 -6.6 -21 -12 -19 L-12 -6 Q0 -3 12 -6 L12 -21 C8.4 -23 7.2 -28 6.4 -33Z"


def _pouch(x: float, y: float, tone: str) -> Piece:
    outline = f"M{x} {y} h4.4 v4.6 q0 1 -1 1 h-2.4 q-1 0 -1 -1Z"
    return Piece(outline, tone, details=(seam(f"M{x} {y + 1.8} l2.2 .8 l2.2 -.8"),))


UNIFORMS = {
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
        )
        + cut.collar(depth=0),
        hem="jacket",
        sleeves="rolled",
        worn_by="soldier veteran sergeant marine private corporal army trooper guardsman sniper "
        "captain lieutenant mercenary",
        schemes="olive/khaki/olive khaki/brown/khaki grey/charcoal/grey",
        legwear="cargo",
        footwear="boots",
        headwear="army-helmet none",
    ),
    "police": Outfit(
        Trimmings(
            front=(
                cut.PLACKET,
                *cut.chest_pockets(),
                cut.TIE,
                _EPAULETTES,
                patch(
                    "M5.6 -27.8 L7.2 -28.4 L8.8 -27.8 C8.8 -25.6 8.2 -24.6 7.2 -24 "
                    "C6.2 -24.6 5.6 -25.6 5.6 -27.8Z",
                    "yellow",
                ),
            ),
            back=(cut.YOKE, _EPAULETTES, band("M-7 -21.4 L4 -21.4", 3.4, "white")),
            before=(_pouch(-8.6, -6, "black"), _pouch(5.6, -6, "black")),
            upper_arm=(
                patch("M-2 1.6 L2 1.6 C2 4.6 1.2 5.8 0 6.4 C-1.2 5.8 -2 4.6 -2 1.6Z", "yellow"),
            ),
        )
        + cut.collar(),
        hem="tucked",
        sleeves="short",
        worn_by="police policeman policewoman cop officer sheriff deputy constable guard security "
        "warden",
        schemes="sky/navy/navy navy/black/navy khaki/brown/brown",
        legwear="trousers",
        footwear="shoes",
        headwear="police-cap police-cap none",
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
        )
        + cut.standing_collar("trim"),
        hem="tucked",
        gloves="black",
        worn_by="riot enforcer swat commando arbitrator bodyguard",
        schemes="navy/charcoal/navy grey/black/grey maroon/charcoal/black",
        legwear="cargo",
        footwear="boots",
        headwear="riot-helmet",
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
        )
        + cut.turned_up_collar(depth=0.3),
        hem="jacket",
        gloves="black",
        worn_by="firefighter fireman firewoman",
        schemes="tan/lime/tan navy/yellow/navy",
        legwear="trousers",
        footwear="wellingtons",
        headwear="fire-helmet",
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
                band(
                    "M-5.6 -23 v2.6 M-3 -23 v2.6 M-.4 -23 v2.6 M2.2 -23 v2.6",
                    1.2,
                    "black",
                    edged=False,
                ),
            ),
        )
        + cut.collar(),
        sleeves="short",
        worn_by="prisoner convict inmate con fugitive",
        schemes="orange/white/orange",
        legwear="trousers",
    ),
}
