"""Which modules a Pico has, and the errors for those that it or the emulator lacks."""

from __future__ import annotations

from picofair_portable.messages import translated

# Every module of MicroPython 1.28 on a Pico. A chip test holds these three to the real image.
EVERYWHERE = """array binascii builtins cmath collections errno gc hashlib heapq io json math
    micropython os platform random re struct sys time""".split()  # noqa: SIM905
ONLY_ON_A_BOARD = """_thread asyncio cryptolib deflate dht ds18x20 framebuf machine neopixel onewire
    rp2 select uctypes vfs""".split()  # noqa: SIM905
# Of those, the emulator gives a script `framebuf`, `machine` and `neopixel`.
# What a Pico has in the first kind, and the WebAssembly build leaves out.
LEFT_OUT = """builtins.ViperTypeError hashlib.md5 hashlib.sha1
    micropython.alloc_emergency_exception_buf os.VfsFat os.VfsLfs2 os.dupterm os.dupterm_notify
    os.sync os.uname sys.ps1 sys.ps2 sys.stdin""".split()  # noqa: SIM905


class NeedsABoard(ImportError):
    """The file is sound, but the emulator has nothing to run this with."""


class MissingModule(ImportError):
    """A Pico lacks a module, or a name in one. Its argument, a GameError or text, says which."""


def not_emulated(name: str) -> NeedsABoard:
    return NeedsABoard(
        translated("{name} works only on a real board, not in the emulator.", name=name)
    )


def plain_name(module: str) -> str | None:
    """Return a Pico's name for a module, as `time` for `utime`, or None if it has none."""
    for name in (module, module[1:] if module.startswith("u") else module):
        if name in EVERYWHERE or name in ONLY_ON_A_BOARD:
            return name
    return None
