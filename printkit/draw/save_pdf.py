"""Turns an open PDF into bytes, and always the same ones."""

from io import BytesIO
from typing import Final

import pikepdf

_COMPRESSION: Final = 4  # against the usual 6: a twentieth larger, in a third of the time


def saved(pdf: pikepdf.Pdf) -> bytes:
    pikepdf.settings.set_flate_compression_level(_COMPRESSION)
    output = BytesIO()
    pdf.save(
        output,
        deterministic_id=True,
        fix_metadata_version=False,  # There is no XMP to look through.
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return output.getvalue()
