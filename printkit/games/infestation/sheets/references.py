"""The rules as public notices."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from printkit.games.infestation.content import CORRIDOR, DOOR, JUNCTION, Content
from printkit.games.infestation.models.rules import Door
from printkit.games.infestation.sheets.art import scenes
from printkit.games.infestation.sheets.art.floors import section_examples
from printkit.games.infestation.sheets.art.scenery import door, edge_to_edge
from printkit.games.infestation.sheets.art.town import explored
from printkit.games.infestation.terrain.faces import face
from printkit.options import Options
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, Press, Sheet, SheetKind

Context = Mapping[str, object]

_TUNNEL_WIDTH = 188  # mm


def _terrain(content: Content) -> Context:
    tables = content.tables
    return {"town": explored, "corridor": tables[CORRIDOR], "junction": tables[JUNCTION]}


def _buildings(content: Content) -> Context:
    examples = section_examples(content.rules.sections)
    return {"scenes": scenes.buildings(content.rules), "examples": examples}


def _doors(content: Content) -> Context:
    sorts = [(sort, door(sort), content.rules.doors.hits[sort]) for sort in Door]
    return {"scenes": scenes.doors(content.rules), "states": content.tables[DOOR], "sorts": sorts}


def _encounters(content: Content) -> Context:
    odds = content.rules.encounters.roll.distribution()
    bars = [(score, float(chance / max(odds.values()))) for score, chance in odds.items()]
    return {"scenes": scenes.encounters(content.rules), "bars": bars}


def _sewers(content: Content) -> Context:
    staged = scenes.sewers(content.rules)
    return {"scenes": staged, "tunnel": edge_to_edge(staged["hero"], _TUNNEL_WIDTH)}


def _options(content: Content) -> Context:
    return {"scenes": scenes.options(content.rules)}


_NOTICES: dict[str, tuple[str, Callable[[Content], Context]]] = {
    "terrain": ("Laying terrain", _terrain),
    "buildings": ("Buildings", _buildings),
    "doors": ("Doors and walls", _doors),
    "encounters": ("Encounters", _encounters),
    "sewers": ("Sewers", _sewers),
    "options": ("Optional rules", _options),
}


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        form = f"N-1{'ABCDEF'[list(_NOTICES).index(id_)]}"
        yield Sheet("reference", _NOTICES[id_][0], form, partial(_compose, content, id_), (id_,))


def _compose(content: Content, id_: str, press: Press) -> list[Page]:
    notice = content.passages[f"notice-{id_}"]
    common = {"rules": content.rules, "passages": content.passages, "notice": notice, "face": face}
    context = {**common, **_NOTICES[id_][1](content)}
    return [poster_page(press, f"infestation/{id_}.html", id_, context)]


REFERENCES: SheetKind[Content] = SheetKind(
    "reference", "References", _plan, lambda content, options: tuple(_NOTICES), poster=True
)
