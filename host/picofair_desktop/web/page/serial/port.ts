// The serial port that the user chose. Once unplugged it stays shut: a board comes back as a new
// port, and Web Serial gives no serial number to tell that from another device's.

export class Port {
  ondata = (_data: Uint8Array) => {};
  onunplug = () => {};
  private reader?: ReadableStreamDefaultReader<Uint8Array>;
  private writer?: WritableStreamDefaultWriter<Uint8Array>;
  private closed = false;
  private reading?: Promise<void>;

  constructor(private readonly port: SerialPort) {}

  async open() {
    await this.port.open({ baudRate: 115200 });
    try {
      // MicroPython sends only while DTR is up, and `open` need not raise it.
      await this.port.setSignals({ dataTerminalReady: true });
    } catch (error) {
      await this.port.close();
      throw error;
    }
    this.writer = this.port.writable?.getWriter();
    this.reading = this.keepReading();
  }

  get isPluggedIn() {
    return Boolean(this.writer);
  }

  write(data: Uint8Array) {
    this.writer?.write(data).catch(() => {}); // a dead port is the reader's to notice
  }

  async close() {
    this.closed = true;
    await this.reader?.cancel().catch(() => {});
    await this.reading;
  }

  /** After an error such as an overrun, the port has a new stream. After an unplug, it has none. */
  private async keepReading() {
    for (let ended = false; !ended && !this.closed && this.port.readable; ) {
      this.reader = this.port.readable.getReader();
      ended = await this.read(this.reader);
      this.reader.releaseLock();
    }
    this.writer?.releaseLock();
    this.reader = this.writer = undefined;
    if (!this.closed) this.onunplug();
    await this.port.close().catch(() => {});
  }

  /** True if the stream ended, and false if it failed. */
  private async read(reader: ReadableStreamDefaultReader<Uint8Array>) {
    for (;;) {
      const result = await reader.read().catch(() => undefined);
      if (!result?.value) return Boolean(result);
      this.ondata(result.value);
    }
  }
}
