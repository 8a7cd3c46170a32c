"""Checks the files in a pack's `templates/`, and reports those that no page would use."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from printkit.installed import template_roots
from printkit.problems import Problems
from printkit.read import limits
from printkit.read.folders import TEMPLATES, folders_named, may_be_content
from printkit.read.source import Source, folded
from printkit.wording import nearest, quoted

_THEME = "theme.css"
#: A quoted name, and the sign that joins it to more if it is only the start of one.
_QUOTED = re.compile(r"""["']([^"'\n]{1,200})(?=["'] *([~+]?))""")


def template_folders(pack: Source, problems: Problems) -> list[Path]:
    """The pack's own templates, if they are ordinary files that all lie inside it."""
    with problems.catching():
        for file in _files(pack).values():
            file.checked_file(limits.PICTURE_BYTES)
        return [folder.real_path() for folder in folders_named(pack, TEMPLATES)]
    return []


def report_unused(
    packs: Sequence[Source], game: str, cards: Sequence[str], problems: Problems
) -> None:
    """A file is used if the game or a deck (`cards`) asks for it, or if a used one names it."""
    with problems.catching():
        unused = [
            pair for pack in packs for pair in _files(pack).items() if may_be_content(pair[1])
        ]
        known = _known_names(game) if unused else []
        named, starts = set(known), set[str]()
        for card in map(folded, cards):
            named |= {card, f"{card.rpartition('.')[0]}.css"}
        while used := [
            (name, file) for name, file in unused if name in named or name.startswith((*starts,))
        ]:
            unused = [pair for pair in unused if pair not in used]
            for _, file in used:
                for name, joined in _QUOTED.findall(folded(file.read_text(problems))):
                    (starts if joined else named).add(name.removeprefix("./"))
        for name, file in unused:
            message = f"No page uses this file. {_advice(name, known)}"
            problems.warn(file.where, "unused-template", message)


def _files(pack: Source) -> Mapping[str, Source]:
    return {
        folded(file.path.relative_to(folder.path).as_posix()): file
        for folder in folders_named(pack, TEMPLATES)
        for file in folder.files()
    }


def _known_names(game: str) -> list[str]:
    """The game's templates and then the shared ones, each with the stylesheet of its name."""
    paths = [
        file.relative_to(root)
        for pattern in (f"{game}/**/*.*", "*.*")
        for root in template_roots()
        for file in sorted(root.glob(pattern))
    ]
    names = (each.as_posix() for path in paths for each in (path, path.with_suffix(".css")))
    return [*dict.fromkeys(names), _THEME]


def _advice(name: str, known: Iterable[str]) -> str:
    by_file_name = {PurePosixPath(each).name: each for each in reversed(list(known))}
    own = PurePosixPath(name.removesuffix(".txt")).name
    is_style = own.endswith("css")
    alike = {
        Path(key).stem: path
        for key, path in by_file_name.items()
        if key.endswith("css") == is_style
    }
    if meant := nearest(own.partition(".")[0], alike):
        return f"Move it to {quoted(f'{TEMPLATES}/{alike[meant]}')}."
    if is_style:
        return f"Styles for every page belong in `{TEMPLATES}/{_THEME}`."
    return "Give it the name of the bundled template that it replaces, or include it from one."
