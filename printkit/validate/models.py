"""The bases of every content model."""

import re
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from printkit.fields import MAX_ID, Name, NotTypeset, Typed, slug
from printkit.problems import Location, Problems, Text
from printkit.read.records import Record, Row
from printkit.validate.context import context_of
from printkit.wording import nearest

#: The place of what was made in code rather than typed in a pack.
NOWHERE = Location("printkit", bundled=True)


class BrokenFieldError(ValueError):
    """A draft was asked for a field that failed validation, which has been reported already."""


def unless_broken() -> AbstractContextManager[None]:
    """Leaves the block, in silence, as soon as it needs a field that failed validation."""
    return suppress(BrokenFieldError)


@dataclass(frozen=True)
class _Places:
    """Where a model and its fields were typed. It has no effect on equality."""

    where: Location = field(default=NOWHERE, compare=False)
    fields: Mapping[str, Location] = field(default_factory=dict, compare=False)


class Model(BaseModel):
    """Frozen, refuses unknown keys, and knows where it was typed.

    A *draft* is an instance that lacks the fields that failed validation. It exists so that the
    rules about its other fields can be checked in the same run, and never reaches a page.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    _places: _Places = PrivateAttr(default_factory=_Places)

    @property
    def where(self) -> Location:
        return self._places.where

    def at(self, name: str) -> Location:
        """Where the field `name` was typed, or else where this starts."""
        return self._places.fields.get(name, self.where)

    def typed_fields(self) -> dict[str, Any]:
        """The fields that were typed and are valid."""
        return {name: value for name, value in vars(self).items() if name in self.model_fields_set}

    @model_validator(mode="wrap")
    @classmethod
    def _locate(
        cls, data: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if not isinstance(data, Record):
            return handler(data)
        try:
            model = handler(data)
        except ValidationError as error:
            if not context_of(info).drafting:
                raise
            faulty = {str(fault["loc"][0]) for fault in error.errors() if fault["loc"]}
            model = cls._draft(data, faulty, info)
        # In a spreadsheet a key is a heading, far above its value.
        places = {
            str(key): key.where
            if isinstance(key, Text) and not isinstance(data, Row)
            else node.where
            for key, node in data.items()
            if hasattr(node, "where")
        }
        model._places = _Places(data.where, places)
        return model

    @classmethod
    def _draft(cls, data: Record, faulty: Collection[str], info: ValidationInfo) -> Self:
        keys = {spec.alias or name: name for name, spec in cls.model_fields.items()}
        # The default of a misspelt key is not what its author meant either.
        absent = [key for key in keys if key not in data]
        broken = {*faulty, *(nearest(key, absent) for key in faulty if key not in keys)}
        values: dict[str, Any] = {}
        for key, name in keys.items():
            with suppress(ValidationError, KeyError):
                if key in broken:
                    continue
                if key in data:
                    adapter = _adapter(cls, name)
                    values[name] = adapter.validate_python(data[key], context=info.context)
                else:
                    spec = cls.model_fields[name]
                    values[name] = spec.get_default(
                        call_default_factory=True, validated_data=values
                    )
        draft = cls.model_construct(
            {keys[key] for key in data if key in keys} & {*values}, **values
        )
        for name in cls.model_fields.keys() - values.keys():
            vars(draft).pop(name, None)
        return cast(Self, draft)

    if not TYPE_CHECKING:  # Otherwise mypy would accept any attribute.

        def __getattr__(self, name):
            if name in type(self).model_fields:
                raise BrokenFieldError(name)
            return super().__getattr__(name)


@cache
def _adapter(model: type[Model], name: str) -> TypeAdapter[Any]:
    spec = model.model_fields[name]
    annotation: Any = spec.rebuild_annotation()
    if spec.discriminator:
        annotation = Annotated[annotation, Field(discriminator=spec.discriminator)]
    return TypeAdapter(annotation)


def _as_id(text: str) -> str:
    if not re.fullmatch(r"[\w -]+", text):
        raise ValueError(f"An id has only letters, digits and hyphens. Try `{slug(text)}`.")
    return slug(text)


Id = Annotated[str, Typed(MAX_ID), AfterValidator(_as_id), NotTypeset]


class Item(Model):
    """A thing in one of a pack's folders."""

    #: The keys that say how it is drawn. A replacement that gives none inherits them all.
    appearance: ClassVar[tuple[str, ...]] = (
        *("drawing", "mark", "picture", "emblem", "colour", "figure", "look"),
        *("portrait", "focus", "mini_front", "mini_back", "held_like"),
    )
    #: Whether its name chooses its `drawing`, if it has that key and leaves it out.
    drawn_by_name: ClassVar[bool] = True
    #: Whether a Markdown file has one for each `# Title`, rather than for each `## Heading`.
    by_title: ClassVar[bool] = False

    _other_names: tuple[str, ...] = PrivateAttr(())

    name: Name = Field(description="The name, printed as typed.")
    id: Id = Field(
        default_factory=lambda fields: slug(fields.get("name", "")),
        description="What options and other packs call it. Left out, it is made from the name.",
    )

    @classmethod
    def gathered(cls, record: Record, problems: Problems) -> Record:
        """A record as this model wants it, for a model that takes keys of its author's own."""
        return record

    @property
    def other_names(self) -> tuple[str, ...]:
        """What it is called in the languages that its packs are written in."""
        return self._other_names

    def also_called(self, names: Collection[str]) -> Self:
        item = self.model_copy()
        item._other_names = tuple(names)
        return item

    @property
    def summary(self) -> str:
        """A few words for `printkit list` to show beside its name."""
        return ""

    @property
    def is_row(self) -> bool:
        """Whether it was typed in a spreadsheet."""
        return bool(self.at("name").cell)
