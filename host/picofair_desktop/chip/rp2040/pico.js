// A Pico and its wiring. Each reset makes a new RP2040, while flash, wires and time carry on.

import { FLASH_SIZE, writableFlash } from "./flash.js";
import { pacePio } from "./pio.js";
import { FIFO, GPIOPinState, Simulator, USBCDC } from "./rp2040js.js";
import { decodeSpi, decodeWs2812, paceI2c, paceSpi, paceUart, pwmHertz } from "./wires.js";

/** @typedef {import("rp2040js").Simulator} Chip */
/** @typedef {import("rp2040js").RP2040} RP2040 */

const FLASH_ADDRESS = 0x10000000;
const WATCHDOG = 0x40058;
const OSCILLATOR = 0x40060;
const RANDOM_BIT = 0x1c;
const POWER_STATES = 0x40010;
const [MAILBOX_STATUS, MAILBOX_WRITE, MAILBOX_READ] = [0x50, 0x54, 0x58]; // between the cores
const MAILBOX_HAS_ROOM = 2;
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
  /** @type {Map<number, boolean | null>} */
  #ties = new Map();
  #i2cAddresses = new Set();
  /** @type {((chip: Chip) => void)[]} */
  #probes = [];
  /** @type {Set<(byte: number) => void>} */
  #onSpiByte = new Set();

  get now() {
    return this.#resetAt + this.#chip.clock.nanos;
  }

  /** @param {number[]} rom @param {string} flash @param {number | null} seed */
  load(rom, flash, seed) {
    this.#rom = Uint32Array.from(rom);
    this.#chip.rp2040.flash.set(Buffer.from(flash, "hex"));
    if (seed !== null) {
      this.#probes.push(noise(seed));
    }
    this.powerCycle();
  }

  flash(start = 0, end = FLASH_SIZE) {
    return Buffer.from(this.#chip.rp2040.flash.subarray(start, Math.min(end, FLASH_SIZE))).toString(
      "hex",
    );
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
    writableFlash(mcu, (offset, count, nanos) => {
      this.#stalledUntil = chip.clock.nanos + nanos;
      this.#tell("flash", offset, this.flash(offset, offset + count));
    });
    pacePio(chip);
    paceUart(chip);
    refuseSecondCore(mcu);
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

  /** @param {number} gpio @param {boolean | null} level */
  tie(gpio, level) {
    this.#ties.set(gpio, level);
    this.#settle(gpio);
  }

  /** @param {number} gpio */
  drive(gpio) {
    return GPIOPinState[this.#chip.rp2040.gpio[gpio].value];
  }

  /** @param {number} gpio */
  hertz(gpio) {
    return pwmHertz(this.#chip, gpio);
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

  /** A pin reads what drives or pulls it, unless it is tied. @param {number} gpio */
  #settle(gpio) {
    const pin = this.#chip.rp2040.gpio[gpio];
    const high = this.#ties.get(gpio) ?? READS_HIGH.includes(pin.value);
    if (high !== Reflect.get(pin, "rawInputValue")) {
      pin.setInputValue(high);
    }
  }

  /** @param {(chip: Chip) => void} probe */
  #attach(probe) {
    this.#probes.push(probe);
    probe(this.#chip);
  }

  /** @param {string} topic @param {unknown[]} details */
  #tell(topic, ...details) {
    this.events.push([this.now, topic, ...details]);
  }
}

/** Gives the ring oscillator the jitter that seeds `random`. @param {number} seed */
function noise(seed) {
  let state = seed;
  return (/** @type {Chip} */ { rp2040 }) => {
    const oscillator = rp2040.peripherals[OSCILLATOR];
    const read = oscillator.readUint32.bind(oscillator);
    oscillator.readUint32 = (offset) => {
      state = Math.imul(state, 1664525) + 1013904223;
      return offset === RANDOM_BIT ? state >>> 31 : read(offset);
    };
  };
}

/**
 * It posts one word as it is reset, but cannot be started. The first core would wait for ever.
 * @param {RP2040} mcu
 */
function refuseSecondCore({ sio, peripherals }) {
  const power = peripherals[POWER_STATES];
  const setPower = power.writeUint32.bind(power);
  const [read, write] = [sio.readUint32.bind(sio), sio.writeUint32.bind(sio)];
  let posted = 0;
  power.writeUint32 = (offset, value) => {
    posted = 1;
    setPower(offset, value);
  };
  sio.readUint32 = (offset) => {
    if (offset === MAILBOX_STATUS) return MAILBOX_HAS_ROOM | posted;
    return offset === MAILBOX_READ ? (posted = 0) : read(offset);
  };
  sio.writeUint32 = (offset, value) => {
    if (offset === MAILBOX_WRITE) throw new Error("it has no second core for _thread");
    write(offset, value);
  };
}

/** @param {RP2040} mcu @returns {RP2040["logger"]} */
function quietLogger(mcu) {
  return {
    debug() {},
    warn() {},
    error() {},
    // rp2040js only logs SEV, but the SDK counts on it to end the next WFE.
    info(_part, message) {
      mcu.core.eventRegistered ||= message === "SEV";
    },
  };
}
