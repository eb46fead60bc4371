# A traffic light.
from picofair import *

screen.pixel(3, 1, RED)
screen.pixel(3, 2, YELLOW)
screen.pixel(3, 3, GREEN)
