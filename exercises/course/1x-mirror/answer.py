# Lights an LED, and its twin in a mirror.
from picofair import *

x = int(input("x? "))
y = int(input("y? "))
blue_x = 7 - x
screen.pixel(x, y, RED)
screen.pixel(blue_x, y, BLUE)
print("Blue is at", blue_x)
