"""What a template puts on one page: users' text, pictures and stylesheets."""

import math
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from printkit.art.drawing import Group, Label
from printkit.art.geometry import IDENTITY, Box, Transform
from printkit.draw.wrappers import SOURCE_NUMBER, SOURCE_TAG
from printkit.problems import Text

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "list", "newline", "escape"])
_LAST_SPACE = re.compile(r"( \S{1,10}) (?=\S{1,7}$)")
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=[cm]?m\b)")
_RISES = {"top": 0, "middle": 0.5, "bottom": 1}  # the share of a label above its anchor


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
        html = escape(_tied(text))
        return self._traced(text, html) if text else html

    def inline(self, markdown: str) -> Markup:
        """Rules text within a line."""
        return self._traced(markdown, Markup(_MARKDOWN.renderInline(_tied(markdown))))

    def prose(self, markdown: str) -> Markup:
        """Rules text as paragraphs and lists."""
        return self._traced(
            markdown, Markup(_MARKDOWN.render(_with_units(markdown))), " class=prose"
        )

    def listed(self, items: Iterable[object], last: str = " and ") -> Markup:
        """A, B and C."""
        *others, final = [escape(self.text(item)) for item in items] or [Markup()]
        return Markup(", ").join(others) + escape(last) + final if others else final

    def picture(self, drawing: Group, alt: str = "", classes: str = "", style: str = "") -> Markup:
        """Art at its own size, or at any size that a style gives it."""
        if drawing.has_labels:
            raise ValueError("A drawing with labels cannot be scaled: use plate().")
        return self._image(drawing, alt, classes, style)

    def plate(self, drawing: Group, alt: str = "", classes: str = "") -> Markup:
        """Art at true size, with its labels."""
        bounds = drawing.bounds
        to_plate = IDENTITY.moved(-bounds.left, -bounds.top)
        labels = [self._label(*placed) for placed in drawing.labels(to_plate)]
        return Markup(
            '<div class="plate {}" data-over-art style="width:{:.3f}mm;height:{:.3f}mm">{}{}</div>'
        ).format(classes, *_size(bounds), self._image(drawing, alt), Markup().join(labels))

    def stylesheet(self, name: str) -> str:
        self.stylesheets.append(name)
        return ""

    def source(self, element: Element) -> Text | None:
        """The users' text that is all that this element holds."""
        return self._texts.get(element.get(SOURCE_NUMBER, ""))

    def _traced(self, text: str, html: Markup, attributes: str = "") -> Markup:
        if not isinstance(text, Text):
            return Markup(f"<{SOURCE_TAG}{attributes}>{html}</{SOURCE_TAG}>")
        number = str(len(self._texts))
        self._texts[number] = text
        return Markup(f"<{SOURCE_TAG} {SOURCE_NUMBER}={number}{attributes}>{html}</{SOURCE_TAG}>")

    def _image(self, drawing: Group, alt: str, classes: str = "", style: str = "") -> Markup:
        url = f"art:{len(self.pictures)}"
        self.pictures[url] = drawing
        optional = (("class", classes), ("style", style))
        attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in optional if pair[1])
        return Markup('<img src="{}" alt="{}"{}>').format(url, str(alt), attributes)

    def _label(self, label: Label, to_plate: Transform) -> Markup:
        """One box, which hangs from the label's anchor and is as tall as its text, if that fits."""
        room, rise = label.bounds, _RISES[label.anchor]
        x, y = to_plate.point((room.centre[0], room.top + room.height * rise))
        style = (
            f"left:{x - room.width / 2:.3f}mm;top:{y:.3f}mm;"
            f"width:{room.width:.3f}mm;max-height:{room.height:.3f}mm;font-size:{label.size}pt"
        )
        if not math.isclose(to_plate.angle, 0, abs_tol=1e-6):
            style += f";transform:rotate({to_plate.angle:.3f}deg) translateY({-rise:%})"
        classes = f"face-{label.face} in-{label.colour} at-{label.anchor} to-{label.align}"
        classes += " underlined" * label.underline
        self.labels.append(label)
        text = self._traced(label.text, escape(_with_units(label.text)))
        return Markup(
            '<div class="piece-label {}" data-label="{}" data-fit="{}" style="{}">{}</div>'
        ).format(classes, len(self.labels) - 1, label.min_size, style, text)


def _tied(text: str) -> str:
    return _LAST_SPACE.sub("\\1\N{NO-BREAK SPACE}", _with_units(text))


def _with_units(text: str) -> str:
    return _BEFORE_UNIT.sub("\N{NO-BREAK SPACE}", text)


def _size(box: Box) -> tuple[float, float]:
    return box.width, box.height
