# Lights a row of LEDs.
from picofair import *

count = int(input("How many? "))
for x in range(count):
    screen.pixel(x, 3, GREEN)
    print(x)
print("Done")
