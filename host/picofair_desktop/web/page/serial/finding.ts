// From a click to an open port, or else to advice that names what is in the way.

import { contents } from "../contents";
import { make } from "../dom";
import { t } from "../language";
import { button, dismiss, inquire, paragraph, row } from "./dialog";
import { Port } from "./port";

type Advice = [title: string, ...body: (Node | string)[]];

const PICO: SerialPortFilter = { usbVendorId: 0x2e8a };
// A browser that may not show its list says that none was chosen, but sooner than a person could.
const QUICKEST_MS = 250;
const BLOCKED = t(
  "At school, ask the person who looks after the computers to allow serial ports for this page. In Chrome and Edge the policy is SerialAskForUrls. In Firefox, DefaultSerialGuardSetting must be 3. On your own computer, allow serial ports in the site's settings.",
);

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
        navigator.serial ? button(t("Look again"), () => answer(true), "main") : "",
        button(t("Close"), dismiss),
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
      t(
        "Download MicroPython for your board, from micropython.org. The board's name is printed on it. A Pico W has a silver box near one end.",
      ),
      row(...links),
    ],
    [t("Unplug the Pico. Hold down its white BOOTSEL button, plug it in, and let go.")],
    [
      t(
        "A drive called RPI-RP2 or RP2350 appears. Drag the file onto it, and the drive goes away.",
      ),
    ],
  ];
  return [
    make("ol", {}, ...steps.map((step) => make("li", {}, ...step))),
    make(
      "p",
      { className: "aside" },
      t(
        "The file for another board may delete the files on yours. If your board has CircuitPython, its files will be deleted. Copy them to the computer first.",
      ),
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
    return [t("This browser is set to block serial ports"), BLOCKED];
  }
  try {
    await port.open();
    return port;
  } catch {
    return [
      t("The board’s port will not open"),
      t("Close Thonny, or any other program or tab that uses it."),
      ...(/X11; (?!CrOS)/.test(navigator.userAgent)
        ? [t("On Linux, you must also be in the port’s group, which is usually dialout.")]
        : []),
    ];
  }
}

function withoutSerial(): Advice {
  if (isSecureContext) {
    return [
      t("This browser cannot reach a board"),
      t(
        "Open this page on a computer or a Chromebook, in Chrome, Edge, or Firefox 151 or later. Safari, iPhones and iPads cannot reach a board.",
      ),
      t("At school, Firefox needs its DefaultSerialGuardSetting policy to be 3."),
      t("Or download your file, and use: picofair flash --game FILE.py"),
    ];
  }
  if (top !== self) return inFrame();
  return [
    t("A page at an http address cannot reach a board"),
    t("Open it at an https address, or save it and open the file."),
  ];
}

function inFrame(): Advice {
  const link = make(
    "a",
    { href: location.href, target: "_blank" },
    t("Open it in a tab of its own"),
  );
  return [
    t("This page is inside another site’s frame"),
    t(
      "That site does not let it reach a board. Download your files first, because a new tab may not have them.",
    ),
    paragraph(link),
  ];
}

async function withoutBoard(): Promise<Advice> {
  return [
    t("No board was chosen"),
    make("h3", {}, t("Is it plugged in?")),
    t(
      "Some cables only charge. If the list was empty, try another. On a phone or a tablet the list may have only Bluetooth devices: use a computer.",
    ),
    make("h3", {}, t("Is it a new Pico?")),
    t("It is not in the list until it has MicroPython. You do this just once:"),
    ...(await bootselSteps()),
  ];
}
