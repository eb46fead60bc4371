// A serial port that is opened again whenever its board comes back.

const RETRY_MS = 300;

export class Port {
  ondata = (_data: Uint8Array) => {};
  onunplug = () => {};
  private reader?: ReadableStreamDefaultReader<Uint8Array>;
  private writer?: WritableStreamDefaultWriter<Uint8Array>;
  private closed = false;
  private reading?: Promise<void>;

  constructor(private port: SerialPort) {}

  /** Throws if the port cannot be opened this first time. */
  async open() {
    await this.port.open({ baudRate: 115200 });
    navigator.serial.addEventListener("connect", this.adopt);
    this.reading = this.keepReading();
  }

  get isPluggedIn() {
    return Boolean(this.reader);
  }

  write(data: Uint8Array) {
    this.writer?.write(data).catch(() => {}); // a dead port is the reader's to notice
  }

  async close() {
    this.closed = true;
    navigator.serial.removeEventListener("connect", this.adopt);
    await this.reader?.cancel().catch(() => {});
    await this.reading;
  }

  /** A replugged board comes back as another port. */
  private adopt = ({ target }: Event) => {
    if (!this.reader) this.port = target as SerialPort;
  };

  private async keepReading() {
    while (!this.closed) {
      const port = this.port;
      try {
        if (!port.readable) await port.open({ baudRate: 115200 });
        await this.read(port);
      } catch {
        // It has gone, or is not back yet.
      }
      this.reader?.releaseLock();
      this.writer?.releaseLock();
      if (this.reader && !this.closed) this.onunplug();
      this.reader = this.writer = undefined;
      await port.close().catch(() => {});
      if (!this.closed) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }

  private async read({ readable, writable }: SerialPort) {
    this.reader = readable?.getReader();
    this.writer = writable?.getWriter();
    while (this.reader && !this.closed) {
      const { value } = await this.reader.read();
      if (!value) return;
      this.ondata(value);
    }
  }
}
