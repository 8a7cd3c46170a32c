"""The secret can be played, and nothing that the players see gives it away."""

import re
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from printkit.art.buildings.vehicles.designs import usual_picture
from printkit.art.gear import GearDrawing, OwnDrawing
from printkit.games.yonkers.checks.library import Library
from printkit.games.yonkers.models.secret import LONGEST_WAIT, Secret
from printkit.problems import Location, Problems, where_of
from printkit.validate.buildings import check_building
from printkit.validate.models import Item
from printkit.wording import quoted

_PICTURES = {"drawing", "picture"}  # keys that name art, and are not printed
_LEAK = "leaks-secret"
_REMEDY = "Players see this, and it would give away the GM's secret."


def check_secret(
    library: Library, headings: Iterable[str], scale: float, problems: Problems
) -> None:
    """`headings` are what pack.yaml puts on public pages, such as the title."""
    for extra in list(library.secrets)[1:]:
        first, *_ = library.secrets
        message = f"A pack has one secret. Give this `id: {first.id}` to replace that, or omit it."
        problems.error(extra.where, "two-secrets", message)
    library.secrets.check(
        lambda secret: check_building(secret.model, scale, problems),
        lambda secret: _delay(secret, problems),
        lambda secret: _zone(secret, library, problems),
        lambda secret: _words(secret, library, headings, problems),
        lambda secret: _pictures(secret, library, problems),
    )


def _delay(secret: Secret, problems: Problems) -> None:
    if secret.delay.lowest < 1 or secret.delay.highest > LONGEST_WAIT:
        message = f"A `delay` must roll from 1 to {LONGEST_WAIT} turns. Use other dice."
        problems.error(secret.at("delay"), "secret-delay", message)


def _zone(secret: Secret, library: Library, problems: Problems) -> None:
    board = library.rules.board
    if secret.zone > board.pad:
        message = f"A `zone` of {secret.zone} cm does not fit a {board.pad} cm `pad`. Shrink it."
        problems.error(secret.at("zone"), "secret-zone", message)


def _words(secret: Secret, library: Library, headings: Iterable[str], problems: Problems) -> None:
    items: list[Item] = [
        *library.humans,
        *library.kit,
        *library.loot,
        *library.buildings,
        *library.passages,
    ]
    texts = [(text, item.where) for item in items for text in _texts(item)]
    named = (*headings, *_texts(library.rules), secret.name)
    for text, home in (*texts, *((text, secret.where) for text in named)):
        for word in secret.giveaways:
            if re.search(rf"\b{_plain(word)}s?\b", _plain(text)):
                message = f"This says {quoted(word)}. {_REMEDY} Reword it."
                problems.error(where_of(text) or home, _LEAK, message)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, BaseModel):
        # An id that was made from the name would only repeat its fault.
        typed = sorted(value.model_fields_set - _PICTURES)
        value = tuple(getattr(value, name) for name in typed)
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _texts(each)


def _pictures(secret: Secret, library: Library, problems: Problems) -> None:
    shown: list[tuple[GearDrawing | None, Location]] = [
        *((kit.picture, kit.at("drawing")) for kit in library.kit),
        *((loot.drawing, loot.at("drawing")) for loot in library.loot),
        *((each.facade.picture, each.at("facade")) for each in library.buildings),
        *((usual_picture(each.shape), each.at("shape")) for each in library.buildings),
    ]
    for picture, where in shown:
        if picture and _source(picture) in map(
            _source,
            (secret.drawing, secret.model.facade.picture, usual_picture(secret.model.shape)),
        ):
            problems.error(
                where, _LEAK, f"This shows {quoted(_source(picture))}. {_REMEDY} Choose another."
            )


def _source(picture: GearDrawing | None) -> str | None:
    return picture.file.name if isinstance(picture, OwnDrawing) else picture
