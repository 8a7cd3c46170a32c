"""The items of one kind, merged from every pack of the chain."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Generic, TypeVar

from printkit.fields import slug
from printkit.problems import Location, Problems, Text, UsageError, untranslated
from printkit.read.records import stop_if_too_many
from printkit.validate.models import Item, unless_broken
from printkit.wording import quoted, suggestion

T = TypeVar("T", bound=Item)


class Catalogue(Generic[T]):
    """Valid items in order. A reference is a name or an id, in any letter case."""

    def __init__(
        self,
        kind: str,
        items: Iterable[T] = (),
        *,
        drafts: Iterable[T] = (),
        broken: Iterable[str] = (),
        omitted: Iterable[tuple[str, Location]] = (),
        first: T | None = None,
    ) -> None:
        """`drafts` are of the items that failed validation, and `broken` their names and ids.

        `omitted` has the names and ids of those left out, each with the place that says so.
        """
        self.kind = kind
        self._items = {item.id: item for item in items}
        self.drafts = tuple(drafts)
        self._broken = frozenset(map(slug, broken))
        self._omitted = {slug(label): where for label, where in omitted}
        #: The first item of the nearest pack that has any.
        self.first = first or next(iter(self), None)

    def __iter__(self) -> Iterator[T]:
        return iter(self._items.values())

    def __len__(self) -> int:
        return len(self._items)

    def __contains__(self, reference: str) -> bool:
        return self.get(reference) is not None

    def __getitem__(self, reference: str) -> T:
        item = self.get(reference)
        if item is None:
            raise KeyError(reference)
        return item

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(self._items)

    def get(self, reference: str) -> T | None:
        reference = untranslated(reference)
        if reference in self._items:
            return self._items[reference]
        key = slug(reference)
        return self._items.get(key) or self._by_name.get(key)

    def find(self, reference: str, problems: Problems, offer: Sequence[str] = ()) -> T | None:
        """The item, or None once the reason has been reported.

        `offer` has the names to suggest, where only some items would do.
        A reference that is no `Text` came from the command line, and so is a UsageError.
        """
        item = self.get(reference)
        if item is None and slug(reference) not in self._broken:
            names = [known.name for known in self] if isinstance(reference, Text) else self.ids
            message = f"There is no {quoted(reference)} among the {self.kind}." + (
                self.why_absent(reference)
                or suggestion(reference, offer or names)
                or f" Add it to {self.kind}/."
            )
            if not isinstance(reference, Text):
                raise UsageError(message)
            stop_if_too_many(problems, reference.where)
            problems.error(reference.where, "unknown-reference", message)
        return item

    def omitted_at(self, reference: str) -> Location | None:
        return self._omitted.get(slug(reference))

    def why_absent(self, reference: str) -> str:
        """Sentences to append to a message if a pack left the item out; otherwise empty."""
        where = self.omitted_at(reference)
        if where is None:
            return ""
        return f" {where} leaves it out. Take it off `omit`, or omit or replace what names it."

    def changed(self, change: Callable[[T], T]) -> "Catalogue[T]":
        """With each item changed, but for its id."""
        new = copy(self)
        new._items = {id_: change(item) for id_, item in self._items.items()}
        new.first = new._items[self.first.id] if self.first else None
        vars(new).pop("_by_name", None)
        return new

    def check(self, *rules: Callable[[T], object]) -> None:
        """Runs each rule on each item, and on each broken one that has the fields it needs."""
        for item in (*self, *self.drafts):
            for rule in rules:
                with unless_broken():
                    rule(item)

    @cached_property
    def _by_name(self) -> dict[str, T]:
        others = {slug(name): item for item in self for name in item.other_names}
        return others | {slug(item.name): item for item in reversed(self._items.values())}
