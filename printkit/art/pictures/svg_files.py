"""Renders a pack's own SVG file to pixels, after taking out all that could reach beyond it."""

import math
import re
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from printkit.art.geometry import Box
from printkit.art.svg import LINK, Svg, SvgError

MOST_SECONDS = 20
MOST_ELEMENTS = 20_000  # counting each clone
DEEPEST = 100  # groups within groups

_PAGE = Box(0, 0, 600, 600)  # the file's page is fitted to this, to find what is drawn on it
_PIXELS = 2_500_000
_LONGEST_SIDE = 3000
_HIDDEN = re.compile(r"display\s*:\s*none")
_OUTSIDE = re.compile(r"@import|url\(\s*+['\"]?+(?!#|data:)")
_TEXT, _PICTURES = ("text", "flowRoot"), ("image", "feImage")
# In a process of its own, as a small file can ask a renderer for endless work.
_RENDERER = """import sys, resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(input(), dpi=96, skip_system_fonts=True))"""


def is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


def rendered(file: Path) -> Image.Image:
    """What is drawn on its page, without the empty margins."""
    root = Svg(file).xml
    _check_size(root)
    _strip_references(root, shown=True)
    if root.tag == "svg":  # Files that were cut from a web page have no namespace.
        root.set("xmlns", "http://www.w3.org/2000/svg")
    source = b64encode(ElementTree.tostring(root)).decode()
    if not (drawn := _render(source, _PAGE, 1).getbbox()):
        raise SvgError("has nothing on its page. Move the drawing on to the page.")
    view = Box(*drawn)
    zoom = math.sqrt(_PIXELS / view.width / view.height)
    return _render(source, view, min(zoom, _LONGEST_SIDE / max(view.width, view.height)))


def _check_size(root: ElementTree.Element) -> None:
    """Clones of clones can make a small file endless."""
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    waiting = [(root, 0)]
    for _ in range(MOST_ELEMENTS):
        element, depth = waiting.pop()
        if depth > DEEPEST:
            raise SvgError(f"has groups or clones over {DEEPEST} deep. Ungroup or unlink them.")
        links = map(element.get, ("href", LINK)) if element.tag.endswith("use") else ()
        within = *element, *(by_link[to] for to in links if to in by_link)
        waiting += [(each, depth + 1) for each in within]
        if not waiting:
            return
    raise SvgError(f"has more than {MOST_ELEMENTS:,} elements. Simplify it, or use a PNG.")


def _strip_references(element: ElementTree.Element, shown: bool) -> None:
    """Remove its links, text and pictures, and refuse any whose loss would show."""
    tag = element.tag.rpartition("}")[2]
    shown &= element.get("display") != "none" and not _HIDDEN.search(element.get("style", ""))
    links = [
        element.attrib.pop(key)
        for key, value in element.items()
        if key.endswith("href") and (tag in _PICTURES or not value.startswith("#"))
    ]
    if shown:
        _refuse_what_is_lost(element, tag, links)
    for child in element:
        _strip_references(child, shown)


def _refuse_what_is_lost(element: ElementTree.Element, tag: str, links: list[str]) -> None:
    styles = element.text or "" if tag == "style" else " ".join(element.attrib.values())
    if tag in _TEXT and "".join(element.itertext()).strip():
        raise SvgError(
            "has live text, which needs your fonts. Select it and use Path > Object to Path in "
            "Inkscape, or Type > Create Outlines in Illustrator."
        )
    if tag in _PICTURES:
        raise SvgError("has a picture inside it. Delete or hide that, or export the whole as PNG.")
    if (links and tag != "a") or _OUTSIDE.search(styles):
        raise SvgError(
            f"refers to another file or a web address, in a <{tag}>. Copy what it needs into it."
        )


def _render(source: str, view: Box, zoom: float) -> Image.Image:
    wrapper = (
        f'<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none" '
        f'width="{math.ceil(view.width * zoom)}" height="{math.ceil(view.height * zoom)}" '
        f'viewBox="{view.left} {view.top} {view.width} {view.height}"><image '
        f'width="{_PAGE.width}" height="{_PAGE.height}" href="data:image/svg+xml;base64,{source}"/>'
        "</svg>"
    )
    command = [sys.executable, "-P", "-c", _RENDERER]  # -P: never import from the pack's folder
    try:
        done = subprocess.run(
            command, input=wrapper.encode(), capture_output=True, timeout=MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        raise SvgError(
            f"could not be drawn in {MOST_SECONDS} seconds. Remove its filters, or export a PNG."
        ) from error
    return Image.open(BytesIO(done.stdout))
