"""Each game's `INFO`: its scene and its state in words. They are in the menu's order."""

from picofair_portable.games import chase, derby, dogs, escape, lander, voyage

GAME_INFOS = (lander.INFO, dogs.INFO, chase.INFO, voyage.INFO, derby.INFO, escape.INFO)
