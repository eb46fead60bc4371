"""Runs under unix MicroPython: the inside of a stand-in Pico, with littlefs on a file.

Reads scripts, or files to run, from stdin. It answers each as the raw REPL does, then with a count
of its flash writes.
"""

import builtins
import gc
import io
import json
import os
import sys

import vfs

BLOCK_SIZE = 4096
options = json.loads(sys.argv[1])


class BoardFolder:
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


class Running(Exception):
    """Stands for a program that goes on for ever."""


def run_console():
    raise Running("console")


def hang():
    raise Running("on and on")


def statvfs(path):
    """A count that goes below zero stays there on a Pico, whose words have 32 bits."""
    return [(count + 2**31) % 2**32 - 2**31 for count in os.statvfs(path)]


def run(script):
    if isinstance(script, str):
        exec(compile(script, "<stdin>", "exec"), names)
    elif script[0] in os.listdir():
        with open(script[0]) as file:
            exec(compile(file.read(), script[0], "exec"), names)


flash = BoardFolder(options["disk"])
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
implementation = Like(None, name=options["name"], version=tuple(options["version"]))
platform = "rp2" if "RP2" in options["machine"] else "other"
sys.modules["sys"] = Like(sys, implementation=implementation, platform=platform)
sys.modules["os"] = Like(os, statvfs=statvfs, uname=lambda: Like(None, machine=options["machine"]))
sys.modules["gc"] = Like(gc, mem_free=lambda: options["free"])
sys.modules["machine"] = Like(None, mem32={})
sys.path[:] = ["", ".frozen", "/lib"]
builtins.run_console, builtins.hang = run_console, hang
names = {}
while line := sys.stdin.readline():
    before = flash.writes
    try:
        run(json.loads(line))
        print(end="\x04")
    except Exception as error:
        print(end="\x04")
        sys.print_exception(error, traceback := io.StringIO())
        lines = traceback.getvalue().splitlines(True)
        print(end="".join(line for line in lines if __file__ not in line))
    print(f"\x04{flash.writes - before}")
