"""The direction of text, and the order of its parts where directions are mixed."""

from bidi import get_base_level, get_display


def is_right_to_left(text: str) -> bool:
    """Whether its first letter is of a right-to-left script."""
    return not text.isascii() and get_base_level(text) == 1


def visual_order(text: str, *, right_to_left: bool) -> str:
    """From left to right (UAX #9). Brackets are mirrored, and accents still follow their letter."""
    return str(get_display(text, base_dir="R" if right_to_left else "L"))
