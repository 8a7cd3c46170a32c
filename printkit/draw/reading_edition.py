"""The reading edition: the rules as one plain document, tagged to PDF/UA-1."""

from collections.abc import Sequence

from printkit.art.colour import Palette
from printkit.draw.engine.document import Document, loaded_fonts
from printkit.draw.fault_source_lines import located
from printkit.draw.fonts import Fonts
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_checks import missing_glyphs
from printkit.draw.stylesheets import stylesheets, variables
from printkit.draw.templates import Templates
from printkit.i18n import activate
from printkit.plan.rulebook import Chapter
from printkit.plan.sheets import PageSettings
from printkit.problems import ContentError, Problem

_TEMPLATE, _PLACE = "reading.html", "the reading edition"


def draw_reading_edition(chapters: Sequence[Chapter], settings: PageSettings) -> bytes:
    activate(settings.theme)
    templates = Templates(settings.theme.template_folders)
    fonts, assets = Fonts(settings.theme), PageAssets()
    html = templates.fill(_TEMPLATE, {"press": settings, "chapters": chapters}, assets)
    values = variables(Palette(settings.options.ink), fonts, settings.page_size)
    styles = [style.source for style in stylesheets(templates, ["reading.css"], values)]
    with loaded_fonts(fonts.files) as loaded:
        document = Document(html, styles, loaded)
        layouts = document.lay_out_pages(settings.page_size)
        pdf, complaints = document.write_tagged()
    template = templates.location(_TEMPLATE)
    missing = (fault for layout in layouts for fault in missing_glyphs(layout, fonts))
    problems = located(missing, layouts[0], assets, _PLACE, template)
    problems = problems or [  # as the engine complains of a missing glyph too
        Problem(template, "template", f"In {_PLACE}, the template or a style is wrong: {line}")
        for line in (*layouts[0].complaints, *complaints)
    ]
    if problems:
        raise ContentError(*problems)
    return pdf
