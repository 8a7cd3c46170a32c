"""Sheets that anyone may see. They are given the `Table` alone, so they cannot print the secret."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from printkit.games.yonkers.content import Content, Table
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings, SheetKind


def public(kind: SheetKind[Table]) -> SheetKind[Content]:
    def of_table(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda content, *rest: function(content.table, *rest)

    given = ("plan", "choices", "usual", "fillable")
    narrowed: dict[str, Any] = {
        name: of_table(own) for name in given if (own := getattr(kind, name))
    }
    return cast(SheetKind[Content], replace(kind, **narrowed))


def poster(table: Table, settings: PageSettings, name: str, **context: object) -> Page:
    shown = {"say": table.passages, "rules": table.rules, **context}
    return poster_page(settings, f"yonkers/{name}.html", name, shown)
