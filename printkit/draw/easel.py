"""What a template puts on one page: users' text, pictures and stylesheets."""

import math
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from printkit.art.drawing import Group, Label
from printkit.art.geometry import Box, Point, Transform
from printkit.problems import Text

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "list", "newline", "escape"])
_LAST_SPACE = re.compile(r"( \S{1,10}) (?=\S{1,7}$)")
SOURCE_TAG = "user-text"


class Easel:
    def __init__(self) -> None:
        self.pictures: dict[str, Group] = {}
        self.labels: list[Label] = []
        self.stylesheets: list[str] = []
        self._texts: dict[str, Text] = {}

    def text(self, value: object) -> object:
        """Wrap users' text so that a fault in it can be traced to its file and line."""
        return self._traced(value, escape(value)) if isinstance(value, Text) else value

    def tied(self, text: str) -> Markup:
        """Text whose last word, if it is short, is never left on a line by itself."""
        html = escape(_LAST_SPACE.sub("\\1\N{NO-BREAK SPACE}", text))
        return self._traced(text, html) if text else html

    def inline(self, markdown: str) -> Markup:
        """Rules text within a line."""
        return self._traced(markdown, Markup(_MARKDOWN.renderInline(markdown)))

    def prose(self, markdown: str) -> Markup:
        """Rules text as paragraphs and lists."""
        return self._traced(markdown, Markup(_MARKDOWN.render(markdown)), " class=prose")

    def listed(self, items: Iterable[object], last: str = " and ") -> Markup:
        """A, B and C."""
        *others, final = [escape(self.text(item)) for item in items] or [Markup()]
        return Markup(", ").join(others) + escape(last) + final if others else final

    def picture(self, drawing: Group, alt: str = "", classes: str = "") -> Markup:
        """Art at its own size, or at any size that a style gives it."""
        if any(isinstance(leaf, Label) for leaf, _ in drawing.leaves()):
            raise ValueError("A drawing with labels cannot be scaled: use plate().")
        return self._image(drawing, alt, classes)

    def plate(self, drawing: Group, alt: str = "", classes: str = "") -> Markup:
        """Art at true size, with its labels."""
        bounds = drawing.bounds
        corner = bounds.left, bounds.top
        labels = [
            self._label(leaf, transform, corner)
            for leaf, transform in drawing.leaves()
            if isinstance(leaf, Label)
        ]
        return Markup(
            '<div class="plate {}" data-over-art style="width:{:.3f}mm;height:{:.3f}mm">{}{}</div>'
        ).format(classes, *_size(bounds), self._image(drawing, alt, ""), Markup().join(labels))

    def stylesheet(self, name: str) -> str:
        self.stylesheets.append(name)
        return ""

    def source(self, element: Element) -> Text | None:
        """The users' text that this element wraps, if it is such a wrapper."""
        return self._texts.get(element.get("n", "")) if element.tag == SOURCE_TAG else None

    def _traced(self, text: str, html: Markup, attributes: str = "") -> Markup:
        if not isinstance(text, Text):
            return Markup(f"<{SOURCE_TAG}{attributes}>{html}</{SOURCE_TAG}>")
        number = str(len(self._texts))
        self._texts[number] = text
        return Markup(f"<{SOURCE_TAG} n={number}{attributes}>{html}</{SOURCE_TAG}>")

    def _image(self, drawing: Group, alt: str, classes: str) -> Markup:
        url = f"art:{len(self.pictures)}"
        self.pictures[url] = drawing
        return Markup('<img src="{}" alt="{}" class="{}">').format(url, str(alt), classes)

    def _label(self, label: Label, transform: Transform, corner: Point) -> Markup:
        x, y = transform.point(label.bounds.centre)
        box = Box.around((x - corner[0], y - corner[1]), *_size(label.bounds))
        style = (
            f"left:{box.left:.3f}mm;top:{box.top:.3f}mm;"
            f"width:{box.width:.3f}mm;height:{box.height:.3f}mm;"
            f"font-size:{label.size}pt;text-align:{label.align};color:var(--{label.colour})"
        )
        if not math.isclose(transform.angle, 0, abs_tol=1e-6):
            style += f";transform:rotate({transform.angle:.3f}deg)"
        classes = f"face-{label.face} at-{label.anchor}" + " underlined" * label.underline
        self.labels.append(label)
        return Markup(
            '<div class="piece-label {}" data-label="{}" data-fit="{}" style="{}">'
            "<div>{}</div></div>"
        ).format(classes, len(self.labels) - 1, label.min_size, style, self.text(label.text))


def _size(box: Box) -> tuple[float, float]:
    return box.width, box.height
