"""Describes a tab's pack to the browser, as JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from printkit.installed import is_bundled
from printkit.options import MAX_PLAYERS, MAX_SCALE, MIN_PLAYERS, MIN_SCALE
from printkit.plan.print_guide import print_runs, sheets_to_load
from printkit.preview.load_pack import Edition
from printkit.preview.menu import ItemNames, Menu
from printkit.preview.page_content_hash import fingerprint
from printkit.preview.session import PreviewSession
from printkit.preview.sheet_list import SheetList, ShownSheet
from printkit.preview.tabs import ShownPack
from printkit.problems import Problem

Json = dict[str, object]


def browser_state(session: PreviewSession, pack: ShownPack) -> Json:
    style = pack.loaded.style
    version = fingerprint(style, session.assets)
    state: Json = {
        "look": {"version": version, "title": style.title, "office": style.office},
        "folder": None if is_bundled(session.folder) else str(session.folder),
        "chosen": pack.choices,
        "reading": pack.is_loading,
        "broken": pack.loaded.edition is None and bool(pack.loaded.problems),
        "settled": pack.is_settled,
        "problems": [_problem(problem) for problem in pack.problems],
        "refusals": session.refusals,
        "sheets": [],
    }
    if not (edition := pack.last_good):
        return state
    entries = pack.sheets.contents
    numbers = {each.id: entry.pages for each, entry in zip(pack.sheets.pack, entries, strict=True)}
    return state | {
        "id": edition.pack_id,
        "menu": _menu(edition.menu, version),
        "pages": sum(len(entry.pages) for entry in entries),
        "load": sheets_to_load(entry for entry in entries for _ in entry.pages),
        "files": list(_files(edition, pack.sheets)),
        "sheets": [
            _sheet(shown, numbers.get(shown.id, range(0)), edition.items) for shown in pack.sheets
        ],
    }


def _problem(problem: Problem) -> Json:
    where = str(problem.where) if problem.where.line else problem.where.file
    return {"where": where, "severity": problem.severity, "message": problem.message}


def _menu(menu: Menu, version: str) -> Json:
    return {
        "values": menu.values,
        "defaults": menu.defaults,
        "limits": {"players": [MIN_PLAYERS, MAX_PLAYERS], "scale": [MIN_SCALE, MAX_SCALE]},
        "scenarios": [vars(scenario) for scenario in menu.scenarios],
        "languages": menu.languages,
        "noun": menu.noun,
        "characters": [
            {
                "id": who.likeness.id,
                "name": who.likeness.name,
                "concept": who.concept,
                "portrait": f"/portraits/{who.digest}.png?{version}",
            }
            for who in menu.characters
        ],
    }


def _files(edition: Edition, sheets: SheetList) -> Iterator[Json]:
    """The whole PDF comes first."""
    if edition.settings.options.only:
        yield {"name": "selection.pdf"}
    else:
        yield {"name": "pack.pdf"}
        for run in print_runs(sheets.contents):
            yield {"name": f"{run.print_file}.pdf", "load": run.sheets, "sections": [*run.sections]}
    for name, purpose in edition.extra_files.items():
        yield {"name": name, "purpose": purpose}


def _sheet(shown: ShownSheet, numbers: range, items: ItemNames) -> Json:
    sheet = shown.sheet
    return {
        "id": shown.id,
        "section": sheet.section,
        "title": sheet.title,
        "name": sheet.name,
        "stock": sheet.stock,
        "sides": sheet.sides,
        "copies": sheet.copies,
        "gmOnly": sheet.gm_only,
        "inPack": shown.in_pack,
        "numbers": [numbers[0], numbers[-1]] if numbers else None,
        "done": shown.is_done,
        "faulty": bool(shown.problems),
        "pages": list(_pages(shown, numbers, items)),
    }


def _pages(shown: ShownSheet, numbers: range, items: ItemNames) -> Iterator[Json]:
    for index, (part_index, page) in enumerate(shown.pages):
        number, part = numbers[index] if numbers else 0, shown.parts[part_index]
        # Until it is drawn, only the plan can say what is on it.
        ids = part.drawn.pages[part.pages[page]].ids if part else shown.sheet.ids
        yield {
            "number": number,
            "current": part_index in shown.current,
            "picture": f"/pages/{part.digest}/{page}/{number}.png" if part else None,
            "size": part.size if part else shown.settings.options.paper.size,
            "faces": [asdict(face) for face in part.faces] if part else [],
            "items": list(_items(shown.sheet.kind, ids, items)),
        }


def _items(kind: str, ids: tuple[str, ...], items: ItemNames) -> Iterator[Json]:
    for id_ in dict.fromkeys(ids):
        if found := items.find(kind, id_):
            only = f"{kind}:{id_}" if id_ in items.selectable.get(kind, ()) else None
            yield {"key": found[0], "name": found[1], "only": only}
