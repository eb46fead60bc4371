// For a script that uses `machine`: the Pico's own LED, and an offer to wire the parts to suit it.

import { byId, make } from "../dom";
import { t } from "../language";
import type { Hardware, WiringOffer } from "../types/emulator";
import type { Emulator } from "./emulator";

const light = make("i", {});
const led = make("span", { className: "led", role: "img" }, light, t("The Pico's LED"));
const advice = make("span", { role: "status" });
const accept = make("button", {}, t("Wire it for my program"));
const undo = make("button", { className: "quiet" }, t("Use the usual wiring"));
const bar = make("div", { id: "hardware", hidden: true }, led, advice, accept, undo);
byId("caption").after(bar);

export function showHardware(hardware: Hardware | null, emulator: Emulator) {
  bar.hidden = !hardware;
  if (!hardware) return;
  const text = hardware.advice?.text ?? "";
  const offer = hardware.advice?.offer;
  light.style.setProperty("--lit", `${Math.sqrt(hardware.led / 100) * 100}%`);
  led.ariaLabel = hardware.led ? t("The Pico's LED is on") : t("The Pico's LED is off");
  if (advice.textContent !== text) advice.textContent = text;
  accept.hidden = !offer;
  accept.title = offer ? [offer.panel, ...offer.wiring].join(" ") : "";
  accept.onclick = () => rewire(emulator, offer ?? null);
  undo.hidden = !emulator.wiring;
  undo.onclick = () => rewire(emulator, null);
}

/** Start again with this wiring, or else the usual. The editor's Run also clears its last error. */
function rewire(emulator: Emulator, wiring: WiringOffer | null) {
  emulator.wiring = wiring;
  if (document.body.dataset.mode === "write") byId("run").click();
  else emulator.playAgain();
}
