"""Puts ReportLab's art into the slots that the typeset pages keep for it."""

import re
from collections.abc import Sequence
from io import BytesIO

import pikepdf

from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.art.writers.pdf import to_pdf
from printkit.draw.saving import saved

ART_KEY = "PrintkitArt"
_MITRE_ROOM = 3  # points beyond a drawing's bounds, which do not count sharp corners
# ReportLab opens each page and form by choosing Helvetica, which nothing uses or embeds.
_FONT_CHOICE = re.compile(rb"BT /F1 [\d.]+ Tf [\d.]+ TL ET")


def stamp(pages: bytes, art: Sequence[Group], palette: Palette) -> bytes:
    with pikepdf.open(BytesIO(pages)) as pdf, pikepdf.open(BytesIO(to_pdf(art, palette))) as drawn:
        forms = [pdf.copy_foreign(_form(page)) for page in drawn.pages[: len(art)]]
        for page in pdf.pages:
            _fill_slots(page.obj, forms)
        return saved(pdf)


def _form(page: pikepdf.Page) -> pikepdf.Object:
    form = page.as_form_xobject()
    _, _, width, height = map(float, page.mediabox.as_list())
    form.BBox = [-_MITRE_ROOM, -_MITRE_ROOM, width + _MITRE_ROOM, height + _MITRE_ROOM]
    _drop_font(form)
    return form


def _drop_font(form: pikepdf.Object) -> None:
    if "/Resources" not in form:
        return
    if "/Font" in form.Resources:
        del form.Resources.Font
        form.write(_FONT_CHOICE.sub(b"", form.read_bytes(), count=1))
    for _, inner in form.Resources.get("/XObject", pikepdf.Dictionary()).items():
        _drop_font(inner)


def _fill_slots(holder: pikepdf.Object, forms: Sequence[pikepdf.Object]) -> None:
    objects = holder.Resources.get("/XObject", pikepdf.Dictionary())
    for name, slot in objects.items():
        if f"/{ART_KEY}" in slot:
            objects[name] = forms[int(slot[f"/{ART_KEY}"])]
        elif "/Group" in slot:  # WeasyPrint's own, such as a box with opacity
            _fill_slots(slot, forms)
