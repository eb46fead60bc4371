"""The Pico side of Picofair: pins, panels, buzzer, USB and storage. MicroPython only."""
