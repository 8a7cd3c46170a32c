"""The reading edition: the rules as one plain document, tagged to PDF/UA-1."""

from collections.abc import Sequence

from printkit.art.colour import Palette
from printkit.draw.blame import blame
from printkit.draw.checks import missing_glyphs
from printkit.draw.easel import Easel
from printkit.draw.engine.typesetter import write_tagged
from printkit.draw.fonts import Fonts
from printkit.draw.styles import stylesheets, variables
from printkit.draw.templates import Templates
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import PageSettings
from printkit.problems import ContentError, Problem

_TEMPLATE, _PLACE = "reading.html", "the reading edition"


def draw_reading_edition(chapters: Sequence[Chapter], settings: PageSettings) -> bytes:
    templates, fonts, easel = (
        Templates(settings.theme.template_folders),
        Fonts(settings.theme),
        Easel(),
    )
    html = templates.fill(_TEMPLATE, {"press": settings, "chapters": chapters}, easel)
    values = variables(Palette(settings.options.ink), fonts, settings.page_size)
    styles = [style.source for style in stylesheets(templates, ["reading.css"], values)]
    pdf, layouts = write_tagged(html, styles, fonts.files)
    template = templates.location(_TEMPLATE)
    problems = [
        blame(fault, layout, easel, _PLACE, template)
        for layout in layouts
        for fault in missing_glyphs(layout, fonts)
    ]
    problems = problems or [  # as the engine complains of a missing glyph too
        Problem(template, "template", f"In {_PLACE}, the template or a style is wrong: {line}")
        for line in layouts[0].complaints
    ]
    if problems:
        raise ContentError(*problems)
    return pdf
