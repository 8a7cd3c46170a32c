"""Personal emblems: bold shapes that tie a card to a miniature, and read at 3 mm."""

from pathlib import Path

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.pictures.photos import Photo
from printkit.art.signs.glyphs import Glyph, cut, dot, fill, printed, stroke
from printkit.art.signs.office import roundel

_SPOKES = "M12 2V22M2 12H22M4.9 4.9L19.1 19.1M19.1 4.9L4.9 19.1"
_STALK = fill("M12 11Q12 20 16 23H8Q12 20 12 11")

EMBLEMS: dict[str, Glyph] = {
    "star": (
        fill("M12 1L15.2 8.5 23.4 9.3 17.2 14.7 19 22.7 12 18.5 5 22.7 6.8 14.7 .6 9.3 8.8 8.5Z"),
    ),
    "anchor": (
        stroke("M12 7V21M7.5 11H16.5M3.5 16Q6 21.3 12 21.3T20.5 16", 3.3),
        fill("M.8 19L1.6 12.5 7.5 16ZM23.2 19L22.4 12.5 16.5 16Z"),
        dot(12, 4.4, 4),
        cut(dot(12, 4.4, 1.2)),
    ),
    "key": (
        dot(16.5, 7.5, 6.6),
        stroke("M15 9L2.5 19.5M3.5 19L6 21.8M8 15.2L10.5 18", 3.2),
        cut(dot(17.4, 6.8, 2.4)),
    ),
    "bolt": (fill("M10 .5H19L14 9H21L7 23.5 10.2 13.5H3.5Z"),),
    "moon": (dot(12.5, 12, 11), cut(dot(18.5, 8.5, 9))),
    "sun": (stroke(_SPOKES, 2.8), cut(dot(12, 12, 7.4)), dot(12, 12, 5.6)),
    "heart": (
        fill("M12 22.5C5 17 1 13 1 8.3C1 2 9 0 12 6.2C15 0 23 2 23 8.3C23 13 19 17 12 22.5Z"),
    ),
    "diamond": (fill("M12 .5Q16 7 21.5 12Q16 17 12 23.5Q8 17 2.5 12Q8 7 12 .5Z"),),
    "club": (
        stroke("M12 5h0M4.9 14.4h0M19.1 14.4h0", 9),
        stroke("M12 6V14M6 14H18", 3),
        _STALK,
    ),
    "spade": (
        fill(
            "M12 .5C17 6 22.5 9 22.5 14C22.5 20 14.5 21 12 15.5"
            "C9.5 21 1.5 20 1.5 14C1.5 9 7 6 12 .5Z"
        ),
        _STALK,
    ),
    "crown": (fill("M.8 5L7.2 11 12 2.5 16.8 11 23.2 5 20.5 21H3.5Z"),),
    "leaf": (
        fill("M22 2C23 15 17 22.5 5.6 18.6C1 9 8 1.5 22 2Z"),
        cut(stroke("M9 15.2Q11.5 11.5 16 8", 1.8)),
        stroke("M2.2 22L6.2 18", 2.6),
    ),
    "drop": (fill("M12 .5C15 6 20.2 10.5 20.2 15.3A8.2 8.2 0 0 1 3.8 15.3C3.8 10.5 9 6 12 .5Z"),),
    "bell": (
        fill("M1.5 18.5C6 14 3 3 12 3S18 14 22.5 18.5ZM8.5 20H15.5A3.5 3.5 0 0 1 8.5 20Z"),
        dot(12, 2.6, 2),
    ),
    "fish": (
        fill("M23.5 12C19 3 11 4 6.5 10L.5 5.5 2.3 12 .5 18.5 6.5 14C11 20 19 21 23.5 12Z"),
        cut(dot(17.5, 11, 1.5)),
    ),
    "bird": (
        fill("M.5 7L11.5 10C11 2 19 1 20.5 6L23.7 7.5 20.6 9C21 16 16 19 12 19C6 19 2 14 .5 7Z"),
        stroke("M12 18V22H15", 2),
        cut(dot(17, 6.8, 1.2)),
    ),
    "cat": (
        fill("M2.5 1.5L9 6.5H15L21.5 1.5 22 12C23 19 17 22 12 22S1 19 2 12Z"),
        cut(fill("M5 12Q9.5 11 10 15.5Q5.5 16.5 5 12ZM19 12Q14.5 11 14 15.5Q18.5 16.5 19 12Z")),
    ),
    "paw": (
        fill(
            "M12 11C16 11 16.5 15 18.5 17C21 21 17 23.5 12 21.5"
            "C7 23.5 3 21 5.5 17C7.5 15 8 11 12 11Z"
        ),
        stroke("M3 10L3.5 11.5M8.3 4.5L8.5 6.5M15.7 4.5L15.5 6.5M21 10L20.5 11.5", 5),
    ),
    "tree": (fill("M12 .5L19 10H16L22 19H14V23.5H10V19H2L8 10H5Z"),),
    "mountain": (fill("M.5 21L9 3 14.5 13.5 17.5 9 23.5 21Z"),),
    "shield": (fill("M12 1Q17 4 21.5 4C22 14 19 19.5 12 23.3C5 19.5 2 14 2.5 4Q7 4 12 1Z"),),
    "horseshoe": (
        fill(
            "M3 1.5H9V4.5C4 13 7 17.5 12 17.5S20 13 15 4.5V1.5H21V4.5H20"
            "C26 15 20 23 12 23S-2 15 4 4.5H3Z"
        ),
    ),
    "hourglass": (fill("M4 1H20V4Q20 8 14 12Q20 16 20 20V23H4V20Q4 16 10 12Q4 8 4 4Z"),),
    "note": (fill("M7 4L22 1V17H19V7L10 8.8V19H7Z"), dot(5.8, 19, 4.2), dot(17.8, 17, 4.2)),
    "umbrella": (
        fill("M.7 13C1 -2.5 23 -2.5 23.3 13Z"),
        stroke("M12 12V19.5C12 23 6.8 23 6.8 19.5", 2.8),
    ),
    "cup": (
        fill("M1.5 4H18V15Q18 21 12 21H7.5Q1.5 21 1.5 15Z"),
        stroke("M17 7.5C24 6 24 16 17 15", 2.6),
    ),
    "boat": (fill("M.8 17H23.2L19 23H5ZM12.5 .5Q20 6 21.5 15H12.5ZM10.5 4V15H3Z"),),
    "flower": (
        stroke("M12 5.5h0M18.7 10.4h0M16.1 18.2h0M7.9 18.2h0M5.3 10.4h0", 9),
        dot(12, 12.5, 6),
        cut(dot(12, 12.5, 3.1)),
    ),
    "ring": (dot(12, 12, 11), cut(dot(12, 12, 5.8))),
    "arrowhead": (fill("M12 .8L22 23 12 17 2 23Z"),),
    "cog": (
        fill("M9.8 1H14.2V23H9.8Z"),
        fill("M1 9.8H23V14.2H1Z"),
        fill("M2.7 5.8L5.8 2.7 21.3 18.2 18.2 21.3Z"),
        fill("M21.3 5.8L18.2 2.7 2.7 18.2 5.8 21.3Z"),
        dot(12, 12, 8.2),
        cut(dot(12, 12, 3.6)),
    ),
    "apple": (
        fill(
            "M12 8C20 3 24 11 21 17S15 23 12 22C9 23 6 23 3 17S4 3 12 8ZM11.5 6"
            "Q11.5 .5 17.5 .5Q17.5 5.5 11.5 6Z"
        ),
    ),
}


def emblem(name: str | Path, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `EMBLEMS`, the "office" roundel or a picture file, centred on the origin."""
    if isinstance(name, Path):
        square = Box.around((0, 0), size, size)
        return group(Photo(name).within(square)).clipped(square)
    return roundel(size) if name == "office" else printed(EMBLEMS[name], size, colour)
