"""What a template puts on one page: users' text, pictures and stylesheets."""

import math
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from html import unescape
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from printkit import i18n
from printkit.art.colour import Role
from printkit.art.drawing import PICTURE_SHARE, Group, Inset, Label, Paragraph
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Transform
from printkit.art.signs import PICTOGRAMS, pictogram
from printkit.art.text.numerals import Numeral
from printkit.draw.repeats import copy_of, original, original_marks
from printkit.draw.reuse_labels import Placed, alike, copies_attribute
from printkit.draw.user_text_tags import OWN_WORDS_NUMBER, SOURCE_NUMBER, SOURCE_TAG
from printkit.fields import PICTOGRAM_MARK
from printkit.i18n import PLACEHOLDER
from printkit.installed import is_game_code
from printkit.plan.pieces.strip_markdown import RULING_MARK
from printkit.problems import Text

_SYNTAX = ("emphasis", "list", "table", "newline", "escape")
# By whether it was typed in a cell, where a new line is a break and `#` starts no heading.
_MARKDOWN = {
    False: MarkdownIt("zero").enable([*_SYNTAX, "heading"]),
    True: MarkdownIt("zero", {"breaks": True}).enable(_SYNTAX),
}
_TAG = re.compile("<[^>]*>")
_NEW_LINES = re.compile(r"\n\s*")
_LAST_SPACE = re.compile(r"( \S{1,10}) (?=\S{1,7}$)")
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=[cm]?m\b)")
_RISES = {"top": 0, "middle": 0.5, "bottom": 1}  # the share of a label above its anchor
_SLIGHT_WORD = 4  # letters
_LEAST_SLOT = 0.5  # mm


def art_number(url: str) -> int:
    return int(url.removeprefix("art:").partition("/")[0])


class PageAssets:
    def __init__(self, earlier: "PageAssets | None" = None) -> None:
        """Each drawing has a number, which no `earlier` page of its sheet may have used."""
        self.next_number: int = earlier.next_number if earlier else 0
        self.pictures: dict[str, Group] = {}  # by URL
        self.labels: list[Label] = []
        self.plate_labels: dict[Group, str] = {}  # as HTML
        self.stylesheets: list[str] = []
        self.insets: list[Inset] = []
        self.fill_inset: Callable[[Inset], str] = lambda inset: ""  # `Templates` sets it
        self.makes_copies = False  # and this: whether a part that recurs is laid out only once
        self._rulings = 0  # rules texts that have the mark
        # The number of each `repeated` part, and how many rulings it has.
        self._originals: dict[Hashable, tuple[int, int]] = {**earlier._originals} if earlier else {}
        self._texts: dict[str, Text] = {}
        self._painters: dict[str, Callable[..., Group]] = {}
        self._with_text: list[str] = []
        self._painted_for: dict[str, object] = {}

    def sentence(self, message: str, /, **values: object) -> Markup:
        """A message of the catalogue, which may have Markdown emphasis, with its values."""
        html = PLACEHOLDER.sub(
            lambda found: escape(self.text(i18n.figures(values.get(found[1], found[0])))),
            _emphasised(message),
        )
        return self._traced(message, Markup(html)) if isinstance(message, Text) else Markup(html)

    def gettext(self, message: str, /, **values: object) -> Markup:
        return self.sentence(i18n.words_for(message), **values)

    def pgettext(self, context: str, message: str, /, **values: object) -> Markup:
        return self.sentence(i18n.words_for(message, context=context), **values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        message = i18n.words_for(singular, plural, count)
        return self.sentence(message, **{"count": count, **values})

    def text(self, value: object) -> object:
        """Wrap users' text so that a fault in it can be traced to its file and line."""
        return self._traced(value, _html(value, value)) if isinstance(value, Text) else value

    def tied(self, text: str) -> Markup:
        """Text whose last word, if it is short, is never left on a line by itself."""
        html = _html(_tied(text), text)
        return self._traced(text, html) if text else html

    def stressed(self, headline: str) -> Markup:
        """The headline with its last word, or last two if that is short, in the class `stress`."""
        # A message comes as HTML. A space that cannot break, as before a French `!`, is kept.
        plain = unescape(_TAG.sub("", headline)) if isinstance(headline, Markup) else headline
        words = re.findall(r"[\S\xa0]+", plain)
        count = 2 if len(words) > 2 and len(words[-1]) <= _SLIGHT_WORD else 1
        lead, last = " ".join(words[:-count]), " ".join(words[-count:])
        return self._traced(
            headline, Markup('{} <span class="stress">{}</span>').format(lead, last)
        )

    def inline(self, markdown: str) -> Markup:
        """Rules text within a line."""
        html = _MARKDOWN[_has_typed_breaks(markdown)].renderInline(_tied(markdown))
        return self._rules_text(markdown, html)

    def prose(self, markdown: str) -> Markup:
        """Rules text as paragraphs and lists."""
        html = _MARKDOWN[_has_typed_breaks(markdown)].render(_with_units(markdown))
        return self._rules_text(markdown, html, " class=prose")

    def pictograms(self, text: str, colour: Role = Role.INK) -> Markup:
        """With each mark such as `:skull:` drawn as its pictogram."""

        def drawn(mark: re.Match[str]) -> str:
            if (name := mark[1].lower()) not in PICTOGRAMS:
                return mark[0]
            return self.picture(_pictogram(name, colour), name, "pictogram")

        return Markup(PICTOGRAM_MARK.sub(drawn, escape(self.text(text))))

    def has_rulings(self) -> bool:
        """Whether the rules text so far has the mark of a ruling, which the page must explain."""
        return self._rulings > 0

    def listed(self, items: Iterable[object], last: str | None = None) -> Markup:
        """A, B and C. `last` goes before the final one instead of "and"."""
        *others, final = shown = [escape(self.text(item)) for item in items] or [Markup()]
        if last is None or not others:
            return Markup(i18n.listed(shown, self.gettext))
        return Markup(", ").join(others) + escape(last) + final

    def alternatives(self, items: Iterable[object]) -> Markup:
        """A, B or C."""
        return Markup(i18n.alternatives((escape(self.text(item)) for item in items), self.gettext))

    def painted(
        self,
        paint: Callable[..., Group],
        /,
        *arguments: object,
        with_text: bool = False,
        **options: object,
    ) -> Markup:
        """The attribute that has an element's box drawn on, once CSS has sized it.

        `paint` is given `arguments`, then that box, and the box of each `data-area` within it.
        `with_text` says that its labels have a pack's own words, which `check` looks for.
        """
        function = paint.func if isinstance(paint, partial) else paint
        if not is_game_code(getattr(function, "__module__", "")):
            raise ValueError("painted() takes one of the page's painters")
        attribute = self._art_attribute(partial(paint, *arguments, **options))
        if with_text:
            self._with_text.append(f"art:{self.next_number}")
        return attribute

    def painted_labels(self, slot: Box) -> str:
        """The HTML of the labels of each box that was painted `with_text`, at this size."""
        return "".join(self.paint(url, slot, {}) or "" for url in self._with_text)

    def paint(self, url: str, slot: Box, areas: Mapping[str, Box]) -> Markup | None:
        """Draws a `painted()` box, unless its slot is as it was. Returns the HTML of any labels."""
        box = Box(0, 0, round(slot.width, 3), round(slot.height, 3))
        if url not in self._painters or self._painted_for.get(url) == (box, areas):
            return None
        self._painted_for[url] = box, areas
        if min(_size(box)) < _LEAST_SLOT:
            self.pictures.pop(url, None)
            return None
        drawing = self.pictures[url] = self._painters[url](box, **areas).clipped(box)
        return Markup().join(self._label(*placed) for placed in drawing.labels()) or None

    def picture(self, drawing: Group, alt: str = "", classes: str = "", style: str = "") -> Markup:
        """Art at its own size, or at any size that a style gives it."""
        if drawing.has_labels:
            raise ValueError("A drawing with labels cannot be scaled: use plate().")
        return self._image(drawing, alt, classes, style)

    def plate(self, drawing: Group, alt: str = "", classes: str = "") -> Markup:
        """Art at true size, with its labels."""
        bounds = drawing.bounds
        placed = drawing.labels(IDENTITY.moved(-bounds.left, -bounds.top))
        sets = alike(placed) if self.makes_copies else ([each] for each in placed)
        labels = Markup().join(self._label(*first, copies) for first, *copies in sets)
        self.plate_labels[drawing] = labels
        return Markup(
            '<div class="plate {}" data-over-art style="width:{:.3f}mm;height:{:.3f}mm">{}{}</div>'
        ).format(classes, *_size(bounds), self._image(drawing, alt), labels)

    def repeated(self, key: Hashable, caller: Callable[[], Markup]) -> Markup:
        """For a `call` block that fills its positioned parent, and is the same for the same `key`.

        Only the first on a sheet is laid out and checked. Without a key, each is.
        """
        if not (key and self.makes_copies):
            return caller()
        if key in self._originals:
            number, rulings = self._originals[key]
            self._rulings += rulings
            return copy_of(number)
        rulings_before = self._rulings
        html, number = caller(), self._new_number()
        self._originals[key] = number, self._rulings - rulings_before
        return original(number, html)

    def stylesheet(self, name: str) -> str:
        self.stylesheets.append(name)
        return ""

    def source(self, element: Element) -> Text | None:
        """The users' text that is all that this element holds."""
        return self._texts.get(element.get(SOURCE_NUMBER, ""))

    def own_words(self, element: Element) -> Text | None:
        """The users' text that is directly in this element, whatever its children hold."""
        return self.source(element) or self._texts.get(element.get(OWN_WORDS_NUMBER, ""))

    def _traced(self, text: str, html: Markup, attributes: str = "") -> Markup:
        if not isinstance(text, Text):
            return Markup(f"<{SOURCE_TAG}{attributes}>{html}</{SOURCE_TAG}>")
        number = str(len(self._texts))
        self._texts[number] = text
        if (language := i18n.language_of(text)) != i18n.active_theme().message_language:
            attributes += f" lang={language}"
        return Markup(f"<{SOURCE_TAG} {SOURCE_NUMBER}={number}{attributes}>{html}</{SOURCE_TAG}>")

    def _rules_text(self, markdown: str, html: str, attributes: str = "") -> Markup:
        self._rulings += RULING_MARK in markdown
        return self._traced(markdown, Markup(html), attributes)

    def _new_number(self) -> int:
        self.next_number += 1
        return self.next_number

    def _image(self, drawing: Group, alt: str, classes: str = "", style: str = "") -> Markup:
        url = "art:{}/{:.4f}x{:.4f}".format(self._new_number(), *_size(drawing.bounds))
        self.pictures[url] = drawing
        optional = (("class", classes), ("style", style))
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in optional if value)
        return Markup(f'<img src="{url}" alt="{escape(str(alt))}"{attributes}>')

    def _label(self, label: Label, to_plate: Transform, copies: Sequence[Placed] = ()) -> Markup:
        """One box, which hangs from the label's anchor and is as tall as its text, if that fits."""
        if isinstance(label, Numeral):
            return Markup()
        if label.inset:
            return self._inset(label, label.inset, to_plate)
        room, rise = label.bounds, _RISES[label.anchor]
        x, y = to_plate.point((room.centre[0], room.top + room.height * rise))
        style = (
            f"left:{x - room.width / 2:.3f}mm;top:{y:.3f}mm;"
            f"width:{room.width:.3f}mm;max-height:{_text_height(label)};font-size:{label.size}pt"
        )
        if not math.isclose(to_plate.angle, 0, abs_tol=1e-6):
            style += f";transform:rotate({to_plate.angle:.3f}deg) translateY({-rise:%})"
        classes = f"piece-label at-{label.anchor} to-{label.align}"
        attributes = f'data-fit="{label.min_size}"'
        if copies:
            mark, opacity = original_marks(self._new_number())
            attributes += f" {mark} {copies_attribute((label, to_plate), copies)}"
            style += f";{opacity}"
        text, picture = self._label_text(label, classes, style), self._label_picture(label)
        return Markup(f"<div {attributes} {text}{picture}</div>")

    def _inset(self, label: Label, inset: Inset, to_plate: Transform) -> Markup:
        """An inset's box. It is moved from the plate's corner, as art off the page is clipped."""
        x, y = to_plate.point(label.bounds.corners[0])
        style = (
            f"width:{label.bounds.width:.3f}mm;height:{label.bounds.height:.3f}mm;"
            f"transform:translate({x:.3f}mm,{y:.3f}mm) rotate({to_plate.angle:.3f}deg)"
        )
        self.labels.append(label)
        self.insets.append(inset)
        html = Markup('<div class="inset" data-label="{}" style="{}">{}</div>')
        return html.format(len(self.labels) - 1, style, Markup(self.fill_inset(inset)))

    def _label_text(self, label: Label, classes: str, style: str) -> Markup:
        """The rest of a label's or a paragraph's start tag, and its words."""
        number = len(self.labels)
        self.labels.append(label)
        if isinstance(label.text, str):
            classes += f" face-{label.face} in-{label.colour}"
            words = self._traced(label.text, _html(_with_units(label.text), label.text))
        else:
            words = Markup().join(self._paragraph(each, label) for each in label.paragraphs)
        return Markup(f'class="{classes}" data-label="{number}" style="{style}">{words}')

    def _paragraph(self, paragraph: Paragraph, label: Label) -> Markup:
        face, colour = paragraph.face or label.face, paragraph.colour or label.colour
        alone = replace(label, text=paragraph.text, face=face, colour=colour)
        size = f"font-size:{paragraph.scale}em"
        if paragraph.scale < 1:  # In a font size, WeasyPrint takes no `em` inside `max()`.
            fitted = f"var(--fitted,{label.size}pt)"
            size = f"font-size:max({label.min_size}pt,{fitted} * {paragraph.scale})"
        style, bullet = f"{size};margin-top:{paragraph.gap}em", Markup()
        if drawing := paragraph.bullet:
            width, height = _size(drawing.bounds)
            style += f";position:relative;padding-left:{paragraph.indent:.3f}mm"
            place = f"top:calc(0.55em - {height / 2:.3f}mm);width:{width:.3f}mm"
            bullet = self._slot(drawing.fitted, f"{place};height:{height:.3f}mm")
        return Markup("<div {}{}</div>").format(self._label_text(alone, "paragraph", style), bullet)

    def _label_picture(self, label: Label) -> Markup:
        """The slot for a label's picture: above text anchored at the bottom, or else below."""
        if label.picture is None:
            return Markup()
        side = "bottom" if label.anchor == "bottom" else "top"
        height = f"calc({label.bounds.height:.3f}mm - 100%)"
        return self._slot(label.picture, f"{side}:100%;width:100%;height:{height}")

    def _slot(self, paint: Callable[[Box], Group], style: str) -> Markup:
        html = Markup('<div {} style="position:absolute;left:0;{}"></div>')
        return html.format(self._art_attribute(paint), style)

    def _art_attribute(self, paint: Callable[..., Group]) -> Markup:
        self._painters[f"art:{self._new_number()}"] = paint
        return Markup(f'data-art="{self.next_number}"')


def _text_height(label: Label) -> str:
    """The most that a label's text may take. A picture gives way as the type shrinks."""
    height, points = label.bounds.height, label.size - label.min_size
    if label.picture is None or points <= 0:
        return f"{height:.3f}mm"
    rate = height * PICTURE_SHARE / (points * MM_PER_POINT)
    return f"calc({height:.3f}mm - {rate:.3f} * (1em - {label.min_size}pt))"


@lru_cache(maxsize=256)
def _pictogram(name: str, colour: Role) -> Group:
    return pictogram(name, colour=colour)


@lru_cache(maxsize=4096)
def _emphasised(message: str) -> str:
    html: str = _MARKDOWN[False].renderInline(_with_units(message))
    return html


def _has_typed_breaks(text: str) -> bool:
    """Only a Markdown file wraps its lines without meaning to break them."""
    return isinstance(text, Text) and not text.where.origin.file.lower().endswith(".md")


def _html(words: str, source: str) -> Markup:
    lines = _NEW_LINES.split(words) if "\n" in words and _has_typed_breaks(source) else [words]
    return Markup("<br>").join(lines)


def _tied(text: str) -> str:
    return _LAST_SPACE.sub("\\1\N{NO-BREAK SPACE}", _with_units(text))


def _with_units(text: str) -> str:
    return _BEFORE_UNIT.sub("\N{NO-BREAK SPACE}", text)


def _size(box: Box) -> tuple[float, float]:
    return box.width, box.height
