// rp2040js steps PIO on the computer's clock. This steps each state machine on the chip's.

/** @param {import("rp2040js").Simulator} chip */
export function pacePio({ clock, rp2040 }) {
  for (const pio of rp2040.pio) {
    const wakers = pio.machines.map((machine) => {
      let running = false;
      const alarm = clock.createAlarm(() => {
        if (!machine.enabled || machine.waiting) {
          running = false;
          return;
        }
        const before = machine.cycles;
        machine.step();
        pio.checkChangedPins();
        const divisor = machine.clockDivInt + machine.clockDivFrac / 256;
        alarm.schedule(((machine.cycles - before) * divisor * 1e9) / rp2040.clkSys);
      });
      const wake = () => {
        if (!running && machine.enabled && !machine.waiting) {
          running = true;
          alarm.schedule(0);
        }
      };
      const checkWait = machine.checkWait.bind(machine);
      machine.checkWait = () => {
        checkWait();
        wake();
      };
      return wake;
    });

    const write = pio.writeUint32.bind(pio);
    pio.run = () => {};
    pio.writeUint32 = (offset, value) => {
      write(offset, value);
      pio.checkChangedPins();
      wakers.forEach((wake) => wake());
    };
  }
}
