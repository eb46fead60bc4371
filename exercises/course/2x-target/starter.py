# Shoot at the target.
from picofair import *

screen.box(2, 2, 4, 4, BLUE)
