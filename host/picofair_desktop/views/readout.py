"""A game's state in words, for the games that there are."""

from picofair.types import State
from picofair_portable.games import GAME_INFOS
from picofair_portable.stage import readout
from picofair_portable.stage.readout import plain

__all__ = ["lines", "plain"]


def lines(state: State) -> list[str]:
    return readout.lines(state, GAME_INFOS)
