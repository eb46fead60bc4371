# Shoot at the target.
from picofair import *

screen.box(2, 2, 4, 4, BLUE)
x = int(input("x? "))
y = int(input("y? "))
if x >= 2 and x <= 5 and y >= 2 and y <= 5:
    print("Hit")
    screen.pixel(x, y, GREEN)
else:
    print("Miss")
    screen.pixel(x, y, RED)
