# ruff: noqa: F403, F405
from picofair import *

SONGS = {
    "up": "C4 D4 E4 F4 G4 A4 B4 C5:500",
    "down": "C5 B4 A4 G4 F4 E4 D4 C4:500",
    "bells": "E5 C5 D5 G4:500 G4 D5 E5 C5:500",
}
while True:
    for title in sorted(SONGS):
        screen.fill(OFF)
        screen.text(title, 0, 1, CYAN)
        music(SONGS[title])
        wait_for_press()
