"""A model's keys as a person needs them explained: for comments, flags, columns and the manual."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printkit.scaffold.schemas import Schema

_FEW = 8


@dataclass(frozen=True)
class Variant:
    """One of the shapes that a value may take, such as one effect."""

    name: str
    description: str
    keys: tuple["Key", ...]


@dataclass(frozen=True)
class Key:
    name: str
    title: str
    description: str
    required: bool
    default: Any
    #: What one value may be, as JSON Schemas. In a list, that is one entry.
    forms: tuple[Schema, ...]
    #: The schema of the list, if it takes one.
    listing: Schema | None
    choices: tuple[str, ...]

    @property
    def types(self) -> set[str]:
        return {form["type"] for form in self.forms if "type" in form}

    @property
    def takes_more_than_choices(self) -> bool:
        return len(self.forms) > 1

    @property
    def is_picture(self) -> bool:
        return any(form.get("contentMediaType") == "image/*" for form in self.forms)

    @property
    def variants(self) -> tuple[Variant, ...]:
        return tuple(
            Variant(_tag(form), form.get("description", ""), keys_of(form))
            for form in self.forms
            if "properties" in form
        )

    @property
    def children(self) -> tuple["Key", ...]:
        """Its own keys, if it is a mapping or a list of one kind of mapping."""
        return self.variants[0].keys if len(self.forms) == len(self.variants) == 1 else ()

    @property
    def is_flat(self) -> bool:
        """Whether a flag or a cell can hold it."""
        return self.types != {"object"}

    @property
    def advice(self) -> str:
        """Its description, and what to choose from."""
        names = self.choices or [variant.name for variant in self.variants if variant.name]
        return self.description + (f" Choose from: {', '.join(names)}." if names else "")


def keys_of(schema: Schema) -> tuple[Key, ...]:
    """The keys of an exact schema."""
    required = schema.get("required", ())
    keys = (_key(name, own, name in required) for name, own in schema["properties"].items())
    return tuple(sorted(keys, key=lambda key: key.name != "name"))


def with_choices(keys: Iterable[Key], choices: Mapping[str, Sequence[str]]) -> tuple[Key, ...]:
    return tuple(replace(key, choices=tuple(choices.get(key.name, key.choices))) for key in keys)


def with_defaults(keys: Iterable[Key], defaults: Mapping[str, Any]) -> tuple[Key, ...]:
    return tuple(replace(key, default=defaults.get(key.name, key.default)) for key in keys)


def without_repeats(keys: Iterable[Key]) -> Iterator[Key]:
    """A long list of choices is given once, and after that referred to."""
    first: dict[tuple[str, ...], Key] = {}
    for key in keys:
        earlier = first.setdefault(key.choices, key)
        if earlier is key or len(key.choices) <= _FEW:
            yield key
        else:
            description = f"{key.description} Choose as for `{earlier.name}`."
            yield replace(key, description=description, choices=())


def flattened(keys: Iterable[Key]) -> Iterator[tuple[Key | None, Key]]:
    """Each key that a flag or a cell can hold, after the key that it lies under, if any."""
    for key in keys:
        if key.is_flat:
            yield None, key
        elif not key.listing:
            yield from ((key, child) for child in key.children if child.is_flat)


def _key(name: str, schema: Schema, required: bool) -> Key:
    forms = _alternatives(schema)
    listing = next((form for form in forms if "items" in form), None)
    if listing:
        forms = _alternatives(listing["items"])
    plain_title = name.replace("_", " ").title()
    title = schema.get("title", "")
    return Key(
        name,
        # A key that holds an enum or a model is given that type's title, not its own.
        title if title.lower() == plain_title.lower() else plain_title,
        schema.get("description", ""),
        required,
        schema.get("default"),
        tuple(forms),
        listing,
        tuple(str(choice) for form in forms for choice in form.get("enum", ())),
    )


def _alternatives(schema: Schema) -> list[Schema]:
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return [form for member in members for form in _alternatives(member)]
    if isinstance(types := schema.get("type"), list):
        return [form for one in types for form in _alternatives(schema | {"type": one})]
    return [] if schema.get("type") == "null" else [schema]


def _tag(schema: Schema) -> str:
    return next((key["const"] for key in schema["properties"].values() if "const" in key), "")
