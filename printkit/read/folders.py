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
from printkit.read.yaml_files import read_yaml
from printkit.wording import did_you_mean, nearest, quoted

MANIFEST = "pack.yaml"
TEMPLATES = "templates"
TRANSLATIONS = "translations"
RULES = "rules"
DECKS = "decks"


def _read_xlsx(source: Source, problems: Problems) -> list[Record]:
    from printkit.read.xlsx_files import read_xlsx  # Slow to import, and most packs have none.

    return read_xlsx(source, problems)


_READERS: dict[str, Callable[[Source, Problems], list[Record]]] = {
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".csv": read_csv,
    ".xlsx": _read_xlsx,
    ".md": read_markdown,
}
_DATA_ENDINGS = (".yaml", ".yml", ".csv", ".xlsx")
#: What content is often saved as by mistake.
_OTHER_TABLES = (".ods", ".fods", ".xls", ".xlsm", ".xlsb", ".numbers", ".gsheet", ".tsv")
_ABOUT_THE_PACK = re.compile(r"(?i)(notes?|todo|contributing|code.of.conduct|security|authors)\.md")
_OWN_FOLDERS = ("output", "schemas", TEMPLATES, TRANSLATIONS)
_NOT_CONTENT = re.compile(
    r"""(?ix)
      .*\.(a?png|jpe?g|jpe|jfif?|jif|pjp(eg)?|webp|gif|bmp|tiff?|hei[cf]|avif|jxl|ico|svg|pdf|eps)
    | .*\.(psd|xcf|kra|ora|ai|clip|procreate|afphoto|afdesign)  # what pictures are made in
    | .*\.(ttf|otf|ttc|otc|woff2?)
    | (readme|licen[cs]e|copying|ofl|changelog)([-_][\w-]+)?(\.(md|txt|rst))?
    | ~\$.* | .*~ | \#.*\# | .*\.(bak|tmp|swp|orig|lock)  # editors' locks and spare copies
    | __macosx | icon\r | thumbs\.db | desktop\.ini | .*:zone\.identifier
    """
)


def folders_named(pack: Source, name: str) -> list[Source]:
    """The pack's folders that have this name, in any letter case."""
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
    for file in folder.files():
        if not may_be_content(file):
            if kind == RULES and re.fullmatch(r"(?i)(licen|copying)\w*[-_].*\.md", file.path.name):
                message = "This file is not read, because it is named like a licence. Rename it."
                problems.warn(file.where, "unread-file", message)
            continue
        if kind == DECKS and file.path.suffix.lower() not in _DATA_ENDINGS:
            message = "This file is not read: a deck is .csv, .xlsx or .yaml. Save it as one."
            problems.warn(file.where, "unread-file", message)
            continue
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
    for child in filter(may_be_content, pack.children()):
        name = child.path.name.lower()
        if child.is_folder:
            if name not in (*kinds, *_OWN_FOLDERS):
                _report_folder(child, kinds, problems)
        elif name != MANIFEST and not _ABOUT_THE_PACK.fullmatch(name):
            is_error = name.endswith(_DATA_ENDINGS) or child.path.stem in kinds
            if is_error or _looks_like_content(name) or name.partition(".")[0] in kinds:
                report = problems.error if is_error else problems.warn
                report(
                    child.where,
                    "unread-file",
                    f"This file is not read. {_where_it_belongs(name, kinds)}",
                )


def _report_folder(folder: Source, kinds: Collection[str], problems: Problems) -> None:
    name = folder.path.name
    meant = nearest(name, [*kinds, TEMPLATES])
    if meant == DECKS and not name.lower().startswith("de"):
        meant = None  # such as `docs`
    # What cannot be walked, such as a virtual environment, is no folder of content.
    with suppress(ContentError):
        files = [file.path.name.lower() for file in filter(may_be_content, folder.files())]
        unread = [
            file
            for file in files
            if meant
            or file.endswith((*_DATA_ENDINGS, *_OTHER_TABLES))
            or (RULES[:-1] in f"{name.lower()}/{file}" and file.endswith(".md"))
        ]
        if unread and MANIFEST not in files:
            is_error = meant in kinds and any(file.endswith(tuple(_READERS)) for file in files)
            advice = (
                did_you_mean(name, [meant] if meant else [])
                or f" {_where_it_belongs(unread[0], kinds)}"
            )
            if meant and unread[0].endswith(_OTHER_TABLES):
                advice += f" Also save {quoted(unread[0])} as .xlsx or .csv."
            report = problems.error if is_error else problems.warn
            report(
                folder.where, "unread-folder", f"The files in {quoted(name)} are not read.{advice}"
            )


def _looks_like_content(name: str) -> bool:
    endings = (".md", ".markdown", ".css", ".html", *_DATA_ENDINGS, *_OTHER_TABLES)
    return name.removesuffix(".txt").endswith(endings)


def _where_it_belongs(name: str, kinds: Collection[str]) -> str:
    if name.endswith((".css", ".html")):
        return f"Templates and styles belong in {TEMPLATES}/."
    if name.endswith((".md", ".markdown")) and RULES in kinds:
        return f"Rules text belongs in {RULES}/, as .md."
    kind = nearest(name.partition(".")[0], kinds)
    folders = ", ".join(f"{each}/" for each in ([kind] if kind else kinds))
    endings = "" if name.endswith(_DATA_ENDINGS) else ", as .yaml, .csv or .xlsx"
    return f"Content belongs in {folders}{endings}."


def may_be_content(source: Source) -> bool:
    return not _NOT_CONTENT.fullmatch(source.path.name)
