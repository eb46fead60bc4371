"""Counts the bytes in use on MicroPython as WebAssembly, with the help of heap.mjs.

That file says why `gc.mem_alloc` will not do, and what the letters of a layout mean. The layouts
are those of the structs in MicroPython's `py/obj*.c`, so check them when its version changes.
"""

from __future__ import annotations

import array
import builtins
import collections
import io
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator


def _layouts() -> dict[str, str]:
    """Return the layout of each built-in type that holds pointers, by its address."""

    def closure() -> object:
        return closure

    def generator() -> Iterator[None]:
        yield

    classes = [value for value in builtins.__dict__.values() if isinstance(value, type)]
    groups: list[tuple[str, Iterable[type]]] = [
        ("...r", (str, bytes, bytearray, memoryview, array.array, int)),
        ("...t", (list, dict, set, frozenset, collections.OrderedDict)),
        ("..v", (tuple, zip, map, type(iter({})))),
        ("..v.", (type(iter([])),)),
        (".v", (filter, property, staticmethod, classmethod, slice, type([].append))),
        (".v.", (enumerate, reversed, type({}.items()), type(iter(bytearray())))),
        (".mcrv", (type(_layouts), type(generator))),
        (".v.l", (type(closure),)),
        (".vv...v", (type(generator()),)),
        (".vrt", (type(sys),)),
        (".....v", (type,)),
        ("....t.", (collections.deque,)),
        (".vr.", (__import__("framebuf").FrameBuffer,)),
        (".s.v", (io.StringIO, io.BytesIO)),
        ("..rv", [kind for kind in classes if issubclass(kind, BaseException)]),
    ]
    return {str(id(kind)): layout for layout, kinds in groups for kind in kinds}


_QUESTION = json.dumps({"modules": id(sys.modules), "layouts": _layouts()})


def in_use() -> int:
    """Return the bytes that can be reached from `sys.modules`."""
    with open("/lib/to-count", "w") as file:
        file.write(_QUESTION)
    with open("/lib/counted") as file:
        return int(file.read())
