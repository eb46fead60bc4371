// A Pico and its wiring. Each reset makes a new RP2040, while flash, wires and time carry on.

import { FIFO, GPIOPinState, RP2040, Simulator, USBCDC } from "rp2040js";

import { FLASH_SIZE, writableFlash } from "./flash.js";
import { pacePio } from "./pio.js";
import { decodeSpi, decodeWs2812, paceI2c, paceSpi } from "./wires.js";

const FLASH_ADDRESS = 0x10000000;
const WATCHDOG = 0x40058;
const READS_HIGH = [GPIOPinState.High, GPIOPinState.InputPullUp];

export class Pico {
  /** @type {[nanoseconds: number, topic: string, ...details: unknown[]][]} */
  events = [];
  #chip = new Simulator();
  #rom = new Uint32Array();
  #usb = new USBCDC(this.#chip.rp2040.usbCtrl);
  #resetAt = 0;
  #stalledUntil = 0;
  #watchdogBit = false;
  #grounded = new Set();
  #i2cAddresses = new Set();
  /** @type {((chip: Simulator) => void)[]} */
  #probes = [];
  /** @type {Set<(byte: number) => void>} */
  #onSpiByte = new Set();

  get now() {
    return this.#resetAt + this.#chip.clock.nanos;
  }

  /** @param {number[]} rom @param {string} flash */
  load(rom, flash) {
    this.#rom = Uint32Array.from(rom);
    this.#chip.rp2040.flash.set(Buffer.from(flash, "hex"));
    this.powerCycle();
  }

  flash() {
    return Buffer.from(this.#chip.rp2040.flash.subarray(0, FLASH_SIZE)).toString("hex");
  }

  powerCycle() {
    const flash = this.#chip.rp2040.flash.subarray(0, FLASH_SIZE);
    this.#resetAt = this.now;
    this.#stalledUntil = 0;
    this.#watchdogBit = false;
    const chip = (this.#chip = new Simulator());
    const mcu = chip.rp2040;
    mcu.loadBootrom(this.#rom);
    mcu.flash.set(flash);
    mcu.core.PC = FLASH_ADDRESS;
    mcu.logger = quietLogger(mcu);
    Object.assign(mcu.peripherals[WATCHDOG], {
      onWatchdogTrigger: () => (this.#watchdogBit = true),
    });
    writableFlash(mcu, (nanos) => (this.#stalledUntil = chip.clock.nanos + nanos));
    pacePio(chip);
    this.#onSpiByte.clear();
    paceSpi(chip, (byte) => this.#onSpiByte.forEach((listener) => listener(byte)));
    paceI2c(chip, this.#i2cAddresses, (...transfer) => this.#tell("i2c", ...transfer));
    this.#usb = Object.assign(new USBCDC(mcu.usbCtrl), { txFIFO: new FIFO(1 << 20) });
    this.#usb.onSerialData = (data) => this.#tell("usb", Buffer.from(data).toString("hex"));
    for (const pin of mcu.gpio) {
      pin.addListener(() => this.#settle(pin.index));
    }
    for (const probe of this.#probes) {
      probe(chip);
    }
  }

  /** @param {number} end in nanoseconds */
  runUntil(end) {
    while (this.now < end) {
      this.#execute(end - this.#resetAt);
      if (this.#watchdogBit) {
        const before = this.#chip.rp2040.peripherals[WATCHDOG];
        this.powerCycle();
        for (const kept of ["reason", "scratchData"]) {
          Reflect.set(this.#chip.rp2040.peripherals[WATCHDOG], kept, Reflect.get(before, kept));
        }
      }
    }
  }

  /** @param {string} data */
  send(data) {
    const bytes = Buffer.from(data, "hex");
    // Only the last is announced, so that they go in whole packets.
    bytes.subarray(0, -1).forEach((byte) => this.#usb.txFIFO.push(byte));
    bytes.subarray(-1).forEach((byte) => this.#usb.sendSerialByte(byte));
  }

  /** @param {number} gpio @param {boolean} grounded */
  ground(gpio, grounded) {
    this.#grounded[grounded ? "add" : "delete"](gpio);
    this.#settle(gpio);
  }

  /** @param {number} gpio */
  drive(gpio) {
    return GPIOPinState[this.#chip.rp2040.gpio[gpio].value];
  }

  /** @param {number} address @param {boolean} present */
  plugI2c(address, present) {
    this.#i2cAddresses[present ? "add" : "delete"](address);
  }

  /** @param {string} topic @param {number} gpio */
  watchPin(topic, gpio) {
    this.#attach(({ rp2040 }) => {
      rp2040.gpio[gpio].addListener((state) => this.#tell(topic, GPIOPinState[state]));
    });
  }

  /** @param {string} topic @param {number} cs */
  watchSpi(topic, cs) {
    this.#attach((chip) => {
      this.#onSpiByte.add(decodeSpi(chip, cs, (data) => this.#tell(topic, data)));
    });
  }

  /** @param {string} topic @param {number} gpio */
  watchWs2812(topic, gpio) {
    this.#attach((chip) => decodeWs2812(chip, gpio, (data) => this.#tell(topic, data)));
  }

  /** @param {number} end */
  #execute(end) {
    const { clock, rp2040 } = this.#chip;
    const { core } = rp2040;
    while (clock.nanos < end && !this.#watchdogBit) {
      if (clock.nanos < this.#stalledUntil) {
        clock.tick(Math.min(this.#stalledUntil, end) - clock.nanos);
      } else if (core.waiting) {
        clock.tick(Math.min(Math.max(clock.nanosToNextAlarm, 1), end - clock.nanos));
      } else {
        clock.tick(core.executeInstruction() * (1e9 / rp2040.clkSys));
      }
    }
  }

  /** A pin reads what drives or pulls it, unless it is grounded. @param {number} gpio */
  #settle(gpio) {
    const pin = this.#chip.rp2040.gpio[gpio];
    const high = !this.#grounded.has(gpio) && READS_HIGH.includes(pin.value);
    if (high !== Reflect.get(pin, "rawInputValue")) {
      pin.setInputValue(high);
    }
  }

  /** @param {(chip: Simulator) => void} probe */
  #attach(probe) {
    this.#probes.push(probe);
    probe(this.#chip);
  }

  /** @param {string} topic @param {unknown[]} details */
  #tell(topic, ...details) {
    this.events.push([this.now, topic, ...details]);
  }
}

/** @param {RP2040} mcu @returns {RP2040["logger"]} */
function quietLogger(mcu) {
  return {
    debug() {},
    warn() {},
    error: (part, message) => console.error(`${part}: ${message}`),
    // rp2040js only logs SEV, but the SDK counts on it to end the next WFE.
    info(_part, message) {
      mcu.core.eventRegistered ||= message === "SEV";
    },
  };
}
