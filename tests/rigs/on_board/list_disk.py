"""Mounts the littlefs on standard input, as a Pico would, and prints each of its files."""

import os
import sys

import vfs

BLOCK = 4096


class Flash:
    def __init__(self, data):
        self.data = memoryview(data)

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        buffer[:] = self.data[start : start + len(buffer)]

    def ioctl(self, request, _argument):
        return {4: len(self.data) // BLOCK, 5: BLOCK}.get(request, 0)


def show(folder):
    for name, kind, *_ in os.ilistdir("/disk" + folder):
        path = folder + "/" + name
        if kind == 0x4000:
            show(path)
        else:
            with open("/disk" + path, "rb") as file:
                print(path.encode().hex() + " " + file.read().hex())


image = sys.stdin.buffer.read(int(sys.argv[1]))
vfs.mount(vfs.VfsLfs2(Flash(image), progsize=256), "/disk")
show("")
