# A traffic light. Press Run.
from picofair import *

screen.pixel(0, 0, RED)
