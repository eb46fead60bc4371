// rp2040js has no flash chip to write to, so the boot ROM's routines for that are done here.

export const FLASH_SIZE = 2 * 1024 * 1024;

// Typical times of the Pico's W25Q16JV. The core does nothing else meanwhile.
const ERASE_NS_PER_BYTE = 45e6 / 4096;
const PROGRAM_NS_PER_BYTE = 0.4e6 / 256;
const FUNCTION_TABLE = 0x14;
const BKPT = 0xbe00;

/**
 * @param {import("rp2040js").RP2040} mcu
 * @param {(offset: number, count: number, nanos: number) => void} written
 */
export function writableFlash(mcu, written) {
  const { core, flash } = mcu;
  /** By their codes in the ROM's table. @type {Record<string, (...args: number[]) => void>} */
  const routines = {
    IF() {}, // these four only change the mode of the bus
    EX() {},
    FC() {},
    CX() {},
    RE(offset, count) {
      flash.fill(0xff, offset, offset + count);
      written(offset, count, count * ERASE_NS_PER_BYTE);
    },
    RP(offset, source, count) {
      for (let at = 0; at < count; at++) {
        flash[offset + at] &= mcu.readUint8(source + at); // programming only clears bits
      }
      written(offset, count, count * PROGRAM_NS_PER_BYTE);
    },
  };

  const rom = new Uint16Array(mcu.bootrom.buffer);
  const byAddress = new Map();
  for (let entry = rom[FUNCTION_TABLE / 2] / 2; rom[entry]; entry += 2) {
    const routine = routines[String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8)];
    if (routine) {
      const address = rom[entry + 1] & ~1;
      byAddress.set(address, routine);
      rom[address / 2] = BKPT;
    }
  }
  mcu.onBreak = () => {
    const routine = byAddress.get(core.PC - 2);
    if (!routine) {
      throw new Error(`the firmware crashed at 0x${core.PC.toString(16)}`);
    }
    routine(...core.registers.subarray(0, 3));
    core.PC = core.LR & ~1;
  };
}
