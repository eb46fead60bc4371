"""Measures the heap in the lander, before and after the script called mine has run."""

import gc
import json
import sys

import micropython

from picofair_pico import start

device = start.boot()
console = device.console
modules = []


class Guard:
    missed = 0


def in_the_lander():
    console.start("menu")
    console.start("lander", 1)
    device.stale = True
    while not device.poll():
        pass
    modules.extend([name for name in sys.modules if "script" in name or "tunes" in name])
    micropython.qstr_info()
    gc.collect()
    return gc.mem_alloc()


def run_script():
    console.start("mine")
    console.script.run(device, Guard())
    assert console.result == "Done", console.error


in_the_lander()  # so that the menu's and the lander's own names are counted in both
before = in_the_lander()
run_script()
after = in_the_lander()
device.close()
print("RESULT", json.dumps({"before": before, "after": after, "modules": modules}))
