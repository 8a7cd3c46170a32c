"""Turns a fault on a page into a problem at the file and line of its cause."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from printkit.draw.measured_layout import Layout
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_checks import Fault
from printkit.problems import Location, Problem, Text

_EXCERPT = 44  # characters
_RESTYLE = "Ease the rule in this stylesheet, or keep it from this sheet."


def located(
    faults: Iterable[Fault],
    layout: Layout,
    assets: PageAssets,
    place: str,
    template: Location,
    own_file: Location | None = None,
) -> list[Problem]:
    """`place` names the sheet. `own_file` is the pack's template or stylesheet for it, if any.

    Bundled text is known to fit, so that file is blamed for it, and only once.
    """
    problems, restyled = [], []
    for fault in faults:
        culprit = _culprit(fault, layout, assets)
        words = culprit or " ".join(fault.element.itertext())
        subject = f"“{_excerpt(words)}”" if words.strip() else _selector(fault.element)
        message = f"On {place}, {subject} {fault.what}."
        where = culprit.where if culprit else template
        if own_file and own_file != template and (culprit is None or where.bundled):
            restyled.append(Problem(own_file, fault.code, f"{message} {_RESTYLE}"))
        else:
            problems.append(Problem(where, fault.code, f"{message} {fault.remedy}"))
    return problems + restyled[:1]


def _culprit(fault: Fault, layout: Layout, assets: PageAssets) -> Text | None:
    if fault.code != "overflow" and (text := assets.own_words(fault.element)):
        return text
    for element in layout.lineage(fault.element):
        if text := assets.source(element):
            return text
    if fault.code != "overflow":
        return None
    texts = [text for element in fault.element.iter() if (text := assets.own_words(element))]
    # Bundled text is known to fit, so what the user wrote is the likelier cause.
    return max(texts, key=lambda text: (not text.where.bundled, fault.bulk(text)), default=None)


def _excerpt(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= _EXCERPT else line[:_EXCERPT].rstrip() + "…"


def _selector(element: Element) -> str:
    return ".".join([element.tag, *element.get("class", "").split()])
