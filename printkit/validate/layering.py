"""How a pack adds to, replaces and leaves out what it inherits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from printkit.fields import separated, slug
from printkit.problems import Location, Problems, Text, where_of
from printkit.read.folders import read_kind
from printkit.read.records import Record, Row, UnreadItem, is_blank, stop_if_too_many
from printkit.read.source import Source
from printkit.validate.catalogue import Catalogue, T
from printkit.validate.context import Context
from printkit.validate.normalising import without_own_columns
from printkit.validate.records import validate_record
from printkit.wording import quoted, suggestion

EVERYTHING = "all"


@dataclass(frozen=True)
class _Entry:
    file: Source
    record: Record
    #: Its name and id, as far as they were typed. The last is the one that makes the id.
    labels: tuple[Text, ...]
    #: The inherited entry that it replaces.
    replaces: "_Entry | None" = None


class ItemMerger(Generic[T]):
    """Merges one kind of item from the base pack up, and validates those that remain."""

    def __init__(self, kind: str, model: type[T], problems: Problems) -> None:
        self._kind = kind
        self._model = model
        self._problems = problems
        self._entries: dict[str, _Entry] = {}
        #: Nameless items and duplicates: they stay out, but their other faults are reported.
        self._rejects: list[_Entry] = []
        self._unreadable: set[str] = set()
        self._omitted: list[tuple[str, Location]] = []
        self._first = ""

    def omit(self, references: Sequence[str]) -> None:
        inherited = {slug(label): id_ for id_, e in self._entries.items() for label in e.labels}
        inherited |= {id_: id_ for id_ in self._entries}
        for reference in references:
            key = slug(reference)
            if key in inherited:
                self._leave_out([inherited[key]], reference)
            elif key == EVERYTHING:
                self._leave_out(list(self._entries), reference)
            elif len(several := separated(reference)) > 1:
                self.omit(several)
            elif key not in self._unreadable and (where := where_of(reference)):
                stop_if_too_many(self._problems, where)
                self._problems.error(
                    where,
                    "unknown-reference",
                    f"{quoted(reference)} cannot be left out: it is not among the inherited "
                    f"{self._kind}.{suggestion(reference, dict.fromkeys(inherited.values()))}",
                )

    def _leave_out(self, ids: Iterable[str], reference: str) -> None:
        for id_ in ids:
            entry = self._entries.pop(id_, None)
            if entry and (where := where_of(reference)):
                self._omitted += [(label, where) for label in entry.labels]

    def add(self, pack: Source) -> None:
        own: dict[str, _Entry] = {}
        pack = replace(pack, by_title=self._model.by_title)
        for file, record in read_kind(pack, self._kind, self._problems):
            if not isinstance(record, UnreadItem):
                record = self._model.gathered(record, self._problems)
            if isinstance(record, Row):
                record = without_own_columns(record, self._model, self._problems)
                if not record:
                    continue
            typed = (record.get("name"), record.get("id"))
            labels = tuple(text for text in typed if isinstance(text, Text) and not is_blank(text))
            entry = _Entry(file, record, labels)
            if isinstance(record, UnreadItem):
                self._unreadable.update(map(slug, labels))
            elif not labels:
                self._rejects.append(entry)
            elif (id_ := slug(labels[-1])) in own:
                self._rejects.append(entry)
                stop_if_too_many(self._problems, record.where)
                self._problems.error(
                    labels[-1].where,
                    "duplicate-id",
                    f"The id `{id_}` is already taken by {own[id_].labels[-1].where}. Rename one "
                    "of the two, or give it an `id` of its own.",
                )
            else:
                own[id_] = replace(entry, replaces=self._entries.get(id_))
        self._entries |= own
        self._first = next(iter(own), self._first)

    def catalogue(self) -> Catalogue[T]:
        items: dict[str, T] = {}
        drafts: list[T] = []
        broken = list(self._unreadable)
        for id_, entry in (*self._entries.items(), *(("", entry) for entry in self._rejects)):
            context = Context(entry.file)
            outcome = validate_record(entry.record, self._model, self._problems, context)
            if id_ and outcome.valid is not None:
                items[id_] = self._with_appearance(outcome.valid, entry.replaces)
                continue
            broken += entry.labels or [entry.file.path.stem]
            if outcome.draft is not None:
                drafts.append(outcome.draft)
        return Catalogue(
            self._kind,
            items.values(),
            drafts=drafts,
            broken=broken,
            omitted=self._omitted,
            first=items.get(self._first),
        )

    def _with_appearance(self, item: T, replaced: _Entry | None) -> T:
        """`item`, drawn like the one that it replaces unless it says how it is drawn."""
        keys = [key for key in item.appearance if key in self._model.model_fields]
        if replaced is None or not keys or item.model_fields_set.intersection(keys):
            return item
        old = validate_record(
            replaced.record, self._model, Problems(), Context(replaced.file)
        ).valid
        if old is None:
            return item
        old = self._with_appearance(old, replaced.replaces)
        kept = {key: getattr(old, key) for key in old.model_fields_set.intersection(keys)}
        if "look" in kept and self._model.model_fields.keys() & {"concept", "role"}:
            from printkit.art.figures.completion import inherited_look

            kept["look"] = inherited_look(old, item)
        if item.drawn_by_name and "drawing" in keys:
            from printkit.art.gear import gear_for  # Few packs replace gear, so import it late.

            # A Katana that replaces the Chainsaw is a sword; a Tronçonneuse is still a chainsaw.
            suggested, before = gear_for(item.name), gear_for(old.name)
            own = suggested if suggested != before else None
            if drawing := own or kept.get("drawing") or before:
                kept["drawing"] = drawing
        return item.model_copy(update=kept)


def merged(records: Iterable[Record]) -> Record:
    """Later records laid over earlier ones. Mappings merge; lists and values replace."""
    result, *later = records
    for record in later:
        before, result = result, Record(record.where)
        # A dict keeps the first key object that it meets, but the later place is the one to blame.
        newest = {key: key for key in record}
        result.update({newest.get(key, key): node for key, node in before.items()})
        for key, node in record.items():
            earlier = before.get(key)
            if isinstance(earlier, Record) and isinstance(node, Record):
                node = merged([earlier, node])
            elif earlier is not None and is_blank(node):
                continue
            result[key] = node
    return result
