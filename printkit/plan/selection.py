"""Chooses the sheets to print: a whole pack, or what `--only` names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from slugify import slugify

from printkit.fields import slug
from printkit.options import Options
from printkit.plan.sheets import Content, Sheet, SheetKind
from printkit.problems import UsageError
from printkit.wording import did_you_mean, quoted


def plan(kinds: Sequence[SheetKind[Content]], content: Content, options: Options) -> list[Sheet]:
    wanted = _wanted(kinds, content, options)
    return [
        sheet
        for kind in kinds
        if kind.name in wanted
        for sheet in batches(kind, content, options, wanted[kind.name])
    ]


def batches(
    kind: SheetKind[Content], content: Content, options: Options, ids: Sequence[str]
) -> Iterable[Sheet]:
    size = kind.batch_size
    if size is None or len(ids) <= size:
        return kind.sheets(content, options, ids)
    return (
        replace(sheet, batch=number)
        for number, start in enumerate(range(0, len(ids), size), 1)
        for sheet in kind.sheets(content, options, ids[start : start + size])
    )


def _wanted(
    kinds: Sequence[SheetKind[Content]], content: Content, options: Options
) -> dict[str, list[str]]:
    by_name = {kind.name: kind for kind in kinds}
    wanted: dict[str, list[str]] = {}
    packed = [kind.name for kind in kinds if (kind.in_quick if options.quick else kind.in_full)]
    for selector in options.only or packed:
        name, _, named = selector.partition(":")
        kind = by_name[_choose(name, by_name, "kind of sheet")[0]]
        if named:
            choices = dict.fromkeys(kind.choices(content, options))
            ids: Iterable[str] = (
                id_ for typed in named.split(",") for id_ in _choose(typed, choices, kind.name)
            )
        else:
            ids = (kind.usual or kind.choices)(content, options)
        wanted[kind.name] = list(dict.fromkeys([*wanted.get(kind.name, ()), *ids]))
    return wanted


def _choose(typed: str, choices: Mapping[str, object], what: str) -> list[str]:
    """A bare `hunter` stands for both `survivor.hunter` and `special.hunter`."""
    for spelling in (typed.strip().lower(), slugify(typed), slug(typed)):
        if found := [id_ for id_ in choices if spelling in (id_, id_.partition(".")[2] or id_)]:
            return found
    if not choices:
        raise UsageError(f"--only {what} takes no id. Leave out {quoted(':' + typed)}.")
    guess = did_you_mean(typed, choices)
    raise UsageError(
        f"--only: there is no {what} {quoted(typed)}.{guess} Choose from: {', '.join(choices)}."
    )
