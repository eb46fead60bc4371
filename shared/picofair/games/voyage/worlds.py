"""The way home from Pluto, and the ship's warning."""

from picofair.models import LunarLander

TICK = 30  # frames. The model's seconds pass at double speed, so the ship feels nimble

# Name, gravity (the real one, rounded), thrust, safe speed, tank, altitude and velocity.
WORLDS = (
    ("Pluto", 1, 4, 10, 14, 180, 12),
    ("Titan", 1, 4, 8, 14, 280, 20),
    ("Io", 2, 4, 8, 16, 280, 14),
    ("Mars", 4, 6, 9, 16, 400, 12),
    ("Mercury", 4, 6, 8, 19, 600, 36),
    ("Venus", 9, 12, 14, 16, 800, 20),
    ("Moon", 2, 4, 4, 20, 500, 40),
    ("Earth", 10, 12, 14, 19, 1000, 50),
)
ENTRIES = range(16, 25)  # a flight begins at one of these twentieths of the world's altitude


def arrive(world: int, entry: int) -> LunarLander:
    """Return a lander above a world. The first world is 1."""
    lander = LunarLander()
    _, gravity, thrust, safe, tank, altitude, velocity = WORLDS[world - 1]
    lander.GRAVITY, lander.THRUST, lander.SAFE_LANDING = gravity, thrust, safe
    lander.INITIAL_ALTITUDE, lander.INITIAL_VELOCITY = altitude * entry // 20, velocity
    lander.INITIAL_FUEL = tank
    lander.reset()
    return lander


def should_brake(lander: LunarLander, speed: int) -> bool:
    """Say if it is time to brake, at three presses a second with two ticks in hand."""
    safe = lander.SAFE_LANDING
    slowing = 3 * lander.THRUST - 2 * lander.GRAVITY  # in two ticks
    distance = 2 * speed + (speed * speed - safe * safe) // slowing
    return speed > safe and distance >= lander.get_altitude()
