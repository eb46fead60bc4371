"""A script: it asks your name, and then left and right move a dot."""

from picofair import GREEN, LEFT, OFF, RIGHT, pressed, screen, scroll, sleep

name = input("Name? ")
scroll("Hi " + name)
x = 0
while True:
    screen.fill(OFF)
    screen.pixel(x, 3, GREEN)
    sleep(0.1)
    if pressed(RIGHT):
        x = (x + 1) % screen.width
    if pressed(LEFT):
        x = (x - 1) % screen.width
