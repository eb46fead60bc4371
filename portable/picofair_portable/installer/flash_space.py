"""How much free flash a plan needs at its fullest moment, by the ways of littlefs."""

from __future__ import annotations

import math

from picofair_portable.installer.plan import CHUNK, Contents, Plan

_PAIR = 2  # blocks that hold a folder's entries, until those fill half a block and are split
_POINTERS = 8  # bytes in each block of a long file, on average at most
_TAGS = 40  # bytes of an entry, apart from its name and a small file's contents


def needed(plan: Plan) -> int:
    """Return the most blocks in use at once. An old file goes only when the new one is whole."""
    board, sizes = plan.board, dict(plan.board.sizes)
    used = _PAIR * (sum(step.action == "mkdir" for step in plan.steps) + _splits(plan))
    peak = 0
    for step in plan.steps:
        action, path = step.action, step.path
        if action == "write":
            size = sizes[path] = len(step.data)
            used += _blocks(size, board)
            peak = max(peak, used + (size > CHUNK))  # adding to a file copies its last block
        elif action == "remove":
            used -= _blocks(sizes.pop(path, 0), board)
        elif action == "rename":
            used -= _blocks(sizes.get(step.new_path, 0), board)
            sizes[step.new_path] = sizes.pop(path, 0)
    return peak


def _blocks(size: int, board: Contents) -> int:
    if _is_inline(size, board):
        return 0
    return max(1, math.ceil((size - _POINTERS) / (board.block_size - _POINTERS)))


def _is_inline(size: int, board: Contents) -> bool:
    """Return whether a file is small enough to be kept in its folder's entry."""
    return size <= board.block_size / 8


def _splits(plan: Plan) -> int:
    """Return how many more pairs the folders that we write to may take."""
    board = plan.board

    def entries(sizes: list[tuple[str, int]]) -> dict[str, int]:
        folders: dict[str, int] = {}
        for path, size in sizes:
            folder, _, name = path.rpartition("/")
            entry = _TAGS + len(name) + size * _is_inline(size, board)
            folders[folder] = folders.get(folder, 0) + entry
        return folders

    there = entries(list(board.sizes.items()) + [(folder, 0) for folder in board.folders])
    writes = [step for step in plan.steps if step.action == "write"]
    coming = entries([(step.path, len(step.data)) for step in writes])
    half = board.block_size // 2
    return sum(
        math.ceil(size / half)
        for folder, size in coming.items()
        if size + there.get(folder, 0) > half
    )
