# Counts down to the start of a race.
from picofair import *

count = int(input("Start at? "))
screen.fill(RED)
while count > 0:
    print(count)
    sleep(1)
    count = count - 1
print("Go")
screen.fill(GREEN)
