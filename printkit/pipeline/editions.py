"""How `--own` and `--publish` change the kinds of sheet, and keeps the credits in any edition."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from printkit.draw.worker_tasks import page_texts
from printkit.fields import letters_of
from printkit.pipeline.own_sheets import OwnSheets
from printkit.plan.pages.front_matter import CREDITS, Imprint, with_front_matter
from printkit.plan.sheets import Sheet, SheetKind
from printkit.problems import ContentError

if TYPE_CHECKING:
    from printkit.pipeline.job import Job

_Kind = SheetKind[Any]


def edition_kinds(job: "Job", kinds: Sequence[_Kind]) -> Sequence[_Kind]:
    options, pack, own = job.options, job.pack, OwnSheets(job)
    if options.own:
        kinds = [kind if kind.name == "cover" else own.alone(kind) for kind in kinds]
    elif options.publish:
        kinds = [own.with_every_item(kind) for kind in kinds]
    if options.publish:
        kinds = [_once(kind) for kind in kinds]
    if options.own or options.publish:
        said = pack.layers[-1].settings
        base = job.base.pack.title if options.own and job.base else ""
        imprint = Imprint(said.get("tagline", ""), said.get("author", ""), base)
        kinds = with_front_matter(kinds, imprint, pack.credits)
    if kinds and pack.theme.own_templates and CREDITS not in kinds:
        kinds = [*kinds, _credits_unless_on(job, kinds[:2])]
    return kinds


def _once(kind: _Kind) -> _Kind:
    def plan(*arguments: Any) -> list[Sheet]:
        return [replace(each, copies=1, one_each=each.copies > 1) for each in kind.plan(*arguments)]

    return replace(kind, plan=plan)


def _credits_unless_on(job: "Job", first: Sequence[_Kind]) -> _Kind:
    """A page of credits, if a pack's own templates leave those that it inherits off its front."""

    def plan(content: object, *rest: Any) -> list[Sheet]:
        inherited = (layer.settings.get("credits", "") for layer in job.pack.layers[:-1])
        sheets = (sheet for kind in first for sheet in kind.sheets(content, job.options, ()))
        with suppress(ContentError):  # Drawing the sheet reports it.
            pages = (page_texts(sheet, job.settings) for sheet in sheets if sheet.lists_contents)
            printed = letters_of("".join(text for texts in pages for text in texts))
            if any(inherited) and letters_of(job.pack.credits) not in printed:
                return list(CREDITS.plan(content, *rest))
        return []

    return replace(CREDITS, plan=plan)
