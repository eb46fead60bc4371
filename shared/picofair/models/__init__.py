"""The rules of the three games. Nothing here draws, reads or waits.

A model is imported only when it is asked for, as each takes a board's time and memory.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.models.chase import Cat, Chase, Mouse
    from picofair.models.dogs import DogTrack
    from picofair.models.lander import LunarLander
    from picofair.models.position import Position
else:

    def __getattr__(wanted: str) -> object:
        """Python asks here for a name that this module lacks."""
        if wanted not in _FILES:
            raise AttributeError(f"picofair.models has no {wanted}")
        return getattr(
            __import__("picofair.models." + _FILES[wanted], None, None, (wanted,)), wanted
        )


_FILES = {
    "Cat": "chase",
    "Chase": "chase",
    "DogTrack": "dogs",
    "LunarLander": "lander",
    "Mouse": "chase",
    "Position": "position",
}
__all__ = ["Cat", "Chase", "DogTrack", "LunarLander", "Mouse", "Position"]
