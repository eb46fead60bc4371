# Says what the weather is like.
from picofair import *

degrees = int(input("Degrees? "))
if degrees < 10:
    print("Cold")
    screen.fill(BLUE)
elif degrees < 25:
    print("Warm")
    screen.fill(GREEN)
else:
    print("Hot")
    screen.fill(RED)
