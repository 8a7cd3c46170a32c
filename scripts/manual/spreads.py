"""Lays pages out as if on a table."""

from collections.abc import Sequence

from PIL import Image

_TABLE = "#2f3136"
_GAP = 0.016  # of the whole width


def in_rows(rows: Sequence[Sequence[Image.Image]], width: int) -> Image.Image:
    """The pages of a row have one height, and between them fill `width`."""
    gap = round(width * _GAP)
    placed: list[tuple[Image.Image, int, int]] = []
    top = gap
    for row in rows:
        room = width - gap * (len(row) + 1)
        height = round(room / sum(page.width / page.height for page in row))
        left = gap
        for page in row:
            size = round(height * page.width / page.height), height
            placed.append((page.resize(size, Image.Resampling.LANCZOS), left, top))
            left += size[0] + gap
        top += height + gap
    table = Image.new("RGB", (width, top), _TABLE)
    for page, left, top in placed:
        table.paste(page, (left, top))
    return table
