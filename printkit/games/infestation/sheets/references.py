"""The rules as public notices."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit.games.infestation.content import CORRIDOR, DOOR, JUNCTION, Content
from printkit.games.infestation.models.rules import Door
from printkit.games.infestation.sheets.art import scenes
from printkit.games.infestation.sheets.art.diagrams import odds_chart, section_examples
from printkit.games.infestation.sheets.art.scenery import door, edge_to_edge
from printkit.games.infestation.sheets.art.town import explored
from printkit.games.infestation.terrain.faces import face
from printkit.games.infestation.words import hits_to_break, sights
from printkit.games.series import Member, series
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_Context = dict[str, object]


def _turn(content: Content) -> _Context:
    return {"scenes": scenes.turn(), "optional": content.optional}


def _terrain(content: Content) -> _Context:
    tables = content.tables
    return {"town": explored, "corridor": tables[CORRIDOR], "junction": tables[JUNCTION]}


def _buildings(content: Content) -> _Context:
    rules = content.rules
    return {"scenes": scenes.buildings(rules), "examples": section_examples(rules.sections)}


def _doors(content: Content) -> _Context:
    return {
        "scenes": scenes.doors(content.rules),
        "states": content.tables[DOOR],
        "doors": [door(sort) for sort in Door],
        "hits": hits_to_break(content.rules.doors),
    }


def _encounters(content: Content) -> _Context:
    return {"scenes": scenes.encounters(), "odds_chart": odds_chart}


def _sewers(content: Content) -> _Context:
    rules = content.rules
    return {"scenes": scenes.sewers(rules), "tunnel": edge_to_edge, "sights": sights(rules.sewers)}


def _options(content: Content) -> _Context:
    return {"scenes": scenes.options(content.rules)}


def _compose(
    id_: str, own: Callable[[Content], _Context], content: Content, settings: PageSettings
) -> list[Page]:
    notice = content.passages[f"notice-{id_}"]
    common = {"rules": content.rules, "passages": content.passages, "notice": notice, "face": face}
    return [poster_page(settings, f"infestation/{id_}.html", id_, common | own(content))]


_NOTICES = {
    id_: Member[Content](title, form, partial(_compose, id_, context))
    for id_, title, form, context in (
        ("turn", N_("The turn"), "N-1", _turn),
        ("terrain", N_("Laying terrain"), "N-1A", _terrain),
        ("buildings", N_("Buildings"), "N-1B", _buildings),
        ("doors", N_("Doors and walls"), "N-1C", _doors),
        ("encounters", N_("Encounters"), "N-1D", _encounters),
        ("sewers", N_("Sewers"), "N-1E", _sewers),
        ("options", N_("Optional rules"), "N-1F", _options),
    )
}


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [id_ for id_ in _NOTICES if id_ != "turn" or content.optional("notice-turn")]


REFERENCES = series("reference", N_("References"), _NOTICES, choices=_choices, poster=True)
