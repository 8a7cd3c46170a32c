"""Lays out the bundled packs, French, an example, the extremes and the pseudo-language.

They share one process, so that on a single core no figure or template is made twice.
"""

import sys
from pathlib import Path

import printkit
from printkit.gc_tuning import collect_rarely
from printkit.options import Choices, Ink, Paper
from printkit.read.chain import bundled_packs
from scripts import extremes, pseudo

_EXAMPLE = str(Path(__file__).resolve().parents[1] / "examples" / "barrow-deep")
_LETTER = Choices(paper=Paper.LETTER)  # The tests build each bundled pack on A4.
_FRENCH = Choices(language="fr", ink=Ink.COLOUR)


def lays_out(pack: str, choices: Choices) -> bool:
    """Reports as `printkit check --render` does."""
    checked = printkit.check(pack, render=True, **choices)
    print(*checked, checked.summary or f"{pack} has errors.", sep="\n", flush=True)
    return bool(checked.summary)


def main() -> int:
    collect_rarely()
    passed = [lays_out(pack, _LETTER) for pack in (*bundled_packs(), _EXAMPLE)]
    passed.append(lays_out("left-416-dead", _FRENCH))
    return max(not all(passed), pseudo.main([]), extremes.main([]))


if __name__ == "__main__":
    sys.exit(main())
