"""Saves to a real littlefs, on a flash chip whose power fails."""

import os

import vfs

import picofair_pico.files  # noqa: F401  Storage imports it late, and these chips have no /lib
from picofair_pico.storage import GAMES, SCORES, Storage
from picofair_pico.upgrade import upgrade

_BLOCK, _PAGE = 4096, 256  # as on a Pico


class Chip:
    def __init__(self, data):
        self.data = bytearray(data)
        self.lasts = -1  # writes and erases before the cut
        self.torn = 0  # bytes of the last one that still get done
        self.dead = False

    def readblocks(self, block, buffer, offset=0):
        at = block * _BLOCK + offset
        buffer[:] = memoryview(self.data)[at : at + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self._change(block * _BLOCK + offset, buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            self._change(block * _BLOCK, b"\xff" * _BLOCK)
        return {4: len(self.data) // _BLOCK, 5: _BLOCK}.get(operation, 0)

    def _change(self, at, data):
        if self.dead:
            return
        self.dead = self.lasts == 0
        self.lasts -= 1
        data = data[: self.torn] if self.dead else data
        self.data[at : at + len(data)] = data


def cut_everywhere(saves, keys):
    """For each save in turn, what every cut leaves: [save, brightness, [keys, values], faults]."""
    chip = Chip(b"\xff" * 16 * _BLOCK)
    vfs.VfsLfs2.mkfs(chip, progsize=_PAGE)
    found = []
    for save in range(1, saves + 1):
        before = chip.data
        for cut in range(1000):
            chip = Chip(before)
            storage = _power_on(chip)
            storage.settings["brightness"] = save % 16
            storage.scores.update({f"game{key}.won": save for key in range(keys)})
            chip.lasts, chip.torn = cut // 3, (0, 20, _PAGE // 2)[cut % 3]
            try:
                storage.save()
            except OSError:  # littlefs reads back what it wrote
                assert chip.dead
            storage = _power_on(Chip(chip.data))
            scores = [len(storage.scores)] + list(set(storage.scores.values()))
            found.append([save, storage.settings["brightness"], scores, storage.faults])
            if not chip.dead:
                break
    return found


def cut_an_upgrade(scores, games):
    """What each cut leaves, after one more power-on: [scores, each file's text]."""
    old = Chip(b"\xff" * 16 * _BLOCK)
    vfs.VfsLfs2.mkfs(old, progsize=_PAGE)
    _power_on(old)
    os.mkdir(GAMES)
    for path, text in [(SCORES, scores)] + [(f"{GAMES}/{file}", file) for file in games]:
        with open(path, "w") as file:
            file.write(text)
    found = []
    for cut in range(1000):
        chip = Chip(old.data)
        chip.lasts, chip.torn = cut // 3, (0, 20, _PAGE // 2)[cut % 3]
        upgrade(_power_on(chip), os.listdir(GAMES))
        again = Chip(chip.data)
        upgrade(_power_on(again), os.listdir(GAMES))
        kept, files = _power_on(again).scores, {}
        for name in os.listdir(GAMES):
            with open(f"{GAMES}/{name}") as file:
                files[name] = file.read()
        found.append([kept, files])
        if not chip.dead:
            break
    return found


def _power_on(chip):
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(chip, progsize=_PAGE), "/")
    return Storage()
