"""The players' page of rules: danger, health, gear, Revelations and Goals."""

from printkit.games.left416.content import Content
from printkit.games.left416.rulebook import equipment
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.rulebook import Chapter, articles
from printkit.plan.sheets import Page, PageSettings

_CHAPTERS = {  # each with its pictogram and its passages
    N_("Dangerous Actions"): (
        "noise",
        "danger-tests danger-failure danger-help danger-failed-help danger-detour danger-noise "
        "danger-temptation danger-warning gm-gains",
    ),
    N_("Health"): ("first-aid", "health-hits fight-rest health-first-aid health-death health-wipe"),
    N_("Weapons and gear"): (
        "pistol",
        "weapon-slots weapon-switching weapon-ranges weapon-improving weapon-ladder weapon-finding "
        "gear-other gear-vehicles",
    ),
    N_("Revelations and Goals"): (
        "run",
        "revelation-use revelation-narrate revelation-price revelation-isolated revelation-rejoin "
        "revelation-disarmed revelation-search goal-personal goal-pursue goal-complete "
        "goal-abandon goal-lost",
    ),
}


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    chapters, added = [], equipment(content)
    for title, (icon, ids) in _CHAPTERS.items():
        written = articles(content.passages.kept(*ids.split()))
        chapters.append(Chapter(gettext(title), [*written, *added.get(title, ())], icon))
    return [Page("crib.html", {"chapters": [each for each in chapters if each.articles]})]


CRIB = single("crib", N_("Between Fights"), "CC-4", _compose)
