"""Each numbered crate holds exactly one thing, and that thing exists."""

from printkit.games.yonkers.checks.library import Library
from printkit.games.yonkers.models.items import EVERY_GUN, Loot
from printkit.games.yonkers.models.rules import Crates
from printkit.games.yonkers.models.secret import Secret
from printkit.problems import Location, Problems
from printkit.wording import quoted, suggestion

_CODE = "crate-number"


def check_crates(library: Library, home: Location, problems: Problems) -> None:
    """`home` is blamed for what the pack has left out."""
    crates = library.rules.crates
    if crates.numbered > crates.count:
        problems.error(
            crates.at("count" if crates.at("numbered").bundled else "numbered"),
            _CODE,
            f"{crates.numbered} crates cannot be numbered when there are {crates.count}. "
            "Raise `count`, or lower `numbered`.",
        )
    _numbers(library, home, problems)
    library.loot.check(
        lambda loot: [library.kit.find(supply.kit, problems) for supply in loot.gives],
        lambda loot: loot.brings and library.humans.find(loot.brings, problems),
        lambda loot: _reloads(loot, library, problems),
    )


def _numbers(library: Library, home: Location, problems: Problems) -> None:
    crates = library.rules.crates
    holders: list[Loot | Secret] = []  # drafts too, so that a crate is not called empty for a typo
    library.secrets.check(holders.append)
    library.loot.check(holders.append)
    numbered = [each for each in holders if "crate" in vars(each)]
    taken: dict[int, Loot | Secret] = {}
    # A clash is the fault of the pack's own item, not of the one that it inherits.
    for holder in sorted(numbered, key=lambda each: not each.where.bundled):
        if holder.crate > crates.numbered:
            _out_of_range(holder, crates, problems)
        elif (first := taken.setdefault(holder.crate, holder)) is not holder:
            problems.error(
                holder.at("crate"),
                _CODE,
                f"Crate {holder.crate} already holds something, at {first.where}. A crate holds "
                "one thing: omit that, or raise `house_rules: crates: numbered` and use the new "
                "number.",
            )
    empty = [str(n) for n in range(1, crates.numbered + 1) if n not in taken]
    if empty and len(numbered) == len(holders):
        problems.error(
            home if crates.at("numbered").bundled else crates.at("numbered"),
            _CODE,
            f"Nothing is in crate {', '.join(empty)}. Each crate from 1 to {crates.numbered} holds "
            "something: add it to loot/, or lower `house_rules: crates: numbered`.",
        )


def _out_of_range(holder: Loot | Secret, crates: Crates, problems: Problems) -> None:
    problems.error(
        crates.at("numbered") if holder.where.bundled else holder.at("crate"),
        _CODE,
        f"There is no crate {holder.crate}: only {crates.numbered} are numbered. Renumber or omit "
        f"`{holder.id}`, or set `house_rules: crates: numbered` to {holder.crate}.",
    )


def _reloads(loot: Loot, library: Library, problems: Problems) -> None:
    known = [EVERY_GUN, *dict.fromkeys(kit.ammunition for kit in library.kit if kit.ammunition)]
    if loot.reloads and loot.reloads.casefold() not in map(str.casefold, known):
        message = f"No gun's `ammunition` is {quoted(loot.reloads)}."
        problems.error(
            loot.at("reloads"), "unknown-ammunition", message + suggestion(loot.reloads, known)
        )
