"""Times each driver beside its peer, on frames in which every LED changes. Given: PEER."""

import gc
import json
from time import sleep_ms, ticks_diff, ticks_us

from machine import SPI, Pin
from neopixel import NeoPixel

from picofair import settings
from picofair_pico.max7219 import BAUD, Max7219
from picofair_pico.ws2812 import Ws2812

FRAMES = [bytearray((led + turn) % 2 * (1 + led % 7) for led in range(256)) for turn in (0, 1)]


def median_us(send, rest_ms=0):
    times = []
    for turn in range(7):
        gc.collect()
        sleep_ms(rest_ms)
        frame = FRAMES[turn % 2]
        began = ticks_us()
        send(frame)
        times.append(ticks_diff(ticks_us(), began))
    return sorted(times)[3]


def stock_neopixel(frame):
    for led in range(256):
        strip[led] = dim[frame[led]]
    strip.write()


result = {}
ours = Max7219(settings.read({}))
result["max7219_us"] = median_us(ours.show)
names = {}
exec(PEER, names)
peer = names["Matrix8x8"](SPI(0, BAUD, sck=Pin(18), mosi=Pin(19)), Pin(17, Pin.OUT), 4)
result["max7219_peer_us"] = median_us(lambda _frame: peer.show())
ours.close()

ours = Ws2812(settings.read({"panel": "ws2812-16x16"}))
result["ws2812_us"] = median_us(ours.show, 10)
sleep_ms(10)
ours.close()
strip = NeoPixel(Pin(19), 256)
dim = [(colour & 1, colour >> 1 & 1, colour >> 2) for colour in range(8)]
result["ws2812_peer_us"] = median_us(stock_neopixel)
print("RESULT", json.dumps(result))
