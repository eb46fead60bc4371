"""What a Rocket is checked for."""

from picofair_desktop import rule


def fly(rocket, burns, ticks):
    for _ in range(burns):
        rocket.burn()
    for _ in range(ticks):
        rocket.tick()
        rocket.get_height()


@rule("A new rocket is on the ground, with the fuel that it was given.")
def start(work):
    for fuel in (5, 2):
        rocket = work.Rocket(fuel)
        rocket.get_height()
        rocket.get_fuel()


@rule("burn() uses 1 fuel, if there is any.", after=start)
def fuel(work):
    rocket = work.Rocket(2)
    for _ in range(3):
        rocket.burn()
        rocket.get_fuel()


@rule("burn() adds to the speed, and tick() moves the rocket.", after=start, marks=2)
def flying(work):
    fly(work.Rocket(5), 1, 6)
    fly(work.Rocket(5), 2, 3)


@rule("It stops on the ground. It needs fuel to take off again.", after=(fuel, flying))
def landing(work):
    rocket = work.Rocket(3)
    for burns, ticks in ((0, 2), (1, 7), (1, 9), (1, 8), (1, 2)):
        fly(rocket, burns, ticks)
    rocket = work.Rocket(5)
    for burns, ticks in ((1, 6), (1, 5), (1, 9)):  # it burns as it falls, and lands harder
        fly(rocket, burns, ticks)
    rocket = work.Rocket(5)
    for burns, ticks in ((1, 1), (1, 14), (1, 2)):
        fly(rocket, burns, ticks)
