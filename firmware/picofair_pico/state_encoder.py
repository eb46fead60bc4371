"""Turns a game's state into JSON a key at a time, so that a press never waits for it all."""

import json

from picofair.states import copy, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console

_MOST_ROUNDS = 2  # of going through the keys that have changed meanwhile


class StateEncoder:
    """Encodes the state of a console's game. While it `has_changes`, call `step`."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self.reset()

    def reset(self) -> None:
        """Encode it all next time, whether or not it has changed."""
        self._copies: dict[Any, Any] = {}
        self._texts: dict[Any, str] = {}
        self._inexact: set[Any] = set()  # their text may change though they stay equal
        self._keys_left: list[Any] = []
        self._rounds = 1

    def has_changes(self) -> bool:
        return bool(self._rounds) or self._state() != self._copies

    def step(self) -> "str | None":
        """Encode one key. The last step gives the text, which is all from one moment."""
        state, copies = self._state(), self._copies
        if self._keys_left:
            self._encode(state, self._keys_left.pop())
            return None
        if state != copies:
            changed = [key for key in state if key not in copies or state[key] != copies[key]]
            changed += [key for key in copies if key in self._inexact or key not in state]
            self._rounds += 1
            if self._rounds <= _MOST_ROUNDS:
                self._keys_left = changed
                return None
            for key in changed:  # it changes as fast as we go
                self._encode(state, key)
        self._rounds, console = 0, self._console
        ours = {"game": console.name, "demo": console.demo, "result": console.result}
        texts = [self._texts[key] for key in state if key not in ours]
        return "{" + "".join(texts) + json.dumps(ours)[1:]

    def _state(self) -> "dict[Any, Any]":
        state = self._console.game.state
        return state if isinstance(state, dict) else {"state": state}

    def _encode(self, state: "dict[Any, Any]", key: object) -> None:
        self._inexact.discard(key)
        if key not in state:
            self._copies.pop(key, None)
            self._texts.pop(key, None)
            return
        encodable = kept = plain(state[key], 1)
        if encodable != state[key]:
            kept = copy(state[key], 1)
            self._inexact.add(key)
        self._texts[key] = json.dumps({str(key): encodable})[1:-1] + ", "
        self._copies[key] = kept
