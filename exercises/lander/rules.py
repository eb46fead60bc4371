"""What a LunarLander is checked for. Each call in a story must give what it does in answer.py."""

from picofair_desktop import message, rule


def launch(work):
    lander = work.LunarLander()
    lander.reset()
    return lander


def second(lander, units=0):
    for _ in range(units):
        lander.thrust()
    lander.tick()


def look(lander):
    """In this order, the first reading that is wrong is the cause of the rest."""
    return [lander.get_fuel(), lander.get_velocity(), lander.get_altitude()]


def burn_and_look(lander, *burns):
    """The altitude has a rule of its own."""
    for units in burns:
        second(lander, units)
        lander.get_fuel()
        lander.get_velocity()


@rule("The six constants have the exercise's values.")
def constants(work):
    lander = launch(work)
    for name in ("INITIAL_ALTITUDE", "INITIAL_VELOCITY", "INITIAL_FUEL"):
        getattr(lander, name)
    for name in ("GRAVITY", "THRUST", "SAFE_LANDING"):
        getattr(lander, name)
    # The stories below last up to five seconds, and what happens underground is free.
    fall = 5 * lander.INITIAL_VELOCITY + 15 * lander.GRAVITY
    assert fall < lander.INITIAL_ALTITUDE, "the lander must start at least five seconds up"


@rule("A flight starts at INITIAL_ALTITUDE, INITIAL_VELOCITY and INITIAL_FUEL.")
def start(work):
    look(launch(work))


def all_are_ints(seen):
    for (calls, readings), (_, right) in zip(seen.yours, seen.answers):
        for name, value, wanted in zip(("fuel", "velocity", "altitude"), readings, right):
            if isinstance(value, float) and isinstance(wanted, int):
                words = message(
                    "After {calls}, {name} should be an int; yours is {yours}.",
                    calls=calls,
                    name=name,
                    yours=repr(value),
                )
                return words, "LunarLander", "tick" if "tick" in calls else "reset"
    return None


@rule(
    "The numbers stay ints, and do not become floats.",
    after=start,
    judge=all_are_ints,
    name="whole-numbers",
)
def whole_numbers(work, tools):
    lander = launch(work)
    seen = [["reset()", look(lander)]]
    for units in (0, 1, 2, 30):
        second(lander, units)
        seen.append([f"{units} x thrust(), tick()" if units else "tick()", look(lander)])
    return seen


@rule("In a tick with no thrust, velocity gains GRAVITY and no fuel is used.", after=start)
def gravity(work):
    burn_and_look(launch(work), 0, 0, 0)


@rule("In a tick, altitude loses the new velocity.", after=gravity)
def altitude(work):
    lander = launch(work)
    for _ in range(3):
        lander.tick()
        lander.get_altitude()


@rule("thrust() only counts a request, and changes no reading.", after=start)
def request(work):
    lander = launch(work)
    for _ in range(2):
        lander.thrust()
        look(lander)


@rule("Each unit burnt takes THRUST off the velocity, and 1 off the fuel.", after=gravity)
def burn(work):
    burn_and_look(launch(work), 1)
    burn_and_look(launch(work), 0, 1)


@rule("Requests within one second add up.", after=burn, name="add-up")
def add_up(work):
    for units in (2, 3, 7):
        burn_and_look(launch(work), units)
    lander = launch(work)
    second(lander, lander.get_fuel() - 3)
    lander.get_fuel()


@rule("A tick uses up the requests, so the next begins with none.", after=burn, name="used-up")
def used_up(work):
    burn_and_look(launch(work), 1, 0, 1, 0)


@rule("A velocity below 0 is a climb, with no special case.", after=(altitude, add_up, used_up))
def climb(work):
    for spare in (3, 14):
        lander = launch(work)
        for units in (lander.get_fuel() - spare, 0, 1):
            second(lander, units)
            look(lander)


@rule("A tick burns no more than is left.", after=climb, name="fuel-cap")
def fuel_cap(work):
    for spare, asked in ((3, 5), (1, 1), (1, 2), (0, 1)):
        lander = launch(work)
        for units in (lander.get_fuel() - spare, asked, 1, 0):
            second(lander, units)
            look(lander)
    lander = launch(work)
    second(lander, lander.get_fuel() + 1)
    look(lander)


@rule("reset() goes back to the start, and forgets waiting requests.", after=burn)
def reset(work):
    for before in ("tick", "thrust", "thrust tick", "tick thrust thrust"):
        lander = launch(work)
        for name in before.split():
            getattr(lander, name)()
        lander.reset()
        look(lander)
        burn_and_look(lander, 0, 1)


def flies_alike(seen):
    """How far below the ground a flight ends is free."""
    for burns, mine, right in zip(FLIGHTS, seen.yours, seen.answers):
        units_asked = burns + [0] * len(mine)
        seconds = zip(units_asked, mine, mine[1:], right[1:]) if mine != right else ()
        for units, before, readings, should in seconds:
            for name, value, wanted in zip(("fuel", "velocity", "altitude"), readings, should):
                is_right = isinstance(value, (int, float)) and abs(value - wanted) < 1e-6
                if name == "altitude" and wanted <= 0:
                    is_right, wanted = value <= 0, message("0 or below")
                if not is_right:
                    fuel, velocity, height = before
                    words = message(
                        "In a tick from altitude {height} and velocity {velocity}, with {fuel} "
                        "units left and {units} asked for, {name} should be {right}; "
                        "yours is {yours}.",
                        height=str(height),
                        velocity=str(velocity),
                        fuel=str(fuel),
                        units=units,
                        name=name,
                        right=wanted,
                        yours=repr(value),
                    )
                    return words, "LunarLander", "tick"
    if [len(flight) for flight in seen.yours] != [len(flight) for flight in seen.answers]:
        return message("A flight should go on until its altitude is 0 or below.")
    return None


# The units asked for in each second. On the Moon, the last six come down at 2, 4, 6 and 8 m/s on
# altitude 0 exactly, and at 4 and 6 m/s below it.
FLIGHTS = [[], [1] * 27, [0] * 9 + [2] * 12, [0] * 17 + [12], [26], [0] * 16 + [4, 8, 7]]
FLIGHTS += [
    [0] * 16 + ending for ending in ([4, 9, 6], [4, 9, 5], [5, 8, 4], [4, 9, 6, 1], [4, 8, 6])
]


@rule(
    "Every second works the same way, even the one that reaches the ground.",
    after=(fuel_cap, reset),
    judge=flies_alike,
)
def flight(work, tools):
    lander, flights = work.LunarLander(), []
    for burns in FLIGHTS:  # on one lander, so that each reset() follows a whole flight
        tools.begin(message("In a flight down to the ground"))
        lander.reset()
        looks = [look(lander)]
        for units in (burns + [0] * 120)[:120]:
            if not (isinstance(looks[-1][2], (int, float)) and looks[-1][2] > 0):
                break
            second(lander, units)
            looks.append(look(lander))
        flights.append(looks)
    return flights
