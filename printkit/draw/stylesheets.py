"""The stylesheets of a page, and the variables through which theme and ink reach them."""

import re
from collections.abc import Iterable, Mapping

from printkit.art.colour import Palette, Role
from printkit.draw.fonts import Fonts
from printkit.draw.form_fields import WRITING_LINE
from printkit.draw.page_geometry import FOOT_MARGIN, HEAD_MARGIN
from printkit.draw.templates import Style, Templates

_VARIABLE = re.compile(r"var\(--([a-z-]+)\)")


def variables(palette: Palette, fonts: Fonts, size: tuple[float, float]) -> dict[str, str]:
    return {
        **{role.value: palette.resolve(role).hex for role in Role},
        **{f"{face}-font": font_list(fonts.families(face)) for face in ("body", "display", "mono")},
        "writing-line": f"{WRITING_LINE}mm",
        "head-margin": f"{HEAD_MARGIN}mm",
        "foot-margin": f"{FOOT_MARGIN}mm",
        "page-width": f"{size[0]}mm",
        "page-height": f"{size[1]}mm",
    }


def stylesheets(
    templates: Templates, names: Iterable[str], values: Mapping[str, str]
) -> list[Style]:
    """Those that exist, each once, between `base.css` and a pack's own `theme.css`."""
    root = "".join(f"--{name}:{value};" for name, value in values.items())
    inks = "".join(f".in-{role}{{color:{values[role]}}}" for role in Role)
    # In `base.css`, this would have all of that file parsed again for each size of page.
    paper = f".page,.furniture{{width:{values['page-width']};height:{values['page-height']}}}"
    return [Style(f":root{{{root}}}{inks}{paper}")] + [
        Style(_resolved(style.source, values), style.where)
        for name in dict.fromkeys(["base.css", *names, "theme.css"])
        for style in templates.styles(name)
    ]


def _resolved(source: str, values: Mapping[str, str]) -> str:
    # WeasyPrint would parse a declaration with a variable again for every element.
    return _VARIABLE.sub(lambda found: values.get(found[1], found[0]), source)


def font_list(families: Iterable[str]) -> str:
    return ",".join('"' + re.sub(r'["\\\n]', "", family) + '"' for family in families)
