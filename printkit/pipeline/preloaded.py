"""Does once, for `processes.preload`, what every worker would have to do before it could draw."""

from contextlib import suppress
from importlib import import_module

from printkit.gc_tuning import collect_rarely
from printkit.problems import UsageError

collect_rarely()  # before the imports, which make much to scan and no garbage

from printkit.art.descriptions.french import french  # noqa: E402
from printkit.draw.templates import Templates  # noqa: E402

with suppress(UsageError):  # Without Pango, the first sheet to be drawn says so.
    import_module("printkit.draw.draw_sheet")
import_module("printkit.draw.workers")
import_module("printkit.games.left416.sheets")  # It has most of what other games draw with.
french()  # with the English vocabulary
Templates(overrides=()).compile("base.html", "parts.html", "poster-parts.html")
