"""Read and validate: from the name of a pack to content that is fit to print."""

import re
from collections.abc import Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from printkit.games.game import Game
from printkit.games.options import refuse_options
from printkit.i18n import activate
from printkit.installed import game_modules
from printkit.options import MiniFormat, Options
from printkit.pipeline.choices import read_choices
from printkit.plan.decks.cards import Deck
from printkit.plan.selection import plan
from printkit.plan.sheets import PageSettings, Sheet, SheetKind
from printkit.problems import ContentError, Problem, Problems, UsageError, in_place_of
from printkit.validate.decks import read_decks
from printkit.validate.opening import open_pack
from printkit.validate.pack import Pack
from printkit.validate.printed_words import Words
from printkit.validate.translating import in_language, printed_words, with_other_names
from printkit.validate.translations import Key


@dataclass(frozen=True)
class Job:
    pack: Pack
    game: Game[Any]
    options: Options
    content: object
    decks: Sequence[Deck] = ()  # those of `decks/`

    @property
    def settings(self) -> PageSettings:
        pack = self.pack
        credits = in_place_of(pack.credits, re.sub(r"\n\s*\n", "\n", pack.credits))
        return PageSettings(self.options, pack.theme, pack.title, credits, pack.needs)

    @property
    def folder(self) -> Path:
        """Where its files are written. Each edition leaves the others alone."""
        editions = (each for each in ("quick", "own", "publish") if getattr(self.options, each))
        return Path(self.options.out or Path("output", "-".join([self.pack.id, *editions])))

    @property
    def author(self) -> str:
        """For the PDF. An edition for strangers always has one, if only the office."""
        office = self.pack.theme.office if self.options.publish else ""
        return str(self.pack.layers[-1].settings.get("author", office))

    @cached_property
    def base(self) -> "Job | None":
        """The pack that this one extends, for the same table. None if that prints nothing."""
        pack = self.pack.as_written
        *layers, _ = pack.layers
        if not layers:
            raise UsageError(
                f"{pack.title} extends no pack, so it is all its own. Leave out --own."
            )
        title = layers[-1].settings.get("title", layers[-1].folder.path.name)
        options = replace(self.plain.options, scenario=None, survivors=(), only=())
        base = replace(pack, title=title, layers=tuple(layers))
        # Validating a pack makes its words the active ones.
        job = copy_context().run(validated, base, self.game, options, Problems())
        has_items = any(base.items(*each, Problems()) for each in self.game.models.items())
        return job if has_items or job.decks else None

    @property
    def plain(self) -> "Job":
        """The same, but with every sheet, and as a GM prints it for their own table."""
        return replace(self, options=replace(self.options, own=False, publish=False))

    @cached_property
    def kinds(self) -> Sequence[SheetKind[Any]]:
        """The game's, and those that every game has."""
        from printkit.pipeline.editions import edition_kinds  # not needed by `check`
        from printkit.plan.decks.sheets import deck_kind
        from printkit.plan.pages.printer_test import TEST_PAGE

        decks = [deck_kind(self.decks)] if self.decks else []
        return (*edition_kinds(self, [*self.game.sheet_kinds(), *decks]), TEST_PAGE)

    @cached_property
    def sheets(self) -> list[Sheet]:
        from printkit.plan.decks.sheets import with_gm_last  # not needed by `check`

        activate(self.pack.theme)
        return with_gm_last(plan(self.kinds, self.content, self.options))

    @cached_property
    def posters(self) -> list[Sheet]:
        names = {kind.name for kind in self.kinds if kind.poster}
        return [sheet for sheet in self.sheets if sheet.kind in names]

    @property
    def test_page(self) -> "Job":
        return replace(self, options=replace(self.options, only=(self.kinds[-1].name,)))

    def with_options(self, options: Options, problems: Problems) -> "Job":
        if replace(options, only=self.options.only) == self.options:
            return replace(self, options=options)  # The content is the same for any selection.
        activate(self._written_pack.theme)
        return validated(self._written_pack, self.game, options, problems)

    @cached_property
    def _written_pack(self) -> Pack:
        return self.pack.as_written.read_once()

    @property
    def as_written(self) -> "Job":
        """With nothing translated."""
        if (pack := self.pack.written) is None:
            return self
        activate(pack.theme)
        content, decks = _content_and_decks(self.game, self.options, pack, Problems())
        return replace(self, pack=pack, content=content, decks=decks)

    def printed_words(self) -> dict[Key, Words]:
        """Every text that its packs have to translate."""
        pack = self.pack.as_written
        return printed_words(pack, partial(_content_and_decks, self.game, self.options))


def prepare(reference: str | None, choices: Mapping[str, Any], problems: Problems) -> Job:
    """`choices` are options given in the call; those that are None keep the pack's default."""
    given = read_choices(choices)
    pack = with_other_names(open_pack(reference, problems), problems)
    # A quick pack needs no glue, unless the miniatures are named along with it.
    names_minis = any("minis" in layer.settings for layer in pack.layers)
    if given.get("quick", pack.options.quick and not names_minis):
        given.setdefault("minis", MiniFormat.TENT)
    job = validated(pack, game_of(pack), replace(pack.options, **given), problems)
    if pack.options.only and "only" not in given:
        _check_own_selection(job)
    return job


def _check_own_selection(job: Job) -> None:
    """A slip in the `only` of pack.yaml is a fault in the pack, and no wrong call."""
    try:
        _ = job.sheets  # which are kept for the build
    except UsageError as error:
        message = str(error).replace("--only", "`only`", 1)
        raise ContentError(Problem(job.pack.at("only"), "choice", message)) from error


def game_of(pack: Pack) -> Game[Any]:
    game: Game[Any] = import_module(game_modules()[pack.game]).GAME
    return game


def validated(pack: Pack, game: Game[Any], options: Options, problems: Problems) -> Job:
    """Raises ContentError if the pack has errors."""
    refuse_options(game.refused, pack, options, problems)
    validate = partial(_content_and_decks, game, options)
    pack, written = pack.checked(validate, problems)
    pack, (content, decks) = in_language(pack, written, options.language, validate, problems)
    return Job(pack, game, options, content, decks)


def _content_and_decks(
    game: Game[Any], options: Options, pack: Pack, problems: Problems
) -> tuple[object, Sequence[Deck]]:
    typed = read_decks(pack, problems)
    content = game.validate(pack, options, problems)
    if not typed:
        return content, ()
    from printkit.games.decks import NamedPictures, decks  # It imports all the art.

    return content, decks(typed, NamedPictures(game, content), problems)
