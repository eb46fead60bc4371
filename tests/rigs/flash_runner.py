"""Runs under unix MicroPython: the inside of a stand-in Pico, with littlefs on a file.

Reads scripts from stdin, and answers as the raw REPL does, then with a count of flash writes.
"""

import json
import os
import sys

import vfs

BLOCK_SIZE = 4096
options = json.loads(sys.argv[1])


class Flash:
    """Loses power half-way through write number `cut_at`."""

    def __init__(self, path):
        self.file = open(path, "r+b")  # noqa: SIM115
        self.blocks = self.file.seek(0, 2) // BLOCK_SIZE
        self.writes = 0

    def readblocks(self, block, buffer, offset):
        self.file.seek(block * BLOCK_SIZE + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, data, offset):
        if self.writes == options["cut_at"]:
            raise SystemExit
        self.writes += 1
        cut = self.writes == options["cut_at"]
        self.file.seek(block * BLOCK_SIZE + offset)
        self.file.write(data[: len(data) // 2] if cut else data)
        if cut:
            raise SystemExit

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * BLOCK_SIZE, 0)
        return {4: self.blocks, 5: BLOCK_SIZE}.get(operation, 0)


class Like:
    """A module with some of its names changed."""

    def __init__(self, module, **names):
        self.module = module
        for name, value in names.items():
            setattr(self, name, value)

    def __getattr__(self, name):
        return getattr(self.module, name)


flash = Flash(options["disk"])
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
implementation = Like(None, name=options["name"], version=tuple(options["version"]))
platform = "rp2" if "RP2" in options["machine"] else "other"
sys.modules["sys"] = Like(sys, implementation=implementation, platform=platform)
sys.modules["os"] = Like(os, uname=lambda: Like(None, machine=options["machine"]))
sys.modules["machine"] = Like(None, mem32={})
names = {}
while line := sys.stdin.readline():
    try:
        exec(compile(json.loads(line), "<stdin>", "exec"), names)
        print(end="\x04")
    except Exception as error:
        print(end="\x04")
        sys.print_exception(error)
    print(f"\x04{flash.writes}")
