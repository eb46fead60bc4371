// The buses that displays, the buzzer and a game's own parts hang on. Every bit takes its time on the wire.

import { GPIOPinState } from "./rp2040js.js";

/** @typedef {import("rp2040js").Simulator} Chip */

const FUNCTION_PWM = 4;
const PWM_ENABLED = 1;
const I2C_TX_EMPTY = 1 << 4;
const [UART_BUSY, UART_TX_FULL, UART_TX_EMPTY] = [1 << 3, 1 << 5, 1 << 7]; // among its flags
const UART_TX_INTERRUPT = 1 << 5;
const [UART_QUEUE, UART_QUEUE_LOW] = [32, 4]; // bytes; the second is as MicroPython sets it
const WS2812_ONE_NS = 550; // a longer pulse is a 1
const WS2812_LATCH_NS = 280_000;

/** @param {number[]} bytes */
const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** @param {Chip} chip @param {(byte: number) => void} shifted */
export function paceSpi({ clock, rp2040 }, shifted) {
  for (const spi of rp2040.spi) {
    let byte = 0;
    const sent = clock.createAlarm(() => {
      shifted(byte);
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      sent.schedule((spi.dataBits * 1e9) / spi.clockFrequency);
    };
  }
}

/**
 * Returns a function to give each byte to. As `cs` rises, `latched` gets those since it fell.
 * @param {Chip} chip @param {number} cs @param {(data: string) => void} latched
 */
export function decodeSpi({ rp2040 }, cs, latched) {
  /** @type {number[]} */
  const bytes = [];
  rp2040.gpio[cs].addListener((state) => {
    if (state === GPIOPinState.High && bytes.length) {
      latched(hex(bytes));
    }
    bytes.length = 0;
  });
  return (/** @type {number} */ byte) => void bytes.push(byte);
}

/**
 * @param {Chip} chip
 * @param {Set<number>} present the addresses that answer
 * @param {(address: number, written: string, acknowledged: boolean) => void} ended
 */
export function paceI2c({ clock, rp2040 }, present, ended) {
  for (const i2c of rp2040.i2c) {
    /** @type {number[]} */
    const bytes = [];
    let address = 0;
    let acknowledged = false;

    /** @param {number} bits @param {() => void} then */
    const after = (bits, then) => {
      // The block adds eight cycles and its spike filter to the periods that it is given.
      const cycles = i2c.sclHighPeriod + i2c.sclLowPeriod + 8 + Reflect.get(i2c, "spikelen");
      clock.createAlarm(then).schedule((bits * cycles * 1e9) / rp2040.clkSys);
    };
    const answer = () => {
      acknowledged = present.has(address);
      if (!acknowledged) {
        // A refusal empties the queue. rp2040js doesn't flag that, and the SDK waits for the flag.
        Reflect.get(i2c, "setInterrupts").call(i2c, I2C_TX_EMPTY);
      }
      return acknowledged;
    };
    const end = () => ended(address, hex(bytes.splice(0)), acknowledged);

    i2c.onStart = (repeated) => {
      if (repeated) {
        end();
      }
      after(1, () => i2c.completeStart());
    };
    i2c.onConnect = (target) => {
      address = target;
      after(9, () => i2c.completeConnect(answer()));
    };
    i2c.onWriteByte = (byte) =>
      after(9, () => {
        if (answer()) {
          bytes.push(byte);
        }
        i2c.completeWrite(acknowledged);
      });
    i2c.onReadByte = () => after(9, () => i2c.completeRead(0));
    i2c.onStop = () =>
      after(1, () => {
        end();
        i2c.completeStop();
      });
  }
}

/**
 * Nothing is at the far end of a UART. rp2040js has no queue for what it sends, and so raises the
 * interrupt for an empty one again as soon as that is cleared, which leaves no time for anything else.
 * @param {Chip} chip
 */
export function paceUart({ clock, rp2040 }) {
  for (const uart of rp2040.uart) {
    const registers = /** @type {any} */ (uart);
    let queued = 0;
    const sendOne = () => sent.schedule(((registers.wordLength + 2) * 1e9) / uart.baudRate);
    const sent = clock.createAlarm(() => {
      if (--queued) sendOne();
      if (queued === UART_QUEUE_LOW) registers.interruptStatus |= UART_TX_INTERRUPT;
      uart.checkInterrupts();
    });
    uart.onByte = () => {
      if (queued < UART_QUEUE && ++queued === 1) sendOne();
    };
    uart.checkInterrupts = () =>
      rp2040.setInterrupt(uart.irq, !!(registers.interruptStatus & registers.interruptMask));
    const receiving = uart.flags & ~UART_TX_EMPTY;
    Object.defineProperty(uart, "flags", {
      get: () =>
        receiving | (queued ? UART_BUSY : UART_TX_EMPTY) | (queued < UART_QUEUE ? 0 : UART_TX_FULL),
    });
  }
}

/** @param {Chip} chip @param {number} gpio @param {(data: string) => void} latched */
export function decodeWs2812({ clock, rp2040 }, gpio, latched) {
  /** @type {number[]} */
  const bytes = [];
  let bits = 1; // with a 1 above those that have come
  let roseAt = 0;
  const quiet = clock.createAlarm(() => {
    if (bytes.length) {
      latched(hex(bytes.splice(0)));
    }
    bits = 1;
  });
  rp2040.gpio[gpio].addListener((state, before) => {
    if (state === GPIOPinState.High) {
      roseAt = clock.nanos;
      quiet.cancel();
    } else if (before === GPIOPinState.High) {
      bits = bits * 2 + Number(clock.nanos - roseAt > WS2812_ONE_NS);
      if (bits > 0xff) {
        bytes.push(bits & 0xff);
        bits = 1;
      }
      quiet.schedule(WS2812_LATCH_NS);
    }
  });
}

/** The pitch of the PWM on a pin, or 0. @param {Chip} chip @param {number} gpio */
export function pwmHertz({ rp2040 }, gpio) {
  const { csr, div, top, cc } = rp2040.pwm.channels[(gpio >> 1) & 7];
  const duty = gpio & 1 ? cc >>> 16 : cc & 0xffff;
  const sounds = rp2040.gpio[gpio].functionSelect === FUNCTION_PWM && csr & PWM_ENABLED && duty;
  return sounds ? Math.round((rp2040.clkSys * 16) / div / (top + 1)) : 0;
}
