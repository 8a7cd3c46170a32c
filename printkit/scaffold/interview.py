"""The questions that `printkit new` asks in a terminal."""

import typer

from printkit.games.starters import Values
from printkit.problems import Severity
from printkit.scaffold.flags import value_of
from printkit.scaffold.items import ItemWriter
from printkit.scaffold.keys import Key


def interview(writer: ItemWriter, given: Values) -> Values:
    """`given`, with answers. After flags, only what they left out and a file needs is asked."""
    keys = {key.name: key for key in writer.keys}
    wanted = (keys[name] for name in writer.starter.questions if name not in given)
    questions = [key for key in wanted if key.required or given.keys() == {"name"}]
    if questions:
        print("Enter takes the suggestion in brackets. You can change everything in the file.")
    for key in questions:
        given = _answered(writer, key, given)
    return given


def _answered(writer: ItemWriter, key: Key, given: Values) -> Values:
    """Asks until the answer adds no error."""
    draft = writer.completed(given, None)
    known = {fault.message for fault in writer.faults(draft)}
    suggestion = str(draft.get(key.name, ""))
    print(f"\n{key.advice}")
    while True:
        answer = typer.prompt(key.title, default=suggestion, show_default=bool(suggestion))
        answers = {**given, key.name: value_of(key, answer)} if answer.strip() else given
        faults = writer.faults(writer.completed(answers, None))
        errors = [
            f.message for f in faults if f.severity is Severity.ERROR and f.message not in known
        ]
        if not errors:
            return answers
        print(*errors, sep="\n")
