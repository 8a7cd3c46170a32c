"""Turns a fault on a page into a problem at the file and line of its cause."""

from xml.etree.ElementTree import Element

from printkit.draw.checks import Fault
from printkit.draw.easel import Easel
from printkit.draw.layout import Layout
from printkit.problems import Location, Problem, Text

_EXCERPT = 44  # characters


def blame(fault: Fault, layout: Layout, easel: Easel, place: str, template: Location) -> Problem:
    """`place` names the sheet. With no user's text involved, the template is at fault."""
    culprit = _culprit(fault, layout, easel)
    words = culprit or " ".join(fault.element.itertext())
    subject = f"“{_excerpt(words)}”" if words.strip() else _selector(fault.element)
    message = f"On {place}, {subject} {fault.what}. {fault.remedy}"
    return Problem(culprit.where if culprit else template, fault.code, message)


def _culprit(fault: Fault, layout: Layout, easel: Easel) -> Text | None:
    for element in layout.lineage(fault.element):
        if text := easel.source(element):
            return text
    if fault.code != "overflow":
        return None
    texts = [text for element in fault.element.iter() if (text := easel.source(element))]
    # Bundled text is known to fit, so what the user wrote is the likelier cause.
    return max(texts, key=lambda text: (not text.where.bundled, fault.bulk(text)), default=None)


def _excerpt(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= _EXCERPT else line[:_EXCERPT].rstrip() + "…"


def _selector(element: Element) -> str:
    return ".".join([element.tag, *element.get("class", "").split()])
