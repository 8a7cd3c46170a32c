"""Embeds only the glyphs that a sheet uses.

WeasyPrint would do it with a system library that many machines lack, or else very slowly.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import uharfbuzz as hb
from weasyprint.pdf.fonts import Font

_FLAGS = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
_SHAPING_TABLES = (b"BASE", b"GDEF", b"GPOS", b"GSUB")  # the text is already shaped


def _subset(font: Any, glyphs: Collection[int], hinting: bool) -> None:
    wanted = hb.SubsetInput()
    wanted.flags = _FLAGS
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(map(int.from_bytes, _SHAPING_TABLES))
    # One damaged table fails it, even if no page needs that one. The font then goes in whole.
    with suppress(RuntimeError):
        font.file_content = hb.subset(hb.Face(font.file_content, font.index), wanted).blob.data


def subset_with_harfbuzz() -> None:
    Font.subset = _subset
