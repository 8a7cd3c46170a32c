"""The studio as the browser is told of it."""

from dataclasses import asdict, replace

from printkit.options import MAX_PLAYERS, MIN_PLAYERS
from printkit.plan.contents import sheets_to_load
from printkit.preview.board import Slot
from printkit.preview.fingerprint import fingerprint
from printkit.preview.studio import Studio
from printkit.problems import Problem

Json = dict[str, object]


def state(studio: Studio) -> Json:
    board, look = studio.board, studio.reading.look
    options = replace(studio.reading.options, **studio.choices)
    entries = board.contents
    numbers = {slot.id: entry.pages for slot, entry in zip(board.pack, entries, strict=True)}
    is_broken = studio.reading.edition is None and bool(studio.reading.problems)
    return {
        "look": {
            "version": fingerprint(look, studio.materials),
            "title": look.title,
            "office": look.office,
            "colours": look.colours,
            "faces": list(look.fonts),
        },
        "choices": {"paper": options.paper, "ink": options.ink, "players": options.players},
        "playerLimits": [MIN_PLAYERS, MAX_PLAYERS],
        "reading": studio.is_reading,
        "broken": is_broken,
        "settled": not studio.is_reading and (is_broken or all(s.is_done for s in board.pack)),
        "problems": [_problem(problem) for problem in studio.problems],
        "load": sheets_to_load(entry for entry in entries for _ in entry.pages),
        "sheets": [_sheet(slot, numbers.get(slot.id, range(0))) for slot in board.slots.values()],
    }


def _problem(problem: Problem) -> Json:
    where = str(problem.where) if problem.where.line else problem.where.file
    return {"where": where, "severity": problem.severity, "message": problem.message}


def _sheet(slot: Slot, numbers: range) -> Json:
    sheet = slot.sheet
    return {
        "id": slot.id,
        "section": sheet.section,
        "title": sheet.title,
        "name": sheet.name if len(sheet.ids) == 1 or not slot.in_pack else sheet.kind,
        "form": sheet.form,
        "stock": sheet.stock,
        "sides": sheet.sides,
        "copies": sheet.copies,
        "gmOnly": sheet.gm_only,
        "inPack": slot.in_pack,
        "numbers": [numbers[0], numbers[-1]] if numbers else None,
        "done": slot.is_done,
        "faulty": bool(slot.problems),
        "pages": [
            _page(slot, index, numbers[index] if numbers else 0) for index in range(len(slot.pages))
        ],
    }


def _page(slot: Slot, index: int, number: int) -> Json:
    proof = slot.pages[index]
    return {
        "number": number,
        "current": index in slot.current,
        "picture": f"/pages/{proof.digest}/{number}.png" if proof else None,
        "size": proof.size if proof else slot.settings.options.paper.size,
        "faces": [asdict(face) for face in proof.faces] if proof else [],
    }
