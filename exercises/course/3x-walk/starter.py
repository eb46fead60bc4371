# A dot that walks left and right.
from picofair import *

x = 3
while True:
    screen.pixel(x, 4, YELLOW)
    sleep(0.1)
