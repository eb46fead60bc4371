"""Tries a game on an interpreter of its own, before it goes to a real board or into a page."""

from __future__ import annotations

from picofair_portable.emulator import lockstep, trial_run
from picofair_portable.page.projects import project_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.emulator.types import Input, TrialOutcome
    from picofair_portable.page.types import ProjectFiles

__all__ = ["begin", "end", "step"]

_trial: trial_run.Trial


def begin(source: ProjectFiles, is_for_a_board: bool) -> list[tuple[int, list[Input]]]:
    """Power a board on, and return the arguments for each call of `step`.

    A game that is to go into a page has the memory that it will have there: a Pico's.
    """
    global _trial
    project = project_of(source)
    if is_for_a_board:
        project["board"] = trial_run.ANY_BOARD
    lockstep.power_on({}, {}, 0, None, [project])
    # `lockstep.read` would have the next step skip measuring the heap.
    _trial = trial_run.Trial(lockstep.board.read)
    return trial_run.steps(project["name"])


def step(ms: int, inputs: list[Input]) -> None:
    """Take one step, unless the game is over. The heap is measured only between calls."""
    if (all_inputs := _trial.inputs(inputs)) is not None:
        lockstep.step(ms, all_inputs, False)


def end() -> TrialOutcome:
    return _trial.outcome()
