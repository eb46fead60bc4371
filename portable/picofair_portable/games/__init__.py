"""Each game's `HOME`: its scene and its state in words. They are in the menu's order."""

from picofair_portable.games import chase, derby, dogs, escape, lander, voyage

HOMES = (lander.HOME, dogs.HOME, chase.HOME, voyage.HOME, derby.HOME, escape.HOME)
