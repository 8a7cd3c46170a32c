"""Describes the session to the browser, as JSON."""

from dataclasses import asdict, replace

from printkit.options import MAX_PLAYERS, MIN_PLAYERS
from printkit.plan.print_guide import sheets_to_load
from printkit.preview.page_content_hash import fingerprint
from printkit.preview.session import PreviewSession
from printkit.preview.sheet_list import ShownSheet
from printkit.problems import Problem

Json = dict[str, object]


def browser_state(session: PreviewSession) -> Json:
    sheets, style = session.sheets, session.pack.style
    options = replace(session.pack.options, **session.choices)
    entries = sheets.contents
    numbers = {shown.id: entry.pages for shown, entry in zip(sheets.pack, entries, strict=True)}
    is_broken = session.pack.edition is None and bool(session.pack.problems)
    return {
        "look": {
            "version": fingerprint(style, session.assets),
            "title": style.title,
            "office": style.office,
            "colours": style.colours,
            "faces": list(style.fonts),
        },
        "choices": {"paper": options.paper, "ink": options.ink, "players": options.players},
        "playerLimits": [MIN_PLAYERS, MAX_PLAYERS],
        "reading": session.is_loading,
        "broken": is_broken,
        "settled": not session.is_loading and (is_broken or all(s.is_done for s in sheets.pack)),
        "problems": [_problem(problem) for problem in session.problems],
        "load": sheets_to_load(entry for entry in entries for _ in entry.pages),
        "sheets": [_sheet(shown, numbers.get(shown.id, range(0))) for shown in sheets],
    }


def _problem(problem: Problem) -> Json:
    where = str(problem.where) if problem.where.line else problem.where.file
    return {"where": where, "severity": problem.severity, "message": problem.message}


def _sheet(shown: ShownSheet, numbers: range) -> Json:
    sheet = shown.sheet
    return {
        "id": shown.id,
        "section": sheet.section,
        "title": sheet.title,
        "name": sheet.name if len(sheet.ids) == 1 or not shown.in_pack else sheet.kind,
        "form": sheet.form,
        "stock": sheet.stock,
        "sides": sheet.sides,
        "copies": sheet.copies,
        "gmOnly": sheet.gm_only,
        "inPack": shown.in_pack,
        "numbers": [numbers[0], numbers[-1]] if numbers else None,
        "done": shown.is_done,
        "faulty": bool(shown.problems),
        "pages": [_page(shown, index, numbers) for index in range(len(shown.pages))],
    }


def _page(shown: ShownSheet, index: int, numbers: range) -> Json:
    number = numbers[index] if numbers else 0
    part_index, page = shown.pages[index]
    part = shown.parts[part_index]
    return {
        "number": number,
        "current": part_index in shown.current,
        "picture": f"/pages/{part.digest}/{page}/{number}.png" if part else None,
        "size": part.size if part else shown.settings.options.paper.size,
        "faces": [asdict(face) for face in part.faces] if part else [],
    }
