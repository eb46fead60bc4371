"""launch.py ROOT MODULE.FUNCTION: with ROOT as the flash, call a function on each line of JSON."""

import json
import sys

import vfs


class Flash:
    """A VfsPosix with a root cannot rename: it builds both paths in one buffer."""

    def __init__(self, root):
        self._root, self._folder = root + "/", vfs.VfsPosix(root)

    def __getattr__(self, name):
        return getattr(self._folder, name)

    def rename(self, old, new):
        vfs.VfsPosix().rename(self._root + old, self._root + new)


root, target = sys.argv[1:]
flash, rig = Flash(root), vfs.VfsPosix(sys.path[0])
vfs.umount("/")
vfs.mount(flash, "/")
vfs.mount(rig, "/rig")
sys.path[:] = ["/", "/lib", "/rig"]

module, name = target.split(".")
function = getattr(__import__(module), name)
while line := sys.stdin.readline():
    print(json.dumps(function(*json.loads(line))))
