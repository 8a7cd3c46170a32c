"""The complete rules of a Fight's set pieces, in words, for one size of table."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.scenarios import Fight
from printkit.games.left416.models.set_pieces import (
    Clock,
    Hazard,
    Machine,
    SetPiece,
    Task,
    TimeUp,
    Ward,
    Waves,
)
from printkit.games.left416.models.terms import Range
from printkit.i18n import N_, gettext, listed, ngettext


@dataclass(frozen=True)
class SetPieceRules:
    piece: SetPiece
    sentences: tuple[str, ...]
    boxes: int = 0  # to tick in play
    box_label: str = ""  # what each box stands for


def set_piece_rules(fight: Fight, survivors: int, rules: Rules) -> list[SetPieceRules]:
    """Each set piece of the Fight, with all that a GM needs to run it."""
    printed = []
    for piece in fight.set_pieces:
        match piece:
            case Clock():
                words, boxes, label = _clock(piece, fight, rules), piece.rounds, gettext("Rounds")
            case Task():
                boxes, label = piece.needed(survivors), gettext("Passes")
                words = _task(piece, boxes, fight, rules)
            case Ward():
                words, boxes, label = _ward(piece, rules), piece.health, gettext("Hits")
            case Machine():
                words, boxes, label = _machine(piece), piece.uses, gettext("Uses")
            case Hazard():
                words, boxes, label = _hazard(piece), 0, ""
            case Waves():
                words, boxes, label = _waves(piece, survivors, fight), 0, ""
        printed.append(SetPieceRules(piece, tuple(words), boxes, label))
    return printed


class Spot(Enum):
    """Where an object stands, if not at a range."""

    INFECTED = auto()
    BESIDE = auto()
    WAY_OUT = auto()


def spot_of(piece: SetPiece) -> Range | Spot:
    match piece:
        case Hazard() | Task() | Machine():
            return piece.range or Spot.BESIDE
        case Waves():
            return Spot.INFECTED
        case Clock() if piece.then is not TimeUp.ALL_ARE_HIT:
            return Spot.WAY_OUT
    return Spot.BESIDE


def placing(piece: SetPiece, name: str) -> str:
    """Where its object, which is called `name`, stands, and who can reach it there."""
    is_used = isinstance(piece, Task | Machine)
    match spot := spot_of(piece):
        case Spot.INFECTED:
            return gettext("Stand “{object}” among the Infected.", object=name)
        case Spot.WAY_OUT:
            return gettext("Stand “{object}” on the way out.", object=name)
        case Spot.BESIDE if is_used:
            return gettext("Stand “{object}” beside the map, in reach of all.", object=name)
        case Spot.BESIDE:
            return gettext("Stand “{object}” beside the map.", object=name)
        case _ if is_used:
            words = N_("Stand “{object}” at {range}, in reach of only those there.")
            return gettext(words, object=name, range=spot.label)
        case _:
            return gettext("Stand “{object}” at {range}.", object=name, range=spot.label)


def _clock(clock: Clock, fight: Fight, rules: Rules) -> Iterator[str]:
    match clock.then:
        case TimeUp.WAY_OPENS:
            yield gettext("Last until round {round} ends to win.", round=clock.rounds)
            yield from (_goes_on(), _left_over(), _given_up(rules))
        case TimeUp.ALL_ARE_HIT:
            yield gettext(
                "From round {round}, everyone takes a hit as each round ends with the Fight unwon.",
                round=clock.rounds,
            )
        case TimeUp.RESCUE_LEAVES:
            if fight.task:
                yield gettext(
                    "Win by the end of round {round}, or nobody is rescued.", round=clock.rounds
                )
            else:
                yield gettext(
                    "Clear all Infected by the end of round {round}, or nobody is rescued.",
                    round=clock.rounds,
                )
            yield gettext(
                "Winning rescues all in the Fight, even the held. Any who left must pass one "
                "unaided NFA test, or die in sight of it."
            )


def _task(task: Task, passes: int, fight: Fight, rules: Rules) -> Iterator[str]:
    if task.range:
        yield ngettext(
            "It takes {count} NFA pass at {range}.",
            "It takes {count} NFA passes at {range}.",
            passes,
            range=task.range.label,
        )
    else:
        yield ngettext(
            "It takes {count} NFA pass, at any range.",
            "It takes {count} NFA passes, at any range.",
            passes,
        )
    if not task.ends_fight:
        yield gettext("To win, do it and then leave no Infected.")
        if task.hold_until > 1:
            yield gettext("Nobody wins before round {round} ends.", round=task.hold_until)
    elif task.hold_until > 1:
        yield gettext(
            "The only way to win is to do it, and last to the end of round {round} or later.",
            round=task.hold_until,
        )
    else:
        yield gettext("The only way to win is to do it, and last to the end of that round.")
    yield _goes_on()
    if not fight.deadline:
        if task.ends_fight:
            yield _left_over()
        yield _given_up(rules)


def _goes_on() -> str:
    return gettext("Meanwhile, a round with no Infected starts with 1 free Horde token.")


def _left_over() -> str:
    return gettext("Winning frees the held, and the GM loses any Infected left.")


def _given_up(rules: Rules) -> str:
    return ngettext(
        "If all leave first, they go the long way: the GM gains {count} token.",
        "If all leave first, they go the long way: the GM gains {count} tokens.",
        rules.danger.blatant,
    )


def _ward(ward: Ward, rules: Rules) -> Iterator[str]:
    yield gettext(
        "Each Horde pass also hits {name}, unless a free Survivor takes that hit instead.",
        name=ward.name,
    )
    if ward.vital:
        yield gettext(
            "At hit {number}, or if everyone leaves, nobody is rescued.",
            number=ward.health,
        )
    else:
        yield ngettext(
            "At hit {number}, or if all leave, it is too late: the GM gains {count} token.",
            "At hit {number}, or if all leave, it is too late: the GM gains {count} tokens.",
            rules.danger.blatant,
            number=ward.health,
        )


def _machine(machine: Machine) -> Iterator[str]:
    if machine.range:
        yield gettext("An NFA pass at {range} works it.", range=machine.range.label)
    else:
        yield gettext("An NFA pass at any range works it.")
    if machine.tokens:
        yield ngettext(
            "Remove {count} Horde token.", "Remove {count} Horde tokens.", machine.tokens
        )
    if machine.kills:
        yield gettext(
            "Score {dice} kills on one Special, which cannot dodge but keeps its go.",
            dice=machine.kills,
        )
    if machine.penalty:
        yield gettext(
            "Each use takes {number} off HA for the rest of the Fight.", number=machine.penalty
        )


def _hazard(hazard: Hazard) -> Iterator[str]:
    where = hazard.range.label
    if hazard.from_round > 1:
        yield gettext("It starts in round {round}.", round=hazard.from_round)
    if hazard.hits:
        yield ngettext(
            "As each round ends, everyone at {range} takes {count} hit.",
            "As each round ends, everyone at {range} takes {count} hits.",
            hazard.hits,
            range=where,
        )
    if hazard.penalty:
        yield gettext(
            "Whoever rolls at {range} in a round has −{number} to FA and NFA.",
            range=where,
            number=hazard.penalty,
        )


def _waves(waves: Waves, survivors: int, fight: Fight) -> Iterator[str]:
    rounds = sorted(set(waves.rounds))
    yield ngettext(
        "A wave arrives as round {rounds} starts.",
        "Waves arrive as rounds {rounds} start.",
        len(rounds),
        rounds=listed(rounds),
    )
    yield ngettext(
        "A wave is {count} free Horde token.",
        "A wave is {count} free Horde tokens.",
        waves.size(survivors),
    )
    if not fight.has_way_out:
        yield gettext("The Fight goes on while one is due.")
