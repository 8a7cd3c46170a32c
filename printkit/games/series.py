"""A kind of sheet whose ids are fixed by the game, such as its posters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.kinds import Compose, Ids
from printkit.plan.sheets import Content, Sheet, SheetKind, Stock


@dataclass(frozen=True)
class Member(Generic[Content]):
    title: str
    form: str
    compose: Compose[Content]


def series(
    name: str,
    title: str,
    members: Mapping[str, Member[Content]],
    stock: Stock = Stock.PAPER,
    *,
    choices: Ids[Content] | None = None,
    in_quick: bool = True,
    poster: bool = False,
) -> SheetKind[Content]:
    """A sheet for each member, by its id. Give `choices` if a pack may lack some."""

    def plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
        for id_ in ids:
            member = members[id_]
            compose = partial(member.compose, content)
            yield Sheet(name, gettext(member.title), member.form, compose, (id_,), stock)

    def every(content: Content, options: Options) -> Sequence[str]:
        return list(members)

    return SheetKind(name, title, plan, choices or every, in_quick=in_quick, poster=poster)
