"""The lander as 13 plain checks for check50, which `bench.check` times beside Picofair."""

import check50
import check50.py


def expect(calls: str, *readings: int) -> None:
    """The altitude, velocity and fuel after some calls."""
    lander = check50.py.import_("lander.py").LunarLander()
    for name in ["reset", *calls.split()]:
        getattr(lander, name)()
    found = lander.get_altitude(), lander.get_velocity(), lander.get_fuel()
    if found != readings:
        raise check50.Mismatch(str(readings), str(found))


@check50.check()
def exists() -> None:
    """lander.py exists"""
    check50.exists("lander.py")


@check50.check(exists)
def start() -> None:
    """starts as it should"""
    expect("", 1000, 40, 25)


@check50.check(start)
def gravity() -> None:
    """falls"""
    expect("tick", 958, 42, 25)


@check50.check(gravity)
def altitude() -> None:
    """falls by the new velocity"""
    expect("tick tick tick", 868, 46, 25)


@check50.check(start)
def request() -> None:
    """thrust only asks"""
    expect("thrust", 1000, 40, 25)


@check50.check(gravity)
def burn() -> None:
    """burns a unit"""
    expect("thrust tick", 962, 38, 24)


@check50.check(burn)
def add_up() -> None:
    """adds requests up"""
    expect("thrust thrust tick", 966, 34, 23)


@check50.check(burn)
def used_up() -> None:
    """uses requests up"""
    expect("thrust tick tick", 922, 40, 24)


@check50.check(add_up)
def climb() -> None:
    """climbs"""
    expect("thrust " * 11 + "tick", 1002, -2, 14)


@check50.check(climb)
def fuel_cap() -> None:
    """burns no more than is left"""
    expect("thrust " * 26 + "tick", 1058, -58, 0)


@check50.check(burn)
def reset() -> None:
    """goes back to the start"""
    expect("thrust tick reset", 1000, 40, 25)


@check50.check(reset)
def forgets() -> None:
    """forgets requests at a reset"""
    expect("thrust reset tick", 958, 42, 25)


@check50.check(altitude)
def flight() -> None:
    """nears the ground"""
    expect("tick " * 17, 14, 74, 25)
