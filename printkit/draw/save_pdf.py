"""Turns an open PDF into bytes, and always the same ones."""

from io import BytesIO

import pikepdf

from printkit.art.writers.pdf import COMPRESSION


def saved(pdf: pikepdf.Pdf) -> bytes:
    pikepdf.settings.set_flate_compression_level(COMPRESSION)
    output = BytesIO()
    pdf.save(
        output,
        deterministic_id=True,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return output.getvalue()
