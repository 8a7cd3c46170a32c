"""The rules as public notices."""

from printkit.games.infestation.content import CORRIDOR, DOOR, JUNCTION, Content
from printkit.games.infestation.models.rules import Door
from printkit.games.infestation.sheets.art import scenes
from printkit.games.infestation.sheets.art.floors import section_examples
from printkit.games.infestation.sheets.art.scenery import door, edge_to_edge
from printkit.games.infestation.sheets.art.town import explored
from printkit.games.infestation.terrain.faces import face
from printkit.games.series import Member, series
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_TUNNEL_WIDTH = 188  # mm


def _notice(content: Content, settings: PageSettings, id_: str, **own: object) -> list[Page]:
    notice = content.passages[f"notice-{id_}"]
    common = {"rules": content.rules, "passages": content.passages, "notice": notice, "face": face}
    return [poster_page(settings, f"infestation/{id_}.html", id_, {**common, **own})]


def _terrain(content: Content, settings: PageSettings) -> list[Page]:
    corridor, junction = content.tables[CORRIDOR], content.tables[JUNCTION]
    return _notice(
        content, settings, "terrain", town=explored, corridor=corridor, junction=junction
    )


def _buildings(content: Content, settings: PageSettings) -> list[Page]:
    staged, examples = scenes.buildings(content.rules), section_examples(content.rules.sections)
    return _notice(content, settings, "buildings", scenes=staged, examples=examples)


def _doors(content: Content, settings: PageSettings) -> list[Page]:
    staged, states = scenes.doors(content.rules), content.tables[DOOR]
    sorts = [(sort, door(sort), content.rules.doors.hits[sort]) for sort in Door]
    return _notice(content, settings, "doors", scenes=staged, states=states, sorts=sorts)


def _encounters(content: Content, settings: PageSettings) -> list[Page]:
    odds = content.rules.encounters.roll.distribution()
    bars = [(score, float(chance / max(odds.values()))) for score, chance in odds.items()]
    return _notice(
        content, settings, "encounters", scenes=scenes.encounters(content.rules), bars=bars
    )


def _sewers(content: Content, settings: PageSettings) -> list[Page]:
    staged = scenes.sewers(content.rules)
    tunnel = edge_to_edge(staged["hero"], _TUNNEL_WIDTH)
    return _notice(content, settings, "sewers", scenes=staged, tunnel=tunnel)


def _options(content: Content, settings: PageSettings) -> list[Page]:
    return _notice(content, settings, "options", scenes=scenes.options(content.rules))


_NOTICES = {
    "terrain": Member("Laying terrain", "N-1A", _terrain),
    "buildings": Member("Buildings", "N-1B", _buildings),
    "doors": Member("Doors and walls", "N-1C", _doors),
    "encounters": Member("Encounters", "N-1D", _encounters),
    "sewers": Member("Sewers", "N-1E", _sewers),
    "options": Member("Optional rules", "N-1F", _options),
}
REFERENCES = series("reference", "References", _NOTICES, poster=True)
