"""The rules of the three games. Nothing here draws, reads or waits."""

from picofair.models.chase import Cat, Chase, Mouse
from picofair.models.dogs import DogTrack
from picofair.models.lander import LunarLander
from picofair.models.position import Position

__all__ = ["Cat", "Chase", "DogTrack", "LunarLander", "Mouse", "Position"]
