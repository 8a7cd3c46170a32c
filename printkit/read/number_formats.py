"""Writes a number as a spreadsheet shows it, for the formats that people give to small tables."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(
    r"""(?ix) (?P<digits> general | @ | [\#0?][\#0?,]*(?:\.[\#0?]*)? | \.[\#0?]+ )
    | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | \[[a-z][^\]]*\] | [_*].  # a colour, or padding
    | (?P<plain>.)"""
)
_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|\\.|[^;])*)')
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def general(number: float) -> str:
    return f"{number:.15g}" if isinstance(number, float) else str(number)  # Excel's own precision


def formatted(number: float, number_format: str) -> str | None:
    """The number as shown, or None for a fraction, exponent, condition or telephone format."""
    sections = _SECTION.findall(number_format)
    index = 1 if number < 0 else 2 if number == 0 else 0
    has_own = index < len(sections) and sections[index] != "@"
    tokens = list(_TOKEN.finditer(sections[index if has_own else 0]))
    patterns = [token["digits"] for token in tokens if token["digits"]]
    plain = "".join(token["plain"] or "" for token in tokens)
    if len(patterns) > 1 or {"/", "["} & set(plain) or any(p.endswith(",") for p in patterns):
        return None
    size = Decimal(general(abs(number))) * 100 ** plain.count("%")
    words = (
        _digits(size, token[0]) if token["digits"] else token[token.lastgroup]
        for token in tokens
        if token.lastgroup
    )
    return ("-" if number < 0 and not has_own else "") + "".join(words).strip()


def _digits(size: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return f"{size.normalize():f}"
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(1).scaleb(-len(after)), context=_EXACT)
    whole, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.lstrip("0").zfill(before.count("0")) + (f".{decimals}" if decimals else "")
