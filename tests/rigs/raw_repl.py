"""Runs a script on a chip, emulated or real, and mirrors it if the script asks."""

import json

from picofair_portable.errors import PicofairError

_TIMEOUT_SECONDS = 3600  # of the chip's own time


def run(board, path, **given):
    """Run on a fresh heap, with `given` as globals. The script prints RESULT and some JSON."""
    _say(board, b"\r\x03\x03\x01", b"CTRL-B to exit\r\n>")
    _say(board, b"\x04", b"CTRL-B to exit\r\n>")
    source = "".join(f"{name} = {value!r}\n" for name, value in given.items())
    source += path.read_text(encoding="utf-8")
    output = _say(board, source.encode() + b"\x04", b"\x04>")
    printed, traceback, _ = output.decode(errors="replace").split("\x04")[-3:]
    if traceback:
        raise PicofairError(f"{path.stem} failed on the board:\n{traceback}")
    return json.loads(printed.rpartition("RESULT")[2])


def _say(board, text, reply):
    board.output.clear()
    board._send(text)
    deadline = board._now() + _TIMEOUT_SECONDS
    while reply not in board.output[-400:]:
        if board._now() > deadline:
            raise PicofairError("the board stopped answering")
        board.mirroring = b"MIRROR" in board.output[:20] and b"RESULT" not in board.output[-400:]
        board.wait(0.001)
    return bytes(board.output)
