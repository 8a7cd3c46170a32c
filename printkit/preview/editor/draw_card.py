"""Draws a draft's true card, as the build would, and cuts it into upright faces."""

from base64 import b64encode
from contextlib import closing
from dataclasses import replace
from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image

from printkit.draw.draw_sheet import draw_sheet
from printkit.games.starters import Starter
from printkit.pipeline.job import Job
from printkit.plan.sheets import Panel

_PIXELS_TO_THE_POINT = 2.6
_FACES_OF_A_CARD = 2


def card_faces(job: Job, starter: Starter, id_: str) -> list[dict[str, str]]:
    """Each with a title and a PNG in base 64. Raises ContentError if the text does not fit."""
    name = min(starter.shown_on, key=lambda name: not name.startswith("card:")).format(id=id_)
    job = replace(job, options=replace(job.plain.options, only=(name,), svg=False))
    sheet, settings = job.sheets[0], job.settings
    pages = sheet.compose(settings)
    page = next((page for page in pages if id_ in page.ids), pages[0])
    drawn = draw_sheet(replace(sheet, compose=lambda _: [page]), settings)
    index = next((n for n, each in enumerate(drawn.pages) if id_ in each.ids), 0)
    with closing(pdfium.PdfDocument(drawn.pdf)) as document:
        image = document[index].render(scale=_PIXELS_TO_THE_POINT).to_pil()
    faces = [(panel.title, _cut_out(image, panel)) for panel in page.faces[:_FACES_OF_A_CARD]]
    return [{"title": title, "png": _png(face)} for title, face in faces or [(sheet.title, image)]]


def _cut_out(page: Image.Image, panel: Panel) -> Image.Image:
    shares = panel.left, panel.top, panel.left + panel.width, panel.top + panel.height
    left, top, right, bottom = (
        round(x * side) for x, side in zip(shares, page.size * 2, strict=True)
    )
    return page.crop((left, top, right, bottom)).rotate(180 * panel.turned)


def _png(image: Image.Image) -> str:
    stream = BytesIO()
    image.save(stream, "PNG", compress_level=1)
    return b64encode(stream.getvalue()).decode()
