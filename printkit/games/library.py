"""Reads a pack's folders into a game's library."""

from collections.abc import Mapping
from typing import Generic, TypeVar, get_args, get_type_hints

from printkit.problems import Problems
from printkit.validate.models import Item
from printkit.validate.pack import Pack

Library = TypeVar("Library")


class Folders(Generic[Library]):
    """The folders that a library is read from.

    A library is a dataclass with the game's numbers as `rules`, and a `Catalogue` of some model
    for each folder. A field such as `first_aid` is read from `first-aid/`.
    """

    def __init__(self, library: type[Library], **folders: str) -> None:
        """`folders` names the folder of any field that is not called after it."""
        self._library = library
        catalogues = get_type_hints(library)
        self._rules = catalogues.pop("rules")
        self._folders = {name: folders.get(name, name.replace("_", "-")) for name in catalogues}
        #: The model of the items in each folder.
        self.models: Mapping[str, type[Item]] = {
            self._folders[name]: get_args(catalogue)[0] for name, catalogue in catalogues.items()
        }

    def read(self, pack: Pack, problems: Problems) -> Library:
        """Each item is then sound in itself, but has not been checked against the rest."""
        pack.check_layout(self.models, problems)
        fields = {"rules": pack.rules(self._rules, problems)}
        for name, folder in self._folders.items():
            fields[name] = pack.items(folder, self.models[folder], problems)
        return self._library(**fields)
