"""Lays form fields over the blanks of finished pages."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pikepdf
from pikepdf import Dictionary, Matrix, Name

from printkit.art.geometry import MM_PER_POINT
from printkit.bind.form_font import form_font
from printkit.bind.paper import redraw
from printkit.draw.drawn_sheet import Blank

_TYPE = "/Typed 0 Tf 0 g"  # size 0: as large as fits, so that a long entry shrinks and is not cut
_PRINTED = 4  # an annotation's flag
_TICK = b"0 G 1.5 w 1 J 1 j 2.2 5 m 4.2 2.6 l 7.9 7.6 l S"
_TICK_SIDE = 10


def add_fields(pdf: pikepdf.Pdf, pages: Sequence[Sequence[Blank]]) -> None:
    names = _unique([blank.name for blanks in pages for blank in blanks])
    fields = []
    for page, blanks in zip(pdf.pages, pages, strict=True):
        to_page = Matrix(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, float(page.mediabox[3]))
        turn = 90 if any(blank.angle == 180 for blank in blanks) else 0
        if turn:
            to_page @= _store_sideways(pdf, page)
        widgets = [
            _widget(pdf, blank, next(names), to_page, (turn - blank.angle) % 360)
            for blank in blanks
        ]
        for widget in widgets:
            widget.P = page.obj
        page.Annots = pikepdf.Array(widgets)
        fields += widgets
    resources = Dictionary(Font=Dictionary(Typed=form_font(pdf)))
    pdf.Root.AcroForm = pdf.make_indirect(Dictionary(Fields=fields, DA=_TYPE, DR=resources))


def _unique(wanted: Sequence[str]) -> Iterator[str]:
    """Fields of one name would share one value, so those that repeat are numbered."""
    names = [" ".join(name.replace(".", " ").split()) for name in wanted]  # a stop would nest them
    totals, seen = Counter(names), Counter[str]()
    taken = set(names)
    for name in names:
        numbered = name
        while totals[name] > 1 and numbered in taken:
            seen[name] += 1
            numbered = f"{name} {seen[name]}"
        taken.add(numbered)
        yield numbered


def _store_sideways(pdf: pikepdf.Pdf, page: pikepdf.Page) -> Matrix:
    """It looks the same, but no field on it is upside down, which Poppler measures wrongly."""
    _, _, width, height = map(float, page.mediabox.as_list())
    turn = Matrix(0, 1, -1, 0, height, 0)
    redraw(pdf, page, turn, (height, width))
    page.Rotate = 90
    return turn


def _widget(
    pdf: pikepdf.Pdf, blank: Blank, name: str, to_page: Matrix, turn: int
) -> pikepdf.Object:
    """`turn` is in degrees anticlockwise."""
    widget = Dictionary(
        Type=Name.Annot,
        Subtype=Name.Widget,
        T=name,
        TU=name,
        F=_PRINTED,
        Rect=to_page.transform(pikepdf.Rectangle(*blank.box)).as_array(),
        MK=Dictionary(R=turn),
    )
    if blank.tick:
        widget.FT, widget.V, widget.AS = Name.Btn, Name.Off, Name.Off
        states = Dictionary(Yes=_look(pdf, _TICK, turn), Off=_look(pdf, b""))
        widget.AP = Dictionary(N=states)
    else:
        widget.FT, widget.DA, widget.Q = Name.Tx, _TYPE, int(blank.centred)
    return pdf.make_indirect(widget)


def _look(pdf: pikepdf.Pdf, drawing: bytes, turn: int = 0) -> pikepdf.Object:
    return pdf.make_stream(
        drawing,
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, _TICK_SIDE, _TICK_SIDE],
        Matrix=Matrix().rotated(turn).as_array(),
    )
