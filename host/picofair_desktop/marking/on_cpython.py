"""Checks one submission on CPython, as a process of its own: JSON comes in, and JSON goes out."""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

from picofair_desktop.interpreters.board_folder import BoardFolder
from picofair_desktop.interpreters.on_cpython import CPython
from picofair_portable.checker import judge

_MOST_MEMORY = 1 << 30


def main() -> None:
    file, text, starts = json.load(sys.stdin)
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS has no such limit to set
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(sys.stderr):
        result = judge.check(file, text, starts, CPython(BoardFolder(Path(folder))))
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
