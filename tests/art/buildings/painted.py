"""Paints a model described in a few keywords, and shows what would print."""

from contextvars import copy_context

import numpy as np
import pypdfium2 as pdfium

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form
from printkit.art.colour import Palette
from printkit.art.writers.pdf import to_pdf
from printkit.i18n import activate
from printkit.options import Ink
from printkit.theme import Theme

PIXELS_PER_MM = 4


def faces_of(facade=(), *, scale=28, seed="hut", theme=None, **form):
    """The art of each face, cut to its outline, by role and side. A lid's walls are left out."""
    model = model_of(Form(**form), scale)
    theme, context = theme or Theme(), copy_context()
    context.run(activate, theme)
    art = context.run(paint, Facade(**dict(facade)), model, seed, theme)
    return {(face.role, face.side): art[face].clipped(face.polygon) for face in reversed(art)}


def pixels(drawing, ink=Ink.COLOUR):
    """Rows of red, green and blue, each from 0 to 255."""
    page = pdfium.PdfDocument(to_pdf([drawing], Palette(ink)))[0]
    image = page.render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil().convert("RGB")
    return np.asarray(image, np.int16)


def changed(before, after):
    """Where two drawings of one size print differently."""
    red, green, blue = np.moveaxis(np.abs(pixels(before) - pixels(after)) > 40, 2, 0)
    return red | green | blue
