"""A Pico tutorial's program in the page."""

from playwright.sync_api import expect

STRIP = """from machine import Pin
from neopixel import NeoPixel
import time
Pin("LED", Pin.OUT).on()
leds = NeoPixel(Pin(0), 8)
for place in range(1000):
    leds.fill((0, 0, 0))
    leds[place % 8] = (0, 30, 0)
    leds.write()
    time.sleep(0.5)
"""
# The rows of the 8x8 panel whose first LED is green.
GREEN_ROWS = """() => {
  const canvas = document.getElementById("leds");
  const at = (led) => ((led + 0.97) / 8.45) * canvas.width;
  return [0, 1, 2, 3, 4, 5, 6, 7].filter(
    (row) => canvas.getContext("2d").getImageData(at(0), at(row), 1, 1).data[1] > 150,
  ).join();
}"""


def test_the_offered_wiring_works_rewinds_and_can_be_undone(visit):
    tab = visit("write")
    tab.write(STRIP)
    tab["run"].click()
    expect(tab["hardware"]).to_contain_text("GP0")
    expect(tab.page.get_by_role("img", name="The Pico's LED is on")).to_be_visible()
    tab.page.get_by_role("button", name="Wire it for my program").click()
    expect(tab["panel"]).to_have_value("ws2812-8x8")
    tab.page.wait_for_function(f"() => ({GREEN_ROWS})() === '3'")
    tab["console"].focus()
    tab.press("p")
    tab["frames"].fill("40")
    expect(tab["where"]).to_contain_text("Frame 40")
    tab.page.wait_for_function(f"() => ({GREEN_ROWS})() === '1'")
    tab.page.get_by_role("button", name="Use the usual wiring").click()
    expect(tab["panel"]).to_have_value("max7219-32x8")
    expect(tab["hardware"]).to_contain_text("GP0")
