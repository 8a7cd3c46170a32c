"""A scenario's web must be one that the spider sheet can draw."""

from functools import partial

from printkit.games.left416.models.scenarios import MAX_LINKS, Scenario
from printkit.problems import Problems, where_of
from printkit.validate.catalogue import Catalogue
from printkit.wording import quoted, suggestion


def check_webs(scenarios: Catalogue[Scenario], problems: Problems) -> None:
    scenarios.check(*(partial(rule, problems) for rule in (_names, _links, _size)))


def _names(problems: Problems, scenario: Scenario) -> None:
    seen = set()
    for node in scenario.web:
        if node.name.casefold() in seen:
            problems.error(
                node.at("name"),
                "duplicate",
                f"This web already has {quoted(node.name)}, and links go by name. Rename one.",
            )
        seen.add(node.name.casefold())


def _links(problems: Problems, scenario: Scenario) -> None:
    names = {node.name.casefold(): node.name for node in scenario.web}
    for node in scenario.web:
        for link in node.links:
            where = where_of(link) or node.at("links")
            if link.casefold() not in names:
                message = f"There is no {quoted(link)} in this web."
                problems.error(
                    where, "unknown-reference", message + suggestion(link, names.values())
                )
            elif link.casefold() == node.name.casefold():
                problems.error(where, "web", "A link joins two different bubbles. Remove this one.")


def _size(problems: Problems, scenario: Scenario) -> None:
    if len(scenario.links) > MAX_LINKS:
        problems.error(
            scenario.at("web"),
            "limit",
            f"This web has {len(scenario.links)} links; the spider sheet holds {MAX_LINKS}. "
            "Remove the least important.",
        )
