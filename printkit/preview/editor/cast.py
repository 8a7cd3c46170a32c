"""A pack's characters as the form edits them, and what a draft of one would become."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from printkit.art.colour import Palette
from printkit.art.descriptions.claims import Description
from printkit.art.descriptions.reader import description_of
from printkit.art.figures.look import Look
from printkit.art.pictures.photos import FACE
from printkit.art.signs.badges import badges
from printkit.fields import slug
from printkit.games.figures import Likeness
from printkit.games.starters import Allowed
from printkit.pipeline.job import Job, game_of, validated
from printkit.preview.editor import character_look
from printkit.preview.editor.photos import PHOTO, Photos, zoomed
from printkit.preview.menu import character_starter
from printkit.problems import Problem, Problems, Severity, UsageError
from printkit.read.records import Record
from printkit.read.source import Source
from printkit.scaffold.commented import as_typed
from printkit.scaffold.edits import TypedItem
from printkit.scaffold.items import ItemWriter, id_of
from printkit.validate.catalogue import Catalogue
from printkit.validate.opening import open_pack
from printkit.validate.pack import Pack
from printkit.validate.translating import with_other_names
from printkit.wording import quoted

Json = dict[str, Any]

_TRIAL_FILE = "unsaved character.yaml"
_MOST_ERRORS = 3
_LONGEST_DESCRIPTION = 1000  # characters; no model takes so many


@dataclass(frozen=True)
class Workspace:
    """What a worker is told of the pack. It keeps what it has read for as long as this holds."""

    folder: Path
    scratch: Path
    files: int  # a hash of the versions of all its files


class Draft(BaseModel):
    """What the form holds."""

    model_config = ConfigDict(extra="forbid")

    id: str = ""  # of the character that was opened; empty for a new one
    version: str = ""  # of their file, when it was opened
    values: dict[str, JsonValue]
    loose: list[str] = []  # the parts that the look gives, but that are not locked
    seed: str = ""  # of the last roll
    zoom: float = Field(1, ge=1, le=8)  # of the portrait


@dataclass(frozen=True)
class Trial:
    """The pack as it would be with a character saved."""

    job: Job | None  # None if it would have errors
    who: Any
    keys: list[str]  # in the order of the trial file's lines
    faults: list[Problem] = field(default_factory=list)  # that the character adds
    old_errors: list[Problem] = field(default_factory=list)

    def key_of(self, fault: Problem) -> str | None:
        """The key at fault, or None if the fault lies in another file."""
        if not fault.where.file.endswith(_TRIAL_FILE):
            return None
        return self.keys[min(fault.where.line, len(self.keys)) - 1]


class Cast:
    def __init__(self, space: Workspace) -> None:
        pack = with_other_names(open_pack(str(space.folder), Problems()), Problems()).read_once()
        game, problems = game_of(pack), Problems()
        with problems.catching():  # The character may be the cure.
            pack = validated(pack, game, pack.options, problems).pack.as_written
        if (starter := character_starter(game)) is None:
            raise UsageError(f"{game.title} has no characters to make.")
        self.pack, self.game, self.starter = pack, game, starter
        self.writer = ItemWriter(pack, game, starter)
        self.photos = Photos(space.scratch / "photos")
        self.palette = Palette(overrides=pack.theme.colours)
        self._old_faults = {(fault.where, fault.code) for fault in problems}
        self._scratch = space.scratch
        self.typed = cache(self._typed)
        self._trial = lru_cache(maxsize=8)(self._try)
        self._everyone = lru_cache(maxsize=8)(self._read_everyone)

    @cached_property
    def allowed(self) -> Mapping[str, Allowed]:
        return self.starter.allowed(self.pack)

    @cached_property
    def faulty(self) -> dict[str, Any]:
        """By id, the drafts of the pack's own characters whose faults the form can mend."""
        known = self.writer.known
        misspelt = {fault.where.file for fault in self._errors if fault.code == "unknown-key"}
        return {
            who.id: who
            for who in known.drafts
            if {"name", "id"} <= vars(who).keys()
            and who.id not in known
            and who.where.file not in misspelt
            and self.is_own(who)
        }

    @cached_property
    def everyone(self) -> dict[str, Any]:
        return self.faulty | {who.id: who for who in self.writer.known}

    def find(self, id_: str) -> Any:
        if who := self.writer.known.get(id_) or self.faulty.get(id_):
            return who
        mendable = {who.where.file for who in self.faulty.values()}
        if not (errors := [str(x) for x in self._errors if x.where.file not in mendable]):
            raise UsageError(f"There is no {self.starter.noun} {quoted(id_)} here.")
        reason = f"{quoted(id_)} cannot be opened. This has to be mended in the file itself:"
        raise UsageError("\n".join([reason, *errors[:_MOST_ERRORS]]))

    def is_own(self, who: Any) -> bool:
        """Whether their file is in the pack itself, and may be written."""
        return not self.pack.is_bundled and self.pack.owns(who.where)

    def version(self, id_: str) -> str:
        if (who := self.everyone.get(id_)) is None:
            return ""
        return sha256(bytes([self.is_own(who)]) + self.typed(who.id).data).hexdigest()

    def values_of(self, who: Any) -> Json:
        """As a file would give them, with each choice spelt as the form offers it."""
        values = _without_blanks(self._with_faults(who) if who.id in self.faulty else as_typed(who))
        for key in values.keys() & self.allowed.keys():
            allowed = self.allowed[key]
            names = [*allowed.keys, *(str(option.value) for option in allowed.options or ())]
            others = ((name, x) for (_, name), x in self.pack.other_names.items() if name in names)
            spellings = {slug(other): name for name, its in others for other in its}
            values[key] = _respelt(values[key], spellings | {slug(name): name for name in names})
        return values

    def for_page(self, values: Any) -> Any:
        """With a token for each picture."""
        if isinstance(values, Path):
            return {PHOTO: self.photos.add(values.name, values.read_bytes())}
        if isinstance(values, dict):
            return {key: self.for_page(value) for key, value in values.items()}
        return values

    def finished(self, draft: Draft) -> Json:
        """The values that saving `draft` would write."""
        who = self.find(draft.id) if draft.id else None
        original = self.values_of(who) if who else {}
        values: Json = self._from_page(_without_blanks(draft.values), original)
        values.setdefault("name", "")
        if who and _id_of(values) != who.id:
            values["id"] = who.id  # which other files may name, and which settles their face
        if draft.zoom > 1 and isinstance(portrait := values.get("portrait"), Path):
            file = self.photos.path(self.for_page(portrait)[PHOTO])
            values["portrait"], focus = zoomed(file, _point(values.get("focus")), draft.zoom)
            values["focus"] = " ".join(str(round(100 * share)) for share in focus)
        if not isinstance(given := values.get("look", {}), dict):
            raise UsageError("A look has parts, such as `hair: bob`.")
        words = self._words(values, character_look.as_look(given))
        look = character_look.settled(given, draft.loose, draft.seed, _id_of(values), words)
        if not who:
            return dict(self.writer.with_emblem(values | {"look": look}))
        # Without a look of their own, they would take that of whomever they replace.
        if not look and "look" in original:
            look = {character_look.EMBLEM: self._emblem(values)}
        return values | {"look": look}

    def trial(self, values: Json) -> Trial:
        return self._trial(self._as_json(values))

    def with_stand_ins(self, values: Json) -> Json:
        """With a heading in place of each text that is needed and has yet to be typed."""
        needed = (key for key in self.writer.keys if key.required and not values.get(key.name))
        stand_ins = {key.name: key.title for key in needed if key.types == {"string"}}
        return values | stand_ins | {"id": _id_of(values)}

    def likeness(self, values: Json) -> tuple[Likeness, Trial]:
        """The trial leaves out the look, so that a change of look needs no new one."""
        trial = self.trial(self.with_stand_ins(values) | {"look": {}})
        look, emblem = character_look.as_look(values["look"]), self._emblem(values)
        sound = trial
        if trial.job is None and (faulty := set(map(trial.key_of, trial.faults)) - {None}):
            rest = {key: value for key, value in values.items() if key not in faulty}
            sound = self.trial(self.with_stand_ins(rest) | {"look": {}})
        draw, pictures = self.starter.likeness, getattr(sound.who, "pictures", None)
        weapon = draw(sound.job.content, sound.who).weapon if draw and sound.job else None
        words = self._words(values, look)
        return Likeness(_id_of(values), "", words, look, emblem, weapon, pictures), trial

    @cached_property
    def _errors(self) -> list[Problem]:
        """In the characters' files."""
        problems = Problems()
        self.pack.items(self.starter.folder, self.writer.model, problems)
        return [fault for fault in problems if fault.severity is Severity.ERROR]

    def _with_faults(self, draft: Any) -> Json:
        """A draft lacks its faulty values, so they are taken as they were typed."""
        typed = as_typed(self.typed(draft.id).values)
        sound = {key: as_typed(value) for key, value in draft.typed_fields().items()}
        values = {key: typed[key] for key in self.writer.model.model_fields if key in typed} | sound
        return {key: x for key, x in values.items() if key != "look" or isinstance(x, dict)}

    def _words(self, values: Json, look: Look) -> Description:
        """As the game reads them, which may depend on the look and on the rest of the cast."""
        everyone = self._everyone(self._as_json(self.with_stand_ins(values) | {"look": {}}))
        if (who := everyone.get(_id_of(values))) is None:  # Some other key is at fault.
            texts = {key: str(value)[:_LONGEST_DESCRIPTION] for key, value in values.items()}
            return description_of(SimpleNamespace(**texts))
        who = who.model_copy(update={"look": look})
        return Likeness.of(
            who, everyone.changed(lambda x: who if x.id == who.id else x)
        ).description

    def _as_json(self, values: Json) -> str:
        """The emblem is named, since the trial's own file would be dealt one in another turn."""
        look = values["look"] | {character_look.EMBLEM: self._emblem(values)}
        return json.dumps(values | {"look": look}, default=self._from_trial_file)

    def _emblem(self, values: Json) -> Any:
        dealt = badges(self.writer.known).get(_id_of(values), "star")
        return values.get("look", {}).get(character_look.EMBLEM) or dealt

    def _typed(self, id_: str) -> TypedItem:
        who = self.find(id_)
        layer = self.pack.layers[self.pack.layer_of(who.where)]
        return TypedItem.find(layer.folder, self.starter.folder, who)

    def _from_page(self, values: Any, original: Any) -> Any:
        """With a path for each token. A picture that has not changed keeps its own."""
        if not isinstance(values, dict):
            return values
        if PHOTO in values:
            is_same = isinstance(original, Path) and self.for_page(original) == values
            return original if is_same else self.photos.path(values[PHOTO])
        old = original if isinstance(original, dict) else {}
        return {key: self._from_page(value, old.get(key)) for key, value in values.items()}

    def _from_trial_file(self, picture: Path) -> str:
        if not picture.is_relative_to(self.photos.folder):
            picture = self.photos.path(self.for_page(picture)[PHOTO])
        return f"../../{picture.relative_to(self._scratch).as_posix()}"

    def _with(self, as_json: str) -> Pack:
        """Lays a pack of that one character over this one."""
        values, kind = json.loads(as_json), self.starter.folder
        folder = self._scratch / str(os.getpid())
        (folder / kind).mkdir(parents=True, exist_ok=True)
        lines = (json.dumps(dict([pair]), ensure_ascii=False)[1:-1] for pair in values.items())
        (folder / kind / _TRIAL_FILE).write_bytes("\n".join(lines).encode(errors="replace"))
        source = Source(folder, "", (self._scratch,))
        layer = replace(self.pack.layers[-1], folder=source, manifest=Record(source.where))
        return self.pack.with_layer(replace(layer, settings={}), kind)

    def _read_everyone(self, as_json: str) -> Catalogue[Any]:
        return self._with(as_json).items(self.starter.folder, self.writer.model, Problems())

    def _try(self, as_json: str) -> Trial:
        values, problems, job = json.loads(as_json), Problems(), None
        with problems.catching():
            job = validated(self._with(as_json), self.game, self.pack.options, problems)
        trial = Trial(job, self._everyone(as_json).get(_id_of(values)), list(values))
        for fault in problems:
            if (fault.where, fault.code) not in self._old_faults:
                trial.faults.append(fault)
            elif fault.severity is Severity.ERROR:
                trial.old_errors.append(fault)
        return trial


@lru_cache(maxsize=1)
def cast_of(space: Workspace) -> Cast:
    return Cast(space)


def _id_of(values: Json) -> str:
    return id_of({key: str(values.get(key, "")) for key in ("id", "name")})


def _point(focus: object) -> tuple[float, float]:
    with suppress(ValueError):
        across, down = (min(max(float(share) / 100, 0), 1) for share in str(focus).split())
        return across, down
    return FACE


def _without_blanks(values: Mapping[str, Any], *, nested: bool = False) -> Json:
    """An empty list stays under `look`, where it means none at all."""
    cleaned = {
        key: _without_blanks(value, nested=True)
        if isinstance(value, dict)
        else value.strip()
        if isinstance(value, str)
        else value
        for key, value in values.items()
    }
    blanks: tuple[Any, ...] = (None, "", {}) if nested else (None, "", {}, [])
    return {key: value for key, value in cleaned.items() if value not in blanks}


def _respelt(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, list):
        return [_respelt(entry, names) for entry in value]
    if isinstance(value, dict):
        return {_respelt(key, names): entry for key, entry in value.items()}
    return names.get(slug(value), value) if isinstance(value, str) else value
