"""Gathers every printed message from the code and the templates into the gettext template.

python -m scripts.messages
"""

from collections.abc import Iterator
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from printkit.resources import MESSAGES, TEMPLATES

_ROOT = TEMPLATES.parent
_SOURCES = {"printkit": ("**.py", "python"), "templates": ("**.html", "jinja2")}
_HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'


def extracted() -> Catalog:
    catalog = Catalog()
    for file, id_ in _occurrences():
        catalog.add(id_, locations=[(file, 0)]).flags.discard("python-format")
    return catalog


def _occurrences() -> Iterator[tuple[str, str | tuple[str, ...]]]:
    for folder, method in _SOURCES.items():
        options = {"**.html": {"silent": "false"}}
        for file, _, id_, *_ in extract_from_dir(_ROOT / folder, [method], options):
            yield f"{folder}/{file}", id_


def template() -> bytes:
    """Without dates or line numbers, so that it changes only when a message does."""
    written = BytesIO()
    write_po(written, extracted(), omit_header=True, sort_output=True, include_lineno=False)
    return _HEADER.encode() + written.getvalue()


if __name__ == "__main__":
    MESSAGES.write_bytes(template())
