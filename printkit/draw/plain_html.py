"""Reads plain HTML ten times as quickly as WeasyPrint's parser, and leaves it all the rest.

HTML is plain if it has only common elements, each in its proper place and closed in turn. A full
parser would find nothing in it to mend, so both make the same tree.
"""

import re
from html import unescape
from xml.etree.ElementTree import Element, SubElement

_SPACE = " \n\t"
_NAME = "[a-z][a-z0-9-]*+"
_ATTRIBUTE = re.compile(rf'({_NAME})(?:="([^"]*)"|=([\w-]++))?')
_ATTRIBUTES = rf'(?:[{_SPACE}]++{_NAME}(?:="[^"]*"|=[\w-]++)?)*+[{_SPACE}]*+'
_TAG = re.compile(rf"<(/?)({_NAME})({_ATTRIBUTES})>")
_DOCUMENT = re.compile(
    rf"(\n*<!doctype html>\n*<html{_ATTRIBUTES}>\n*<body{_ATTRIBUTES}>)(.*)</body>\n*</html>\n*",
    re.DOTALL,
)
_UNUSUAL = re.compile(r"[\0\r]|&(?!(?:amp|lt|gt|quot|nbsp|#34|#39);)")

_VOID = {"br", "col", "img"}
_INLINE = {"b", "br", "em", "i", "img", "small", "span", "strong", "sub", "sup", "user-text"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("article", "aside", "blockquote", "div", "dl", "figcaption", "figure", "footer"),
    *("header", "main", "ol", "p", "section", "table", "ul"),
}
_TABLE_PARTS = {  # with all that each may hold
    "table": {"colgroup", "thead", "tbody", "tfoot"},
    "colgroup": {"col"},
    "thead": {"tr"},
    "tbody": {"tr"},
    "tfoot": {"tr"},
    "tr": {"td", "th"},
}
_LIST_ITEMS = {"ol": {"li"}, "ul": {"li"}, "dl": {"dt", "dd"}}


def split_document(html: str) -> tuple[str, Element | None]:
    """The HTML that is left for a full parser, and the body's contents if those are plain."""
    if (found := _DOCUMENT.fullmatch(html)) and (body := plain_body(found[2])) is not None:
        return found[1], body
    return html, None


def plain_body(html: str) -> Element | None:
    """A `body` that holds this HTML, if it is plain."""
    first, *pieces = _TAG.split(html)
    if "<" in first or _UNUSUAL.search(html):
        return None
    body = Element("body")
    body.text = unescape(first) or None
    opened = [body]
    for slash, tag, attributes, text in zip(*(pieces[n::4] for n in range(4)), strict=True):
        element = _close(tag, opened) if slash else _open(tag, attributes, opened)
        is_stray = "<" in text or (opened[-1].tag in _TABLE_PARTS and text.strip(_SPACE))
        if element is None or is_stray:
            return None
        if element is opened[-1]:
            element.text = unescape(text) or None
        else:
            element.tail = unescape(text) or None
    return body if len(opened) == 1 else None


def _open(tag: str, attributes: str, opened: list[Element]) -> Element | None:
    if (opened[-1].tag, tag) == ("table", "tr"):  # Its `tbody` may be left unsaid.
        opened.append(SubElement(opened[-1], "tbody"))
    if not _belongs(tag, opened):
        return None
    element = SubElement(opened[-1], tag)
    for name, quoted, bare in _ATTRIBUTE.findall(attributes):
        element.attrib.setdefault(name, unescape(quoted or bare))
    if tag not in _VOID:
        opened.append(element)
    return element


def _close(tag: str, opened: list[Element]) -> Element | None:
    if (opened[-1].tag, tag) == ("tbody", "table"):
        opened.pop()
    return opened.pop() if opened[-1].tag == tag != "body" else None


def _belongs(tag: str, opened: list[Element]) -> bool:
    holder = opened[-1].tag
    if holder in _TABLE_PARTS:
        return tag in _TABLE_PARTS[holder]
    if tag in _BLOCKS:  # A full parser would end the paragraph or heading that it is in.
        return holder not in _HEADINGS and all(each.tag != "p" for each in opened)
    return tag in _INLINE or tag in _LIST_ITEMS.get(holder, ())
