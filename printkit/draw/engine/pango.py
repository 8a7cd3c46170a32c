"""The system library that WeasyPrint found."""

from weasyprint.text.ffi import pango


def pango_version() -> str:
    number = pango.pango_version()
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"
