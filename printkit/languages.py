"""Language codes, and the typography that differs from one language to another."""

import re
from functools import cache
from gettext import c2py

from printkit.problems import in_place_of

ENGLISH = "en"

_DOTTED_I = ("tr", "az")
_QUOTATION_MARKS = {
    "«\xa0{}\xa0»": "fr",
    "«{}»": "be ca el es it nb nn no pt ru uk",
    "„{}“": "bg cs de et hr is lt sk sl",
    "„{}”": "hu pl ro",
    "”{}”": "fi sv",
    "「{}」": "ja",
}
_NBSP = "\N{NO-BREAK SPACE}"
_PLACEHOLDERS = r"\{\{.*?\}\}|\{%.*?%\}| *:[a-zA-Z][\w-]*:"  # and pictograms
# A mark that is typed close up counts only at the end of a word, unlike that of 4:16 or a URL.
_FRENCH_GAPS = re.compile(
    rf"({_PLACEHOLDERS})|(?<=«)[ \xa0\u202f]*|(?<=\S)[ \xa0\u202f]*(?=»)"
    r"|(?<=\S)[ \xa0\u202f]+(?=[;:!?%])|(?<=[\w})»…])(?=[;:!?]+(?:[\s*»”]|\{%|$))"
)
_APOSTROPHE = re.compile(rf"({_PLACEHOLDERS})|(?<=[^\W\d])'(?=[\w{{])")


@cache
def language_code(typed: str) -> str:
    """As BCP 47 writes it, such as `fr` or `pt-BR`. Raises ValueError if it is no language."""
    if typed == ENGLISH:
        return ENGLISH
    from babel import Locale, UnknownLocaleError, parse_locale  # Most packs name no language.

    try:
        language, territory, script, *_ = parse_locale(typed.strip().replace("-", "_"))
        Locale(language)
    except (ValueError, UnknownLocaleError):
        codes = {name.casefold(): code for code, name in Locale(ENGLISH).languages.items()}
        example = codes.get(typed.casefold(), "fr").replace("_", "-")
        raise ValueError(f"Give the code of a language, such as `{example}`.") from None
    return "-".join(filter(None, (language, script, territory)))


def base_language(code: str) -> str:
    """`pt` for `pt-BR`."""
    return code.partition("-")[0]


@cache
def plural_forms(language: str) -> tuple[int, str]:
    """How many forms a noun has, and gettext's expression for the one that a number takes."""
    from babel.messages.plurals import get_plural

    found = get_plural(base_language(language))
    rule = c2py(found.plural_expr)
    # French and its relatives have a form for millions, which no page counts to.
    if "1000000" in found.plural_expr and len(set(map(rule, range(200)))) == 2:
        return 2, "(n > 1)" if rule(0) == rule(1) else "(n != 1)"
    return found.num_plurals, found.plural_expr


def in_capitals(text: str, language: str) -> str:
    dotted = text.replace("i", "İ") if base_language(language) in _DOTTED_I else text
    return in_place_of(text, dotted.upper())


def quotation(speech: str, language: str) -> str:
    code = base_language(language)
    found = (marks for marks, codes in _QUOTATION_MARKS.items() if code in codes.split())
    return next(found, "“{}”").format(speech)


def figures_in(figures: str, language: str) -> str:
    """Numbers such as `2.5` and `10–20%`, with the language's decimal mark and per cent sign."""
    if base_language(language) == ENGLISH:
        return figures
    from babel import Locale
    from babel.numbers import get_decimal_symbol

    locale = Locale(base_language(language))
    pattern = locale.percent_formats[None]
    before, after = (x[0].replace("\u202f", _NBSP) for x in (pattern.prefix, pattern.suffix))
    marked = re.sub(r"(?<=\d)\.(?=\d)", get_decimal_symbol(locale), figures)
    return re.sub(r"(\d[\d.,–]*)%", lambda found: f"{before}{found[1]}{after}", marked)


def with_typography(text: str, language: str) -> str:
    """French keeps `; : ! ?` and its quotation marks from a word by a space that cannot break."""
    if base_language(language) != "fr":
        return text
    spaced = _FRENCH_GAPS.sub(lambda found: found[1] or _NBSP, text)
    curled = _APOSTROPHE.sub(lambda found: found[1] or "’", spaced)
    return text if curled == text else in_place_of(text, curled)
