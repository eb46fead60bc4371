"""For test_examples.py, on either Python: plays a game, and prints each picture and state."""

import json
import sys


def play(shared, firmware, path):
    sys.path[:0] = [shared, firmware]
    from picofair import Screen, settings
    from picofair.console import Console
    from picofair_pico import own_games

    own_games.FOLDER, _, file = path.replace("\\", "/").rpartition("/")
    name = file[:-3]
    for size, demo in (((32, 8), True), ((32, 8), False), ((8, 8), False), ((16, 16), False)):
        screen = Screen(*size)
        console = Console(screen, 1, settings.read({}), {}, own_games.find())
        console.start(name, 7, demo=demo)
        for frame in range(2400):
            button = ("thrust", "right", "thrust", "left", "right")[frame // 20 % 5]
            if not demo and frame % 20 == 0:
                console.press(button)
            elif frame % 20 == 5:
                console.release(button)
            console.update()
            if screen.redraw(console.showing):
                print(json.dumps([screen.pixels.hex(), console.report()]))
            if console.showing is not console.game:
                break


if __name__ == "__main__":
    play(*sys.argv[1:])
