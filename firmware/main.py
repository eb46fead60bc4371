# Picofair starts here. `picofair flash` knows this file by this line, and will replace it.
from picofair_pico.start import run

run()
