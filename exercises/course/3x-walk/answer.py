# A dot that walks left and right.
from picofair import *

x = 3
while True:
    screen.fill(OFF)
    screen.pixel(x, 4, YELLOW)
    sleep(0.1)
    if pressed(RIGHT) and x < 7:
        x = x + 1
    if pressed(LEFT) and x > 0:
        x = x - 1
