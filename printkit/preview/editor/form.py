"""Describes a character's form to the page, from the game's model and what its rules allow."""

from collections.abc import Sequence
from typing import Any

from printkit.art.figures import pigments
from printkit.art.gear import GEAR, gear_picture
from printkit.art.geometry import Box
from printkit.art.writers.svg import to_layered_svg
from printkit.games.starters import Allowed, Option
from printkit.preview.editor import character_look
from printkit.preview.editor.cast import Cast, Json
from printkit.scaffold.keys import Key

#: Keys that say how a picture is used, and so belong beside the pictures.
_WITH_PICTURES = ("focus", "height")
_DESCRIBING = ("name", "concept", "role", "about")  # keys that the figure follows, which come first
_LONG = ("many", "suggested")  # controls, which come last
_SHADES = {
    "skin": pigments.SKIN,
    "eye_colour": pigments.EYE_COLOURS,
    "hair_colour": pigments.HAIR_COLOURS,
    "beard_colour": pigments.HAIR_COLOURS,
}
_MOST_HEADINGS = 16  # of those that other characters use, to offer
_GEAR_BOX = Box(0, 0, 48, 24)  # mm


def form(cast: Cast, id_: str, seed: str) -> Json:
    """For the character `id_`, or else a new one, who is rolled if there is a `seed`."""
    keys = {key.name: key for key in cast.writer.keys if key.name != "id"}
    look = keys.pop("look")
    fields = [_field(cast, key, cast.allowed.get(name)) for name, key in keys.items()]
    who = cast.find(id_) if id_ else None
    if who:
        values = cast.values_of(who)
    elif seed and cast.starter.roll:
        values = dict(cast.starter.roll(cast.pack, {}, seed))
    else:
        typed = {field["key"] for field in fields if field["tab"] == "who"}
        draft = cast.starter.draft(cast.pack, {"name": ""})
        values = {key: value for key, value in draft.items() if key not in typed}
    return {
        "pack": cast.pack.title,
        "noun": cast.starter.noun.title(),
        "everyone": [
            {"id": each.id, "name": each.name, "faulty": each.id in cast.faulty}
            for each in cast.everyone.values()
        ],
        "canRoll": bool(cast.starter.roll),
        "fields": sorted(
            fields, key=lambda field: (not field["describes"], field["control"] in _LONG)
        ),
        "parts": _parts(look.children),
        "frame": character_look.PORTRAIT.width / character_look.PORTRAIT.height,
        "id": who.id if who else "",
        "version": cast.version(id_),
        "values": cast.for_page(values),
    }


def _field(cast: Cast, key: Key, allowed: Allowed | None = None) -> Json:
    limits = {name: value for one in key.forms for name, value in one.items()}
    options = allowed.options if allowed else None
    if options is None and (key.choices or key.types == {"boolean"}):
        are_gear = set(key.choices) == set(GEAR)
        options = [Option(x, drawing=x if are_gear else None) for x in _choices(key)]
    field: Json = {
        "key": key.name,
        "title": key.title,
        "help": allowed.rule if allowed else key.description,
        "required": key.required,
        "describes": key.name in _DESCRIBING,
        "tab": "rules",
        "options": [_option(cast, option) for option in options or ()],
    }
    if key.is_picture or key.name in _WITH_PICTURES:
        return field | {"control": "photo" if key.is_picture else "text", "tab": "photo"}
    if key.children:
        return field | {"control": "group", "fields": [_field(cast, x) for x in key.children]}
    if allowed and allowed.keys:
        one = field | {"control": "one", "help": "", "required": False}
        fields = [one | {"key": name, "title": name} for name in allowed.keys]
        return field | {"control": "group", "fields": fields}
    if key.listing:
        most, repeats = key.listing.get("maxItems"), bool(allowed and allowed.repeats)
        control = "list" if options is None else "many"
        return field | {"control": control, "most": most, "repeats": repeats}
    if options is not None:
        is_open = key.takes_more_than_choices and not (allowed and allowed.options)
        return field | {"control": "suggested" if is_open else "one"}
    if key.types == {"object"}:
        used = dict.fromkeys(name for who in cast.writer.known for name in getattr(who, key.name))
        return field | {"control": "pairs", "headings": list(used)[:_MOST_HEADINGS]}
    if key.types <= {"integer", "number"}:
        bounds = {"least": limits.get("minimum"), "most": limits.get("maximum")}
        return field | {"control": "number", "usual": key.default, **bounds}
    return field | {"control": "text", "tab": "who", "most": limits.get("maxLength")}


def _choices(key: Key) -> list[Any]:
    if key.types == {"boolean"}:
        return [False, True]
    return [int(choice) if key.types == {"integer"} else choice for choice in key.choices]


def _option(cast: Cast, option: Option) -> Json:
    drawing = option.drawing and gear_picture(option.drawing, _GEAR_BOX)
    return {
        "value": option.value,
        "note": option.note,
        "slot": option.slot,
        "sets": dict(option.sets),
        "picture": to_layered_svg(drawing, _GEAR_BOX, cast.palette) if drawing else None,
    }


def _parts(keys: Sequence[Key]) -> list[Json]:
    groups = {name: title for title, group in character_look.GROUPS.items() for name in group}
    order, last = list(groups), list(character_look.GROUPS)[-1]
    return [
        {
            "key": key.name,
            "title": key.title.capitalize(),
            "group": groups.get(key.name, last),
            "view": character_look.view_of(key.name).name.lower(),
            "options": _choices(key),
            "isList": bool(key.listing),
            "colourOf": character_look.COLOUR_OF.get(key.name),
            "swatches": _swatches(key),
        }
        for key in sorted(
            keys, key=lambda k: order.index(k.name) if k.name in order else len(order)
        )
    ]


def _swatches(key: Key) -> dict[str, str] | None:
    if not any(one.get("title") == "a hex colour" for one in key.forms):
        return None
    shades = _SHADES.get(key.name, pigments.CLOTH)
    return {name: pigments.pigment(name, shades).hex for name in key.choices}
