"""From a pack to `Content`: read it, check it, and part the secret from the rest."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import filterfalse

from printkit.games.library import Folders
from printkit.games.own_rules import StandardRules
from printkit.games.passages import passages_of
from printkit.games.yonkers.checks.crates import check_crates
from printkit.games.yonkers.checks.forces import MOST_HUMANS, check_forces
from printkit.games.yonkers.checks.library import Library
from printkit.games.yonkers.checks.secret import check_secret
from printkit.games.yonkers.checks.victory import check_victory
from printkit.games.yonkers.content import COMPOUND, Content, Sealed, Table, headcount, starting
from printkit.games.yonkers.models.items import Loot
from printkit.games.yonkers.models.secret import Secret
from printkit.options import Options
from printkit.problems import Problems
from printkit.validate.buildings import check_building
from printkit.validate.catalogue import Catalogue
from printkit.validate.pack import Pack
from printkit.validate.prose import fill

_FOLDERS = Folders(Library, passages="rules")
MODELS = _FOLDERS.models

STANDARD = StandardRules(
    "yonkers",
    repeats={
        "move-down": ("shot-down", "shot-rise"),
        "marker-down": ("shot-down", "move-down"),
        "marker-rising": ("shot-rise", "move-down"),
        "marker-groan": ("move-sight", "move-groan"),
        "marker-gunfire": ("move-gunfire",),
        "marker-dry": ("ammo-roll",),
        "marker-held": ("grab-held", "grab-free"),
        "marker-infected": ("bite-collapse", "bite-rise"),
        "setup-corners": ("walk-respawn",),
        "shot-kill": ("walk-respawn",),
        "setup-exit": ("brief-objective",),
    },
)


def validate(pack: Pack, options: Options, problems: Problems) -> Content:
    library = _FOLDERS.read(pack, problems)
    _check(library, pack, options, problems)
    secret = library.secrets.first
    values = {"rules": library.rules, "humans": starting(library.humans, library.loot)}
    STANDARD.check(library.passages, problems)
    passages = STANDARD.passages(library.passages, values, pack.at("omit"), problems)
    table = Table(
        library.rules,
        library.humans,
        library.kit,
        _loot(library, values, problems),
        secret.crate if secret else None,
        library.buildings,
        replace(passages, gm_notes=()),
    )
    sealed = _sealed(secret, values, problems) if secret else None
    problems.stop_on_errors()
    return Content(table, sealed, passages.gm_notes)


def _check(library: Library, pack: Pack, options: Options, problems: Problems) -> None:
    home = pack.at("omit")
    if not problems.has_errors:  # or what is missing may only have failed to be read
        if not starting(library.humans, library.loot):
            problems.error(home, "no-humans", "Nobody starts in the compound. Add to humans/.")
        if COMPOUND not in library.buildings:
            message = f"The humans start in the building `{COMPOUND}`. Take it off `omit`."
            problems.error(home, "no-compound", message)
    check_forces(library, problems)
    check_crates(library, home, problems)
    if len(library.humans) <= MOST_HUMANS:
        check_victory(library.rules, headcount(library.humans), home, problems)
    headings = (pack.title, pack.credits, pack.needs, pack.theme.office)
    public = Catalogue("rules", filterfalse(STANDARD.is_gm_note, library.passages))
    check_secret(replace(library, passages=public), headings, options.scale, problems)
    library.buildings.check(lambda building: check_building(building, options.scale, problems))


def _loot(library: Library, values: Mapping[str, object], problems: Problems) -> tuple[Loot, ...]:
    """A loot's text may name the `count` and the `kit` of the last thing that it gives."""
    filled = []
    for loot in sorted(library.loot, key=lambda each: each.crate):
        own: dict[str, object] = {}
        for supply in loot.gives:
            own = {"count": supply.count, "kit": library.kit.get(supply.kit)}
        filled.append(
            loot.model_copy(update={"text": fill(loot.text, {**values, **own}, problems)})
        )
    return tuple(filled)


def _sealed(secret: Secret, values: Mapping[str, object], problems: Problems) -> Sealed:
    notes = (note.model_copy(update={"id": key}) for key, note in secret.notes)
    return Sealed(secret, passages_of(notes, {**values, "secret": secret}, secret.where, problems))
