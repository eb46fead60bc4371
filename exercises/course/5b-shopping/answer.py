# A shopping list.
from picofair import *

things = []
thing = input("Buy? ")
while thing != "stop":
    things.append(thing)
    thing = input("Buy? ")
things.sort()
for thing in things:
    print(thing)
screen.box(0, 0, len(things), 1, PURPLE)
