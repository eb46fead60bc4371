"""Looking ahead in a flight: for the demo's pilot, and for the pictures."""

from picofair.models import LunarLander

_PRESSES = 3  # a second, at most


def should_burn(model: "type[LunarLander]", lander: LunarLander, presses: int) -> bool:
    """Fall for as long as it is safe to, then brake. `presses` are this second's so far."""
    velocity = velocity_after(model, lander.get_velocity(), presses)
    if presses >= _PRESSES or velocity <= model.SAFE_LANDING:
        return False
    return braking_distance(model, velocity, _PRESSES) >= lander.get_altitude()


def velocity_after(model: "type[LunarLander]", velocity: int, presses: int) -> int:
    """Return the velocity a second later."""
    return velocity + model.GRAVITY - model.THRUST * presses


def braking_distance(model: "type[LunarLander]", velocity: int, presses: int) -> int:
    """Return the metres fallen from this velocity to a safe one, at so many presses a second."""
    slowing = max(model.THRUST * presses - model.GRAVITY, 1)
    seconds = max(-((model.SAFE_LANDING - velocity) // slowing), 0)  # rounded up
    return seconds * velocity - slowing * seconds * (seconds - 1) // 2
