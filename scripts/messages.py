"""Gathers every printed message into the gettext template.

    python -m scripts.messages [LANGUAGE ...]

For each language named, it also writes or updates printkit's catalogue and the bundled packs'.
"""

import ast
import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from jinja2 import Environment, nodes

from printkit.i18n import PLACEHOLDER
from printkit.languages import language_code
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from printkit.read.chain import DEFAULT_PACK
from printkit.read.folders import TRANSLATIONS
from printkit.read.po_files import LOCALE
from printkit.resources import CONTENT, MESSAGES, TEMPLATES
from printkit.scaffold.catalogues import update_messages, update_pack

_ROOT = TEMPLATES.parent
_HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'
#: How many of each function's arguments are the message, with its context or its plural.
_FUNCTIONS = {"_": 1, "N_": 1, "gettext": 1, "ngettext": 2, "pgettext": 2}
_PLUMBING = {"self", "content", "press", "settings", "each", "str", "len", "parts", "gettext", "_"}


class _Call(NamedTuple):
    function: str
    texts: list[object]
    #: The names in the expression for each value.
    values: Mapping[str, list[str]]


@cache
def extracted() -> Catalog:
    catalog = Catalog()
    files = [*(_ROOT / "printkit").rglob("*.py"), *TEMPLATES.rglob("*.html")]
    for file in sorted(files):
        for function, texts, values in (_in_python if file.suffix == ".py" else _in_template)(file):
            forms = [each for each in texts[: _FUNCTIONS[function]] if isinstance(each, str)]
            if len(forms) == _FUNCTIONS[function]:
                context = forms.pop(0) if function == "pgettext" else None
                place = file.relative_to(_ROOT).as_posix(), 0
                id_ = tuple(forms) if forms[1:] else forms[0]
                known = catalog.get(id_, context)
                notes = [] if known and known.auto_comments else [*_notes(forms[-1], values)]
                added = catalog.add(id_, locations=[place], auto_comments=notes, context=context)
                added.flags.discard("python-format")
    return catalog


def _notes(message: str, values: Mapping[str, list[str]]) -> Iterator[str]:
    """What each placeholder holds, in the words of the code that fills it."""
    for name in dict.fromkeys(PLACEHOLDER.findall(message)):
        words = [word for word in dict.fromkeys(values.get(name, ())) if word not in _PLUMBING]
        if words and words != [name]:
            yield f"{{{name}}}: {' '.join(words[:4]).replace('_', ' ').strip()}"


def _in_python(file: Path) -> Iterator[_Call]:
    source = file.read_text("utf-8")
    for node in ast.walk(ast.parse(source)) if re.search(r"gettext|N_\(", source) else ():
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            if name in _FUNCTIONS:
                given = {each.arg or "": each.value for each in node.keywords}
                given = dict(zip(["count"], node.args[2:], strict=False)) | given
                values = {
                    key: re.findall(r"[A-Za-z_]\w+", ast.unparse(value))
                    for key, value in given.items()
                }
                yield _Call(name, [getattr(each, "value", None) for each in node.args], values)


def _in_template(file: Path) -> Iterator[_Call]:
    for node in Environment().parse(file.read_text("utf-8")).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name in _FUNCTIONS:
            given: dict[str, nodes.Expr] = dict(zip(["count"], node.args[2:], strict=False))
            given |= {each.key: each.value for each in node.kwargs}
            values = {key: [*_names(value)] for key, value in given.items()}
            yield _Call(node.node.name, [getattr(x, "value", None) for x in node.args], values)


def _names(node: nodes.Node) -> Iterator[str]:
    for child in node.iter_child_nodes():
        yield from _names(child)
    if isinstance(node, nodes.Name | nodes.Filter | nodes.Getattr):
        yield node.attr if isinstance(node, nodes.Getattr) else node.name


def template() -> bytes:
    """Without dates or line numbers, so that it changes only when a message does."""
    written = BytesIO()
    write_po(written, extracted(), omit_header=True, sort_output=True, include_lineno=False)
    return _HEADER.encode() + written.getvalue()


def main() -> int:
    MESSAGES.write_bytes(template())
    problems = Problems()
    for language in map(language_code, sys.argv[1:]):
        name = f"{language.replace('-', '_')}.po"
        update_messages(LOCALE / name, language)
        packs = (file.parts[-3] for file in CONTENT.glob(f"*/{TRANSLATIONS}/{name}"))
        for pack in sorted({DEFAULT_PACK, *packs}):
            update_pack(prepare(pack, {"language": language}, problems), problems)
    print(*problems, sep="\n")
    return int(problems.has_errors)


if __name__ == "__main__":
    sys.exit(main())
