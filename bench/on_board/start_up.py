"""Times what main.py does, in its order, and weighs the heap."""

import gc
import json
from time import ticks_diff, ticks_us

gc.collect()
bare = gc.mem_alloc()
began = ticks_us()

from picofair_pico import start

storage = start.Storage()
logo = start.show_logo(storage.settings)
logo_us = ticks_diff(ticks_us(), began)

import picofair_pico.guard  # noqa: F401
from picofair_pico.device import Device

device = Device(storage=storage)
logo.close()
del logo
device.wire_up()
device.poll()
menu_us = ticks_diff(ticks_us(), began)

heap = 0
for name in ("lander", "dogs", "chase"):
    device.console.start(name, 1, demo=True)
    device.stale = True
    device.poll()
    gc.collect()
    heap = max(heap, gc.mem_alloc() - bare)
device.close()
print("RESULT", json.dumps({"logo_us": logo_us, "menu_us": menu_us, "heap": heap}))
