"""Fills a page's template. A pack's own templates come from strangers, so all run sandboxed."""

import re
import traceback
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import (
    StrictUndefined,
    TemplateError,
    TemplateSyntaxError,
    pass_context,
)
from markupsafe import Markup

from printkit.art import signs
from printkit.art.colour import Role
from printkit.art.geometry import Box
from printkit.draw.form_fields import writing_lines, writing_lines_after
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_geometry import main_height
from printkit.draw.template_loader import LayeredLoader, LayeredSandbox, files_named, read
from printkit.draw.template_sandbox import MAX_HTML, within_limits
from printkit.i18n import figures, in_quotation_marks
from printkit.installed import is_bundled, template_roots
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem

_SIGNS = ("die", "emblem", "hazard_stripe", "logo", "logo_shape", "pictogram", "roundel", "sign")
_assets: ContextVar[PageAssets] = ContextVar("assets")


@dataclass(frozen=True)
class Style:
    source: str
    where: Location | None = None  # if it is a pack's own


@dataclass(frozen=True)
class Templates:
    """The bundled templates and styles, under any that a pack's folders replace."""

    overrides: tuple[Path, ...]

    def fill_page(
        self, page: Page, sheet: Sheet, settings: PageSettings, assets: PageAssets
    ) -> str:
        shape = {"landscape": page.landscape, "main_height": main_height(page, settings)}
        context = {"sheet": sheet, "press": settings, **shape, **page.context}
        # A pack's own styles could tell a copy from its original, or take it for a picture.
        assets.makes_copies = not settings.theme.own_templates
        return self.fill(page.template, context, assets)

    def page_text(self, page: Page, sheet: Sheet, settings: PageSettings) -> str:
        """All the words that a page would print, found without laying it out."""
        assets = PageAssets()
        html = self.fill_page(page, sheet, settings, assets)
        labels = assets.painted_labels(Box(0, 0, *settings.page_size))
        return Markup(html + labels).striptags()

    def fill(self, name: str, context: Mapping[str, object], assets: PageAssets) -> str:
        _assets.set(assets)
        template = _environment(self.overrides).get_template
        assets.fill_inset = lambda it: template(it.template).render({**context, **it.context})
        try:
            with within_limits(self.overrides):
                html = template(name).render(context)
        except Exception as error:
            where = self._failing_line(error)
            if where is None:
                raise
            raise _refusal(where, _reason(error)) from error
        if len(html) > MAX_HTML:
            raise _refusal(self.location(name), f"it makes over {MAX_HTML:,} characters of HTML")
        return html

    def compile(self, *names: str) -> None:
        """Ahead of their first use."""
        for name in names:
            _environment(self.overrides).get_template(name)

    def styles(self, name: str) -> list[Style]:
        """The bundled one first, and then each pack's, which adds to it."""
        files = reversed(files_named(name, (*self.overrides, *template_roots())))
        return [Style(read(file, name), self._own_place(file, 1)) for file in files]

    def is_own(self, name: str) -> bool:
        return bool(files_named(name, self.overrides))

    def location(self, name: str) -> Location:
        return Location(f"templates/{name}")

    def _failing_line(self, error: Exception) -> Location | None:
        """The innermost line of a pack's own template on the way to the error."""
        frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError) and error.filename:
            frames.append((error.filename, error.lineno))
        places = (self._own_place(Path(file), line or 1) for file, line in reversed(frames))
        return next(filter(None, places), None)

    def _own_place(self, file: Path, line: int) -> Location | None:
        for folder in self.overrides:
            if file.is_relative_to(folder) and not is_bundled(folder):
                return Location(file.relative_to(folder.parent).as_posix(), line)
        return None


def _refusal(where: Location, reason: str) -> ContentError:
    return ContentError(Problem(where, "template", f"This template cannot be filled: {reason}."))


_NO_SUCH_VALUE = re.compile(r"'printkit[\w.]*\.(\w+) object' has no attribute '(\w+)'")


def _reason(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "it needs too much memory"
    said = str(error.message if isinstance(error, TemplateError) else error)
    return _NO_SUCH_VALUE.sub(lambda it: f"the {it[1].lower()} has nothing called `{it[2]}`", said)


def _with_assets(method: Callable[..., object]) -> Callable[..., object]:
    # Taking the context stops Jinja from working the call out once, as it compiles.
    return pass_context(lambda _, /, *args, **kwargs: method(_assets.get(), *args, **kwargs))


@cache
def _environment(overrides: tuple[Path, ...]) -> LayeredSandbox:
    environment = LayeredSandbox(
        loader=LayeredLoader((*overrides, *template_roots())),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
        optimized=False,  # which costs more as a template compiles than it saves on a few pages
        finalize=lambda value: _assets.get().text(value),
    )
    for method in (
        PageAssets.inline,
        PageAssets.prose,
        PageAssets.pictograms,
        PageAssets.listed,
        PageAssets.alternatives,
        PageAssets.tied,
        PageAssets.stressed,
    ):
        environment.filters[method.__name__] = _with_assets(method)
    environment.filters["figures"] = figures
    environment.filters["spoken"] = in_quotation_marks
    for tool in (
        PageAssets.painted,
        PageAssets.gettext,
        PageAssets.ngettext,
        PageAssets.pgettext,
        PageAssets.picture,
        PageAssets.plate,
        PageAssets.repeated,
        PageAssets.stylesheet,
        PageAssets.has_rulings,
    ):
        environment.globals[tool.__name__] = _with_assets(tool)
    environment.globals.update({name: getattr(signs, name) for name in _SIGNS})
    environment.globals["writing_lines"] = writing_lines
    environment.globals["writing_lines_after"] = writing_lines_after
    environment.globals["role"] = {role.value: role for role in Role}
    return environment
