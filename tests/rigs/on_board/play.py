"""Runs the firmware on the stand-in clock, pins and cable."""

import gc

import cable
import clock
import pins

_device = None


def power_on(forced, seed, idle):
    pins.idle = idle
    from picofair_pico.device import Device

    device = Device(forced, seed)
    device.wire_up()
    return device


def run_until(device, end):
    while clock.now < end:
        device.rest(device.poll())


def film(panel, seed, edges, step, steps):
    """Move buttons at [time, gpio, closed]. Returns what went to the panel in each step."""
    edges.reverse()
    shots = []
    pins.wire = []

    def idle():
        if clock.now % step == 0:
            shots.append(pins.wire)
            pins.wire = []
        clock.now += 1
        while edges and edges[-1][0] == clock.now:
            pins.switch(*edges.pop()[1:])

    device = power_on({"panel": panel}, seed, idle)
    run_until(device, step * steps)
    return shots, device.console.error


def _tick():
    clock.now += 1


def overhear(noise):
    """Receive some bytes as a desktop reads. Returns the scene, the fault and the heap in use."""
    global _device
    if _device is None:
        _device = power_on(None, 1, _tick)
        cable.on_line = lambda line: cable.say(b"n" + line[2:3])
    console = _device.console
    console.start("lander")
    cable.send(bytes.fromhex(noise))
    run_until(_device, clock.now + 2)
    gc.collect()
    return console.name, console.error, gc.mem_alloc()


def main(ms):
    """Run main.py until a Ctrl-C. Returns the text of the messages that a desktop got."""
    pieces = []

    def hear(line):
        cable.say(b"n" + line[2:3])
        if line[1] in b"+M":
            pieces.append(line[3:-5])

    def idle():
        clock.now += 1
        if clock.now > ms:
            raise KeyboardInterrupt

    cable.on_line, pins.idle = hear, idle
    cable.say(b"h1")
    try:
        __import__("main")
    except KeyboardInterrupt:
        return b"".join(pieces).decode()
