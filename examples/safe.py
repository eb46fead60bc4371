"""A script: turn the knob, and press thrust to try that number. Can you open the safe?"""

import random

from picofair import OFF, THRUST, YELLOW, beep, finish, knob, pressed, screen, scroll, sleep

secret = random.randint(0, 20)
tries = 0
while True:
    guess = knob() // 5
    screen.fill(OFF)
    screen.text(str(guess), 0, 1, YELLOW)
    sleep(0.05)
    if pressed(THRUST):
        tries += 1
        if guess == secret:
            beep("C5 E5 G5")
            finish(f"Open in {tries}")
        hint = "Higher" if guess < secret else "Lower"
        print(guess, hint)
        scroll(hint)
