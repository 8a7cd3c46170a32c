"""Draws those pages of a sheet that have changed, each as its own PDF. This runs in a worker."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256

from printkit.draw.drawn import DrawnPage
from printkit.draw.sheet import draw_sheet
from printkit.plan.sheets import Page, PageSettings, Panel, Sheet
from printkit.preview.fingerprint import fingerprint
from printkit.preview.watching import Stamps
from printkit.problems import ContentError, Problem


@dataclass(frozen=True)
class Proof:
    digest: str
    pdf: bytes
    page: DrawnPage
    size: tuple[float, float]  # mm
    faces: tuple[Panel, ...]


@dataclass(frozen=True)
class Order:
    sheet: Sheet
    settings: PageSettings
    materials: Stamps
    known: Collection[str]  # the fingerprints of the sheets and pages that are drawn already
    only: Collection[int] | None = None  # the pages wanted, if not all


@dataclass
class Delivery:
    fingerprint: str = ""
    length: int = 0
    #: The fingerprint of each page that was wanted and has no faults.
    pages: dict[int, str] = field(default_factory=dict)
    new: dict[str, Proof] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    is_whole: bool = True


def fulfil(order: Order) -> Delivery:
    """A known sheet is delivered as its fingerprint alone."""
    delivery = Delivery(fingerprint((order.sheet, order.settings), order.materials))
    if delivery.fingerprint in order.known:
        return delivery
    try:
        pages = order.sheet.compose(order.settings)
    except ContentError as error:
        return replace(delivery, problems=list(error.problems))
    delivery.length = len(pages)
    for index, page in enumerate(pages):
        if order.only is None or index in order.only:
            _deliver(index, page, order, delivery)
        else:
            delivery.is_whole = False
    return delivery


def _deliver(index: int, page: Page, order: Order, delivery: Delivery) -> None:
    alone = replace(order.sheet, compose=partial(_just, page))
    key = fingerprint((alone, order.settings), order.materials)
    try:
        if key not in order.known and key not in delivery.new:
            delivery.new[key] = _proof(alone, page, order.settings)
        delivery.pages[index] = key
    except ContentError as error:
        delivery.problems += error.problems


def _just(page: Page, settings: PageSettings) -> list[Page]:
    return [page]


def _proof(sheet: Sheet, page: Page, settings: PageSettings) -> Proof:
    drawn = draw_sheet(sheet, settings)
    width, height = settings.options.paper.size
    size = (height, width) if page.landscape else (width, height)
    return Proof(sha256(drawn.pdf).hexdigest(), drawn.pdf, drawn.pages[0], size, page.faces)
