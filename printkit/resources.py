"""Where printkit's own templates, packs and fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONTENT = _DATA / "content"
FONTS = _DATA / "fonts"
TEMPLATES = _DATA / "templates"
#: The gettext template of every message that pages print.
MESSAGES = _PACKAGE / "locale" / "printkit.pot"
