"""The emulated chip's own additions, which the other tests and the benchmark rely on."""

import json

import pytest

from picofair_desktop.chip.process import CrashError
from rigs.chip import Chip, image

pytestmark = pytest.mark.chip

TIMED = """
import json, machine, time
from machine import I2C, SPI, Pin
def timed(call, *arguments):
    began = time.ticks_us()
    try:
        call(*arguments)
    except OSError as error:
        return str(error)
    return time.ticks_diff(time.ticks_us(), began)
{}
time.sleep_ms(100)
print("<", json.dumps(result), "/>")
"""


def running(script):
    return Chip(image(), files={"/main.py": TIMED.format(script).encode()})


def result_of(chip):
    output = b""
    while b"/>" not in output:
        assert chip.now_us < 2e6, output
        chip.run(10)
        output += chip.receive()
    return json.loads(output.split(b"<")[1].split(b"/>")[0])


@pytest.mark.parametrize("size", [16, 100])  # MicroPython sends the longer by DMA
def test_spi_takes_its_time_on_the_wire(size):
    chip = running(f"""
spi, cs = SPI(0, 1_000_000), Pin(17, Pin.OUT, value=0)
result = timed(spi.write, bytes(range({size})))
cs(1)""")
    latched = []
    chip.on_spi(latched.append)
    assert 8 * size < result_of(chip) < 8 * size + 150
    assert latched == [bytes(range(size))]


def test_i2c_takes_its_time_and_only_a_part_that_is_there_answers():
    chip = running("""
i2c = I2C(0, freq=400_000)
result = [timed(i2c.writeto, address, bytes(range(99))) for address in (0x3C, 0x70, 0x3C)]""")
    heard = []
    chip.plug_i2c(0x3C)
    chip.on_i2c(lambda *transfer: heard.append(transfer))
    first, absent, again = result_of(chip)
    assert 2250 < first < 2700 and 2250 < again < 2700  # 900 bits at 400 kHz, or a little under
    assert "EIO" in absent
    whole = (0x3C, bytes(range(99)), True)
    assert heard == [whole, (0x70, b"", False), whole]


def test_files_outlive_a_reset_by_the_watchdog():
    chip = running("""
if machine.reset_cause() != machine.WDT_RESET:
    with open("note", "w") as file:
        file.write("kept")
    machine.reset()
result = open("note").read()""")
    assert result_of(chip) == "kept"
    assert chip.files()["/note"] == b"kept"


@pytest.mark.parametrize("number", [0, 1])
def test_a_uart_sends_at_its_baud_rate_and_hears_nothing(number):
    script = (
        f"uart = machine.UART({number}, 9600)\n"
        "result = timed(lambda: (uart.write(bytes(96)), uart.flush())), uart.any(), uart.read()"
    )
    took_us, waiting, heard = result_of(running(script))
    assert (took_us, waiting, heard) == (pytest.approx(100_000, rel=0.03), 0, None)


def test_a_second_thread_is_refused_with_the_reason():
    with pytest.raises(CrashError, match="no second core for _thread"):
        result_of(running("import _thread\n_thread.start_new_thread(print, ())"))
