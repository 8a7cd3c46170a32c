"""Reads a pack's folders, and reports every content file that would go unread."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress

from printkit.problems import ContentError, Problems, Severity, Text
from printkit.read import limits
from printkit.read.csv_files import read_csv
from printkit.read.markdown_files import read_markdown
from printkit.read.records import Record, UnreadItem, refusal, stop_if_too_many, value_count
from printkit.read.source import Source
from printkit.read.xlsx_files import read_xlsx
from printkit.read.yaml_files import read_yaml
from printkit.wording import did_you_mean, nearest, quoted

MANIFEST = "pack.yaml"
TEMPLATES = "templates"
RULES = "rules"

_READERS: dict[str, Callable[[Source, Problems], list[Record]]] = {
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".csv": read_csv,
    ".xlsx": read_xlsx,
    ".md": read_markdown,
}
_DATA_ENDINGS = (".yaml", ".yml", ".csv", ".xlsx")
_OWN_FOLDERS = ("output", "schemas", TEMPLATES)
_NOT_CONTENT = re.compile(
    r"""(?ix)
      .*\.(png|jpe?g|webp|gif|bmp|tiff?|heic|svg|pdf|psd|xcf|kra|ttf|otf|ttc|woff2?)  # artwork
    | (readme|licen[cs]e|copying|ofl|changelog)([-_][\w-]+)?(\.(md|txt|rst))?
    | ~\$.* | .*~ | \#.*\# | .*\.(bak|tmp|swp|orig|lock)  # editors' locks and spare copies
    | thumbs\.db | desktop\.ini | .*:zone\.identifier
    """
)


def folders_named(pack: Source, name: str) -> list[Source]:
    """In any letter case, so that a pack made on Windows reads the same elsewhere."""
    return [
        child for child in pack.children() if child.path.name.lower() == name and child.is_folder
    ]


def read_kind(pack: Source, kind: str, problems: Problems) -> list[tuple[Source, Record]]:
    """Every record in one pack's folder for `kind`, with the file that it came from."""
    found: list[tuple[Source, Record]] = []
    for folder in folders_named(pack, kind):
        with problems.catching():
            found += _read_folder(folder, kind, problems)
    return found + _misplaced(pack, kind, problems)


def _misplaced(pack: Source, kind: str, problems: Problems) -> list[tuple[Source, Record]]:
    """The names in folders reported as a slip for `kind`, so that references to them pass."""
    reported = {
        problem.where
        for problem in problems
        if problem.code == "unread-folder" and problem.severity is Severity.ERROR
    }
    found: list[tuple[Source, Record]] = []
    for folder in pack.children() if reported else ():
        if folder.where in reported and nearest(folder.path.name, [kind]):
            with suppress(ContentError):
                found += _read_folder(folder, kind, Problems())
    return [(file, UnreadItem(record.where, record.items())) for file, record in found]


def _read_folder(folder: Source, kind: str, problems: Problems) -> list[tuple[Source, Record]]:
    found: list[tuple[Source, Record]] = []
    size = values = workbooks = 0
    for file in filter(_may_be_content, folder.files()):
        records = _read_file(file, kind, problems)
        found += [(file, record) for record in records]
        values += sum(map(value_count, records))
        workbooks += file.path.suffix.lower() == ".xlsx"
        with suppress(ContentError):  # Reading the file has reported it.
            size += file.checked_file(limits.WORKBOOK_BYTES).stat().st_size
        for amount, limit, what in (
            (len(found), limits.ITEMS, "items"),
            (values, limits.VALUES, "values"),
            (workbooks, limits.WORKBOOKS, "workbooks"),
            (size, limits.FOLDER_BYTES, "bytes of content"),
        ):
            if amount > limit:
                message = f"A folder may hold at most {limit:,} {what}. Split the pack."
                raise refusal(file.where, "limit", message)
        stop_if_too_many(problems, file.where)
    return found


def _read_file(file: Source, kind: str, problems: Problems) -> list[Record]:
    endings = [ending for ending in _READERS if kind == RULES or ending in _DATA_ENDINGS]
    with problems.catching():
        ending = file.path.suffix.lower()
        if ending not in endings:
            raise refusal(
                file.where,
                "unread-file",
                f"This file is not read: content here ends in {', '.join(endings)}. Save it as "
                "one of those, or move it out of this folder.",
            )
        return _READERS[ending](file, problems)
    return [UnreadItem(file.where, [("name", Text(file.path.stem, file.where))])]


def report_strays(pack: Source, kinds: Collection[str], problems: Problems) -> None:
    """Reports content at the top of a pack that is in none of the folders named by `kinds`."""
    folders = ", ".join(f"{kind}/" for kind in kinds)
    for child in filter(_may_be_content, pack.children()):
        name = child.path.name.lower()
        if child.is_folder:
            if name not in (*kinds, *_OWN_FOLDERS):
                _report_folder(child, kinds, folders, problems)
        elif name != MANIFEST and (name.endswith(_DATA_ENDINGS) or child.path.stem in kinds):
            problems.error(
                child.where,
                "unread-file",
                f"This file is not read, because it is in none of the folders {folders}. Move it.",
            )


def _report_folder(folder: Source, kinds: Collection[str], listed: str, problems: Problems) -> None:
    name = folder.path.name
    is_misspelt = nearest(name, kinds) is not None
    endings = tuple(_READERS) if is_misspelt else _DATA_ENDINGS
    # What cannot be walked, such as a virtual environment, is no folder of content.
    with suppress(ContentError):
        files = [file.path.name.lower() for file in filter(_may_be_content, folder.files())]
        if MANIFEST not in files and any(file.endswith(endings) for file in files):
            report = problems.error if is_misspelt else problems.warn
            report(
                folder.where,
                "unread-folder",
                f"The files in {quoted(name)} are not read."
                + (did_you_mean(name, kinds) or f" Content belongs in {listed}."),
            )


def _may_be_content(source: Source) -> bool:
    return not _NOT_CONTENT.fullmatch(source.path.name)
