"""Times statements, in the heap that the console leaves a game. Given: FRAME, STATEMENTS, TURNS."""

import gc
import json
from time import ticks_diff, ticks_us

from picofair_pico import start

device = start.boot()
console = device.console
names = {"__name__": "timed"}
exec(FRAME, names)
game = names["Timed"](console, {})
game.start()
result = []
for text in STATEMENTS:
    exec(text, names)
    names["timed"](game, console.screen, 1)
    gc.collect()
    while device.maintain_heap(False):
        pass
    began = ticks_us()
    names["timed"](game, console.screen, TURNS)
    result.append(ticks_diff(ticks_us(), began) / TURNS)
device.close()
print("RESULT", json.dumps(result))
