"""Validates one record against one model."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from printkit.problems import Problems
from printkit.read import limits
from printkit.read.records import Record, stop_if_too_many
from printkit.validate.context import Context
from printkit.validate.errors import located
from printkit.validate.normalising import normalised

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Outcome(Generic[M]):
    valid: M | None
    #: The valid instance, or else as much of one as could be saved. See `Model`.
    draft: M | None


def validate_record(
    record: Record, model: type[M], problems: Problems, context: Context
) -> Outcome[M]:
    stop_if_too_many(problems, record.where)
    shaped = normalised(record, model)
    context = replace(context, problems=problems)
    try:
        # `extra` reaches nested models too, even those that do not derive from `Model`.
        valid = model.model_validate(shaped, context=context, extra="forbid")
        return Outcome(valid, valid)
    except ValidationError as error:
        problems.extend(located(error, shaped))
        if error.error_count() > limits.PROBLEMS:
            return Outcome(None, None)
    try:
        drafting = replace(context, drafting=True)
        return Outcome(None, model.model_validate(shaped, context=drafting, extra="forbid"))
    except ValidationError:
        return Outcome(None, None)
