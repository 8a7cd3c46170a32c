"""The ids of the sheets that each character has, and of the blank that goes with them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from printkit.options import Options
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Content
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import Item


@dataclass(frozen=True)
class Characters(Generic[Content]):
    """`choices`, `usual` and `fillable` are as a `SheetKind` wants them."""

    everyone: Callable[[Content], Catalogue[Any]]
    cast: Callable[[Content], Sequence[Item]]  # those chosen for this table
    suffix: str = "-2"  # of the blank's id, if somebody is called Blank

    def blank(self, content: Content) -> str:
        return blank_id(self.everyone(content).ids, self.suffix)

    def choices(self, content: Content, options: Options) -> Sequence[str]:
        return [*self.everyone(content).ids, self.blank(content)]

    def usual(self, content: Content, options: Options) -> Sequence[str]:
        """A quick pack has a blank only if there are not enough characters to go round."""
        cast = [who.id for who in self.cast(content)]
        enough = options.quick and len(cast) >= options.players
        return cast if enough else [*cast, self.blank(content)]

    def fillable(self, content: Content, options: Options) -> Sequence[str]:
        return [self.blank(content)]
