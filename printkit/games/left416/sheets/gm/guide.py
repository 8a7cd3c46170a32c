"""The GM's guide and its notice of variants. Each is one page, unless a pack adds to it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Distract
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.sheets.choosing import bile_effects
from printkit.games.left416.sheets.gm.attacks import attack_of
from printkit.games.left416.sheets.gm.pictures import mugshot
from printkit.games.left416.sheets.gm.timeline import timeline
from printkit.games.left416.sheets.gm.variants import diagrams
from printkit.games.passages import Passage
from printkit.options import Options
from printkit.plan.layout.areas import main_area
from printkit.plan.layout.flowing import Block, depth_of, flow
from printkit.plan.layout.measuring import Face
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_KIND = "gm-guide"
_GUIDE, _VARIANTS = "guide", "variants"

#: The passages in each column of the timeline, and of the advice below it.
_STAGES = (
    ("gm-rescue", "gm-web"),
    ("gm-mission", "gm-tokens"),
    ("pacing-build", "pacing-lull"),
    ("gm-safe-house", "pacing-clock"),
)
_ADVICE = (
    ("narration-sound", "narration-face"),
    ("narration-ground", "narration-cause"),
    ("narration-share", "pacing-tempt"),
    ("gm-signpost", "gm-plans"),
)
_SPENDING = ("gm-spending", "gm-allotments")
_CAPTION_LINES = 6
_MOST_DISTRACTIONS = 2  # as reminders: the weapons poster has every grenade

# Millimetres, as in gm-guide.css and gm.css.
_TIMELINE, _AROUND_ROSTER, _BESIDE_VOICE, _TITLE = 24, 153.6, 124, 15
_LINE, _LEAST_ROW, _GAP, _WRITING_LINE, _MOST_STRETCH = 3.75, 12.8, 1.2, 7, 6
_ABILITY_WIDTH, _AROUND_ABILITY, _BONUS_GAP, _LEAST_ENTRY = 60, 161, 1.5, 5.6
_DANGERS = 4  # entries for Dangerous Actions


class Infected(NamedTuple):
    """A row of the roster."""

    special: Special | None  # None for the Horde
    mugshot: Group
    attack: str
    voice: str


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    sheets = {_GUIDE: ("GM guide", "CC-5", _guide), _VARIANTS: ("Variants", "CC-5V", _variants)}
    for id_ in ids:
        title, form, compose = sheets[id_]
        yield Sheet(_KIND, title, form, partial(compose, content), (id_,), gm_only=True)


def _guide(content: Content, settings: PageSettings) -> list[Page]:
    area = main_area(settings.options.paper)
    room = area.height - _AROUND_ROSTER
    roster = [_row(content, special, settings) for special in (None, *content.specials)]
    listed, *unlisted = flow(roster, room)
    spare = room - depth_of(listed)
    stretch = min(spare / len(listed), _MOST_STRETCH)
    context = {
        "content": content,
        "timeline": timeline(Box(0, 0, area.width, _TIMELINE)),
        "stages": _STAGES,
        "advice": _ADVICE,
        "spending": _SPENDING,
        "roster": listed,
        "stretch": stretch,
        "lines": int((spare - stretch * len(listed)) / _WRITING_LINE),
        **_ability_column(content, settings),
    }
    added = content.passages.gm_notes
    first = Page("left416/gm-guide.html", context, (_GUIDE,))
    return [first, *_continued(content, settings, _GUIDE, chain(*unlisted), added)]


def _variants(content: Content, settings: PageSettings) -> list[Page]:
    face = Face.body(settings.theme)
    drawn = diagrams(content, main_area(settings.options.paper))
    captioned = [
        passage.id
        for passage in content.passages
        if passage.id in drawn
        and face.lines(passage.text, 9, drawn[passage.id].bounds.width) <= _CAPTION_LINES
    ]
    context = {"content": content, "diagrams": drawn, "captioned": captioned}
    added = _added(content, ("hard", "robin", "mod"), captioned)
    first = Page("left416/gm-variants.html", context, (_VARIANTS,))
    return [first, *_continued(content, settings, _VARIANTS, (), added)]


def _row(content: Content, special: Special | None, settings: PageSettings) -> Block:
    """With no Special, it is the Horde's."""
    attack = attack_of(special, content)
    voice = special.voice if special else content.passages["horde-voice"].text
    width = main_area(settings.options.paper).width - _BESIDE_VOICE
    lines = Face.narrow(settings.theme).lines(attack, 9, width)
    lines += Face.body(settings.theme).lines(voice, 9, width)
    row = Infected(special, mugshot(special), attack, voice)
    return Block("infected", max(lines * _LINE + _GAP, _LEAST_ROW), row)


def _ability_column(content: Content, settings: PageSettings) -> dict[str, object]:
    """What sets HA and what brings tokens. The entries share the room that the bonuses leave."""
    distractions = list(islice(_distractions(content.weapons), _MOST_DISTRACTIONS))
    bile = sorted({each.tokens for each in bile_effects(content.specials)} - {0})
    bonuses = ["horde-ability"] if content.rules.horde.per_token else []
    bonuses += ["horde-rampage", "horde-current"]
    face = Face.body(settings.theme)
    depth = sum(
        face.run_in_lines(each.title, each.text, 9, _ABILITY_WIDTH) * _LINE + _BONUS_GAP
        for each in content.passages.pick(*bonuses)
    )
    room = main_area(settings.options.paper).height - _AROUND_ABILITY - depth
    pitch = max(room / (len(distractions) + _DANGERS + bool(bile)), _LEAST_ENTRY)
    return {"distractions": distractions, "bile": bile, "bonuses": bonuses, "pitch": pitch}


def _distractions(weapons: Iterable[Weapon]) -> Iterator[tuple[Weapon, int, Group]]:
    """Each grenade that sets HA, with that HA and its picture."""
    for weapon in weapons:
        for effect in weapon.effects:
            if isinstance(effect, Distract):
                yield weapon, effect.ability, gear_picture(weapon.drawing, Box(0, 0, 6, 6))


def _added(content: Content, topics: Iterable[str], placed: Iterable[str]) -> list[Passage]:
    """The passages on these topics that the first page has no place for."""
    shown = set(placed)
    written = (passage for topic in topics for passage in content.passages.under(topic))
    return [passage for passage in written if passage.id not in shown]


def _continued(
    content: Content,
    settings: PageSettings,
    id_: str,
    rows: Iterable[Block],
    passages: Iterable[Passage],
) -> Iterator[Page]:
    area, face = main_area(settings.options.paper), Face.body(settings.theme)
    blocks = list(rows)
    for passage in passages:
        paragraphs = f"{passage.title}\n{passage.text}".splitlines()
        lines = sum(face.lines(paragraph, 9, area.width) for paragraph in paragraphs)
        blocks.append(Block("passage", (lines + 1) * _LINE, passage))
    room = area.height - _TITLE
    for page in flow(blocks, room) if blocks else ():
        ruled = int((room - depth_of(page)) / _WRITING_LINE)
        context = {"content": content, "blocks": page, "lines": ruled}
        yield Page("left416/gm-continued.html", context, (id_,))


def _both(content: Content, options: Options) -> Sequence[str]:
    return _GUIDE, _VARIANTS


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (_GUIDE,) if options.quick else _both(content, options)


GM_GUIDE = SheetKind(_KIND, "GM guide", _plan, _both, _usual)
