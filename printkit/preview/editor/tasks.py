"""What the editor's workers do. Each task is given the pack's cast, and answers the page."""

from collections.abc import Callable, Iterable
from typing import Any

from printkit.games.figures import Likeness
from printkit.i18n import activate
from printkit.preview.editor import character_look, saving
from printkit.preview.editor.cast import Cast, Draft, Json, Trial, Workspace, cast_of
from printkit.preview.editor.draw_card import card_faces
from printkit.problems import ContentError, Problem, Severity
from printkit.scaffold.items import id_of


def run(space: Workspace, task: Callable[..., Any], *arguments: object) -> Any:
    cast = cast_of(space)
    activate(cast.pack.theme)
    return task(cast, *arguments)


def figure(cast: Cast, draft: Draft) -> Json:
    """All that can be shown without laying out a page."""
    if _is_stale(cast, draft) and draft.id not in cast.everyone:
        return {"stale": True}
    values = cast.finished(draft)
    who, trial = cast.likeness(values)
    return {
        "id": who.id,
        "pictures": character_look.figure_pictures(who, cast.palette),
        "drawn": character_look.parts_of(who.drawn)
        | {character_look.EMBLEM: cast.for_page(who.emblem)},
        "said": character_look.words_for(who),
        "problems": _problems(trial, trial.faults, values),
        "plan": saving.plan(cast, draft, values),
        "stale": _is_stale(cast, draft),
    }


def options(cast: Cast, draft: Draft, key: str, choices: list[Any]) -> list[str]:
    """For each choice of one part, the character as they would be with it."""
    look, loose = draft.values.get("look"), [each for each in draft.loose if each != key]
    pictures = []
    for choice in choices:
        values = draft.values | {"look": (look if isinstance(look, dict) else {}) | {key: choice}}
        who, _ = cast.likeness(
            cast.finished(draft.model_copy(update={"values": values, "loose": loose}))
        )
        pictures.append(character_look.part_picture(who, key, cast.palette))
    return pictures


def card(cast: Cast, draft: Draft) -> Json:
    values = cast.finished(draft)
    return _card(cast, cast.with_stand_ins(values), values)


def save(cast: Cast, draft: Draft) -> Json:
    """Writes nothing unless the character is legal, and their card can be laid out."""
    if _is_stale(cast, draft):
        return {"stale": True}
    values = cast.finished(draft)
    problems = [
        {"key": key.name, "severity": Severity.ERROR, "message": f"Fill in the {key.title}."}
        for key in cast.writer.keys
        if key.required and values.get(key.name, "") == ""
    ] or _card(cast, values, None)["problems"]
    if any(problem["severity"] is Severity.ERROR for problem in problems):
        return {"problems": problems}
    if cast.pack.is_bundled:
        return {"packIn": str(saving.place_for_packs())}
    return {"file": saving.write(cast, draft, values), "id": id_of(values)}


def face(cast: Cast, id_: str) -> str:
    return character_look.face_picture(Likeness.of(cast.find(id_), cast.writer.known), cast.palette)


def add_photo(cast: Cast, name: str, data: bytes) -> str:
    return cast.photos.checked(name, data)


def show_photo(cast: Cast, token: str) -> bytes:
    return cast.photos.shown(token)


def _is_stale(cast: Cast, draft: Draft) -> bool:
    return cast.version(draft.id) != draft.version


def _card(cast: Cast, values: Json, typed: Json | None) -> Json:
    trial = cast.trial(values)
    faces, faults, elsewhere = [], [*trial.faults], [*trial.old_errors]
    try:
        faces = card_faces(trial.job, cast.starter, trial.who.id) if trial.job else []
    except ContentError as error:
        for fault in error.problems:
            (faults if trial.key_of(fault) else elsewhere).append(fault)
    problems = _problems(trial, faults, typed)
    return {"faces": faces, "problems": problems, "elsewhere": list(map(str, elsewhere))}


def _problems(trial: Trial, faults: Iterable[Problem], typed: Json | None) -> list[Json]:
    """If the trial had stand-ins for what was not `typed`, their faults are left out."""
    problems = []
    for fault in faults:
        key = trial.key_of(fault)
        message = fault.message.removeprefix(f"`{key}`: ") if key else str(fault)
        if key is None or typed is None or typed.get(key, "") != "":
            problems.append({"key": key, "severity": fault.severity, "message": message})
    return problems
