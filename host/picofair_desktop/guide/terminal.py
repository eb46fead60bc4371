"""Does each of the guide's steps, with a board and someone at a keyboard."""

import contextlib
from typing import Any

from picofair_desktop.boards.board import Board
from picofair_desktop.guide.user import User
from picofair_portable.errors import PicofairError
from picofair_portable.guide import PAUSE_MS, steps, wires
from picofair_portable.guide.types import Step
from picofair_portable.messages import translated


def set_up(board: Board, user: User) -> None:
    """Work out the board's wiring, and save it. If it is cut short, nothing is saved."""
    guide, runner = steps.set_up(board.settings), _Runner(board, user)
    step = next(guide)
    try:
        while step["do"] != "done":
            step = guide.send(runner.do(step))
    except EOFError:
        raise PicofairError("the input ended before the guide did; nothing was saved") from None
    except KeyboardInterrupt:
        user.say("\n" + translated("Stopped. Nothing was saved."))
        raise
    finally:
        if step["do"] != "done" and board.connected:
            with contextlib.suppress(PicofairError):
                for command in steps.LEAVE:
                    board.ask(*command)
    user.say(f"\n{step['text']}")
    if step["settings"]["buzzer_pin"] is not None and not step["settings"]["sound"]:
        user.say(translated("The sound is off: `picofair config sound=on` turns it on."))
    user.say(
        translated("Press thrust to fly.")
        if step["has_panel"]
        else translated("To see the games, run `picofair mirror`.")
    )


class _Runner:
    def __init__(self, board: Board, user: User) -> None:
        self._board, self._user = board, user
        self._watching: Step | None = None

    def do(self, step: Step) -> Any:
        user = self._user
        match step["do"]:
            case "say":
                user.say(f"\n{step['text']}")
            case "wiring" if step["wires"]:
                user.say(
                    "\n"
                    + translated("It should be wired like this:")
                    + "\n"
                    + wires.in_words(step["wires"])
                )
            case "choose":
                return user.choose(
                    step["question"], step["options"], step["details"], step["default"]
                )
            case "type":
                user.say(step["problem"] or f"\n{step['question']}")
                return user.line()
            case "watch":
                if step != self._watching:
                    self._watching = step
                    question, skip = step["question"], step["skip"]
                    user.say(
                        "\n"
                        + translated("{question}, or Enter {skip}.", question=question, skip=skip)
                    )
                self._board.wait(PAUSE_MS / 1000)
                return user.listen(0) is not None
            case "pause":
                self._board.wait(PAUSE_MS / 1000)
            case "board":
                return self._board.ask(*step["command"])
        return None
