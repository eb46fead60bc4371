// From a click to an open port, or else to advice that names what is in the way.

import { contents } from "../contents";
import { make } from "../dom";
import { button, dismiss, inquire, paragraph, row } from "./dialog";
import { Port } from "./port";

type Advice = [title: string, ...body: (Node | string)[]];

const PICO: SerialPortFilter = { usbVendorId: 0x2e8a };
// A browser that may not show its list says that none was chosen, but sooner than a person could.
const QUICKEST_MS = 250;
const BLOCKED =
  "At school, ask whoever looks after the computers to allow serial ports for this page. In " +
  "Chrome and Edge the policy is SerialAskForUrls. In Firefox, DefaultSerialGuardSetting must " +
  "be 3. On your own computer, allow serial ports in the site's settings.";

/** Undefined if the user gives up. */
export async function findPort(): Promise<Port | undefined> {
  for (;;) {
    const found = await attempt();
    if (found instanceof Port) {
      dismiss();
      return found;
    }
    const [title, ...body] = found;
    const again = await inquire<boolean>(title, (answer) => [
      ...body.map((part) => (typeof part === "string" ? paragraph(part) : part)),
      row(
        navigator.serial ? button("Look again", () => answer(true), "main") : "",
        button("Close", dismiss),
      ),
    ]);
    if (!again) return undefined;
  }
}

/** How to give a Pico the official MicroPython. */
export async function bootselSteps(): Promise<Node[]> {
  const links = (await contents).micropython.images.map(({ board, address: href }) =>
    make("a", { href, target: "_blank", rel: "noreferrer", className: "button" }, board),
  );
  const steps = [
    [
      "Download MicroPython for your board, from micropython.org. Its name is printed on it, " +
        "and a W has a silver box near one end.",
      row(...links),
    ],
    ["Unplug the Pico. Hold down its white BOOTSEL button, plug it in, and let go."],
    ["A drive called RPI-RP2 or RP2350 appears. Drag the file onto it, and the drive goes away."],
  ];
  return [
    make("ol", {}, ...steps.map((step) => make("li", {}, ...step))),
    make(
      "p",
      { className: "aside" },
      "The file for another board may erase what is on yours. If yours has CircuitPython, any " +
        "of them will: copy your files off first.",
    ),
  ];
}

async function attempt(): Promise<Port | Advice> {
  if (!navigator.serial) return withoutSerial();
  const asked = performance.now();
  let port: Port;
  try {
    port = new Port(await navigator.serial.requestPort({ filters: [PICO] }));
  } catch (error) {
    const noneChosen = (error as Error).name === "NotFoundError";
    if (noneChosen && performance.now() - asked > QUICKEST_MS) return await withoutBoard();
    if (!noneChosen && top !== self) return inFrame();
    return ["This browser is set to block serial ports", BLOCKED];
  }
  try {
    await port.open();
    return port;
  } catch {
    return [
      "The board’s port will not open",
      "Close Thonny, or any other program or tab that uses it.",
      ...(/X11; (?!CrOS)/.test(navigator.userAgent)
        ? ["On Linux, you must also be in the port’s group, which is usually dialout."]
        : []),
    ];
  }
}

function withoutSerial(): Advice {
  if (isSecureContext) {
    return [
      "This browser cannot reach a board",
      "Open this page on a computer or a Chromebook, in Chrome, Edge, or Firefox 151 or later. " +
        "Safari, iPhones and iPads cannot reach a board.",
      "A school’s Firefox can only if its DefaultSerialGuardSetting policy is 3.",
      "Or download your file, and use: picofair flash --game FILE.py",
    ];
  }
  if (top !== self) return inFrame();
  return [
    "A page at an http address cannot reach a board",
    "Open it at an https address, or save it and open the file.",
  ];
}

function inFrame(): Advice {
  const link = make("a", { href: location.href, target: "_blank" }, "Open it in a tab of its own");
  return [
    "This page is inside another site’s frame",
    paragraph(
      "That site does not let it reach a board. ",
      link,
      ". Download your files first, as that tab may not have them.",
    ),
  ];
}

async function withoutBoard(): Promise<Advice> {
  return [
    "No board was chosen",
    make("h3", {}, "Is it plugged in?"),
    "Some cables only charge. If the list was empty, try another. On a phone or a tablet the list " +
      "may have only Bluetooth devices: use a computer.",
    make("h3", {}, "Is it a new Pico?"),
    "It is not in the list until it has MicroPython. You do this just once:",
    ...(await bootselSteps()),
  ];
}
