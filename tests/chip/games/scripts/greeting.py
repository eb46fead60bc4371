# ruff: noqa: F403, F405
from picofair import *

NAMES = ["Ada", "Grace", "Alan"]
for name in NAMES:
    scroll("Hello " + name, GREEN)
finish("Bye")
