# ruff: noqa: F403, F405
from picofair import *

count = 0
while True:
    if pressed(THRUST):
        count += 1
        beep([(880, 50)])
    screen.fill(OFF)
    screen.text(str(count), 0, 1)
