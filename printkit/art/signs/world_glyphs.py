"""Pictograms of kit, places and vehicles."""

from printkit.art.signs.glyphs import Glyph, cut, dot, fill, stroke

WORLD: dict[str, Glyph] = {
    "first-aid": (fill("M8.4 1.5H15.6V8.4H22.5V15.6H15.6V22.5H8.4V15.6H1.5V8.4H8.4Z"),),
    "pills": (
        stroke("M5 13.5L13.5 5", 8.4),
        cut(stroke("M9.5 9L13.5 5", 5.2)),
        fill("M3.5 9.5L6.5 6.5 12 12 9 15Z"),
        dot(18, 18, 5.2),
        cut(stroke("M15.5 20.5L20.5 15.5", 1.2)),
    ),
    "torch": (
        fill("M.6 9.5H9L12.5 6.8H15.5V17.2H12.5L9 14.5H.6ZM4.5 8.2H7.5V9.5H4.5Z"),
        cut(stroke("M13 6V18", 0.9)),
        stroke("M18.5 12H22.7M18.2 8L21.8 5.2M18.2 16L21.8 18.8", 1.9),
    ),
    "bullet": (
        fill("M12 .5Q16 4 16 9H8Q8 4 12 .5ZM7.5 10.2H16.5V20H7.5ZM7 21.2H17V23.5H7Z"),
        cut(stroke("M14 12.4V17.8", 1.1)),
    ),
    "grenade": (
        fill("M8.5 7H13.5C20 10 20 20.5 13.5 23.4H8.5C2 20.5 2 10 8.5 7ZM8.5 2H14V6H8.5Z"),
        cut(stroke("M2 12.5H20M2 17.7H20M9.5 7Q7 15 9.5 24M12.5 7Q15 15 12.5 24", 1)),
        stroke("M13.5 3Q21 7 21 15", 2),
        dot(5, 3.8, 3.2),
        cut(dot(5, 3.8, 1.9)),
    ),
    "radio": (
        fill("M7.5 7H16.5L18 8.5V22L16.5 23.5H7.5L6 22V8.5ZM13.5 4.5H16V7H13.5Z"),
        stroke("M9 1.6V7", 2.1),
        cut(fill("M8.4 9.4H15.6V13.6H8.4Z")),
        cut(stroke("M9 16.2H15M9 18.6H15M9 21H15", 1.2)),
    ),
    "wrench": (
        dot(16.8, 7.2, 6.3),
        stroke("M15 9L3.6 20.4", 5),
        cut(stroke("M17.5 6.5L23 1", 4.8)),
        cut(dot(3.8, 20.2, 1.1)),
    ),
    "search": (
        dot(9.7, 9.7, 8.7),
        stroke("M15 15L21.2 21.2", 3.8),
        cut(dot(9.7, 9.7, 6)),
        stroke("M6 9.5Q6.2 6.2 9.5 6", 1.3),
    ),
    "clock": (dot(12, 12, 11), cut(dot(12, 12, 8.6)), stroke("M12 6.2V12.2L16 15", 2.3)),
    "crosshair": (
        dot(12, 12, 9.2),
        cut(dot(12, 12, 7)),
        stroke("M12 1.5V7.5M12 16.5V22.5M1.5 12H7.5M16.5 12H22.5", 2.2),
        dot(12, 12, 1.7),
    ),
    "flag": (
        stroke("M3.5 2V22.3", 2.4),
        fill("M5.7 3C12 -.5 15 6 22.5 2.5V14C15 17.5 12 11 5.7 14.5Z"),
    ),
    "trophy": (
        fill("M6 1.5H18V8Q18 13.5 13.5 15V18L16.5 19.5H18V23H6V19.5H7.5L10.5 18V15Q6 13.5 6 8Z"),
        stroke("M6 4.2H2Q1.5 10.5 8 11.5M18 4.2H22Q22.5 10.5 16 11.5", 1.8),
    ),
    "house": (
        fill("M12 1.2L17 5.7V2.8H20V8.4L23.6 11.7H20.5V22.5H14.5V14.5H9.5V22.5H3.5V11.7H.4Z"),
    ),
    "door": (
        stroke("M1.5 22H5V2H19V22H22.5", 1.8),
        fill("M5 2L15 4.5V23.5L5 22Z"),
        cut(dot(12.4, 13.5, 1.2)),
    ),
    "stairs": (fill("M1 22V17.2H6.5V12.4H12V7.6H17.5V2.8H23V22Z"),),
    "lock": (
        stroke("M7.2 11V7A4.8 4.8 0 0 1 16.8 7V11", 2.7),
        fill("M5 10.5H19L20.5 12V21.5L19 23H5L3.5 21.5V12Z"),
        cut(dot(12, 15.2, 2.1)),
        cut(stroke("M12 16V19.6", 1.8)),
    ),
    "pin": (
        fill("M12 23.6C8 18 3.7 14 3.7 9A8.3 8.3 0 0 1 20.3 9C20.3 14 16 18 12 23.6Z"),
        cut(dot(12, 9, 3.4)),
    ),
    "weather": (
        stroke("M5 11H19", 8),
        dot(10, 7, 5.6),
        dot(16, 8, 4),
        stroke("M7 18L5.4 22.2M12.7 18L11.1 22.2M18.4 18L16.8 22.2", 2),
    ),
    "helicopter": (
        fill(
            "M.6 6.5H2.6L4 9.5 11 9Q12 7.5 15 7.5C21 7.5 23.4 12 23.4 14"
            "Q23.4 16.6 19 16.6H13Q10 16.6 8.5 12.8L1.4 11.8Z"
        ),
        cut(fill("M16.4 9.2Q20.4 9.6 21.4 13H16.4Z")),
        stroke("M6.5 4.2H22.7M14.5 4.2V8M13 16V19.6M18.5 16V19.6M9.5 19.6H21L22.5 18.6", 1.5),
    ),
    "car": (
        fill("M.6 17V12L3.5 10.5 6 5.5H15L18.5 10.5 23.4 12V17Z"),
        cut(fill("M7 7.2H10V10.5H5.4ZM11.5 7.2H14.2L16.5 10.5H11.5Z")),
        cut(stroke("M6 17h0M18 17h0", 7.4)),
        stroke("M6 17h0M18 17h0", 5.4),
    ),
}
