// The buzzer, on the computer's speakers.

const LEVEL = 0.06; // square waves are loud

let voice: { audio: AudioContext; wave: OscillatorNode; gain: GainNode } | undefined;
let sounding = 0;

/** 0 hertz is silence. A browser allows no sound before a key or a click. */
export function sound(hertz: number) {
  if (hertz === sounding || navigator.userActivation?.hasBeenActive === false) return;
  voice ??= open();
  sounding = hertz;
  if (voice.audio.state === "suspended") voice.audio.resume();
  if (hertz) voice.wave.frequency.value = hertz;
  voice.gain.gain.value = hertz ? LEVEL : 0;
}

// iOS starts sound only while it handles a tap, and stops it whenever the page is left.
addEventListener("touchend", () => {
  voice ??= open();
  if (voice.audio.state !== "running") voice.audio.resume();
});

function open() {
  const audio = new AudioContext();
  const wave = new OscillatorNode(audio, { type: "square" });
  const gain = new GainNode(audio, { gain: 0 });
  wave.connect(gain).connect(audio.destination);
  wave.start();
  return { audio, wave, gain };
}
