"""Moves a finished page on to other paper. Its text and lines stay as they were drawn."""

import pikepdf

from printkit.art.geometry import MM_PER_POINT


def enlarge(pdf: pikepdf.Pdf, page: pikepdf.Page, size: tuple[float, float]) -> None:
    """To fill paper of this upright size in millimetres."""
    _, _, width, height = map(float, page.mediabox.as_list())
    across, down = sorted((side / MM_PER_POINT for side in size), reverse=width > height)
    zoom = min(across / width, down / height)
    redraw(pdf, page, pikepdf.Matrix().scaled(zoom, zoom), (across, down))


def redraw(
    pdf: pikepdf.Pdf, page: pikepdf.Page, matrix: pikepdf.Matrix, size: tuple[float, float]
) -> None:
    """`size` is in points."""
    page.contents_add(pdf.make_stream(matrix.encode() + b" cm"), prepend=True)
    for box in ("/MediaBox", "/BleedBox", "/TrimBox"):
        page[box] = pikepdf.Array([0, 0, *size])
