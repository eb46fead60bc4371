"""launch.py ROOT HEAP MODULE.FUNCTION: call a function on each line of JSON.

ROOT is the flash, and HEAP is the bytes that Picofair may take, apart from the stand-ins.
"""

import gc
import json
import sys

import vfs


class BoardFolder:
    """A VfsPosix with a root cannot rename: it builds both paths in one buffer."""

    def __init__(self, root):
        self._root, self._folder = root + "/", vfs.VfsPosix(root)

    def __getattr__(self, name):
        return getattr(self._folder, name)

    def rename(self, old, new):
        vfs.VfsPosix().rename(self._root + old, self._root + new)


root, heap, target = sys.argv[1:]
flash, rig = BoardFolder(root), vfs.VfsPosix(sys.path[0])
vfs.umount("/")
vfs.mount(flash, "/")
vfs.mount(rig, "/rig")
sys.path[:] = ["/", "/lib", "/rig"]

__import__("picofair.settings")  # which the stand-ins use too
gc.collect()
left = int(heap) - gc.mem_alloc()
module, name = target.split(".")
function = getattr(__import__(module), name)
ballast = []
gc.collect()
for _ in range((gc.mem_free() - left) // 4000):
    ballast.append(bytearray(4000))
while line := sys.stdin.readline():
    json.dump(function(*json.loads(line)), sys.stdout)  # a long film finds no room in one piece
    print()
