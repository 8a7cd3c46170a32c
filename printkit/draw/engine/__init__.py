"""All that touches WeasyPrint. Only `box_tree` goes beyond its documented interface.

Importing this takes a third of a second and needs Pango, so import it only to draw.
"""

import io
import os
from contextlib import redirect_stdout

from printkit.problems import UsageError
from printkit.resources import FONTS

os.environ["FONTCONFIG_FILE"] = str(FONTS / "fonts.conf")
# Else fontTools would put the time of the build into a pack's variable or colour fonts.
os.environ.setdefault("SOURCE_DATE_EPOCH", "0")


try:
    with redirect_stdout(io.StringIO()):  # It prints its own, longer, advice.
        import weasyprint  # noqa: F401
except OSError as error:
    raise UsageError(
        "Drawing pages needs the Pango library, which was not found. Install it:\n"
        "  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
        "  Fedora          sudo dnf install pango\n"
        "  macOS           brew install pango\n"
        "  Apple Silicon   then: export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib\n"
        "  Windows         in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango\n"
        "`printkit check` works without it."
    ) from error
