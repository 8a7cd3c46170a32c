"""The system libraries that WeasyPrint found."""

from weasyprint.text.ffi import harfbuzz_subset, pango


def pango_version() -> str:
    number = pango.pango_version()
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"


def has_subsetter() -> bool:
    return harfbuzz_subset is not None
