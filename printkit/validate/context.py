"""What field types may know about the run that validates them."""

from dataclasses import dataclass

from pydantic import ValidationInfo

from printkit.problems import Problems
from printkit.read.source import Source


@dataclass(frozen=True)
class Context:
    #: The file being validated. Paths are relative to it.
    file: Source | None = None
    #: For warnings, and for errors that know their place better than pydantic does.
    problems: Problems | None = None
    #: Whether a model with bad fields yields a draft instead of failing.
    drafting: bool = False


def context_of(info: ValidationInfo) -> Context:
    return info.context if isinstance(info.context, Context) else Context()
