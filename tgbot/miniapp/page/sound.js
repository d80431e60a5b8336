// Short sounds, made on the spot.

/** Each note is its pitch in hertz, when it starts and how long it lasts, in milliseconds. @type {Record<string, number[][]>} */
const SOUNDS = {
  played: [
    [330, 0, 70],
    [220, 20, 60],
  ],
  drew: [[190, 0, 80]],
  took: [
    [260, 0, 90],
    [210, 90, 90],
    [165, 180, 140],
  ],
  skipped: [
    [392, 0, 80],
    [262, 90, 120],
  ],
  "called-uno": [
    [659, 0, 110],
    [988, 110, 220],
  ],
  caught: [
    [311, 0, 120],
    [233, 130, 240],
  ],
  "challenge-won": [
    [440, 0, 100],
    [587, 110, 200],
  ],
  "challenge-lost": [
    [440, 0, 100],
    [294, 110, 200],
  ],
  swapped: [
    [349, 0, 90],
    [466, 80, 90],
    [349, 160, 90],
  ],
  flipped: [
    [262, 0, 120],
    [523, 110, 120],
    [196, 240, 260],
  ],
  "knocked-out": [
    [247, 0, 160],
    [185, 170, 160],
    [123, 340, 380],
  ],
  dealt: [0, 1, 2, 3, 4, 5].map((n) => [240 + 18 * n, 60 * n, 45]),
  turn: [
    [587, 0, 110],
    [784, 100, 200],
  ],
  hurry: [
    [784, 0, 90],
    [784, 160, 90],
    [784, 320, 160],
  ],
  "time-up": [0, 1, 2, 3, 4, 5].map((n) => [n % 2 ? 784 : 1047, 260 * n, 240]),
  tick: [[880, 0, 35]],
  refused: [[147, 0, 130]],
  reaction: [[698, 0, 70]],
  won: [
    [523, 0, 140],
    [659, 130, 140],
    [784, 260, 140],
    [1047, 390, 380],
  ],
  ended: [
    [440, 0, 160],
    [349, 160, 300],
  ],
};
const MUTED = "muted";

/** @type {AudioContext | undefined} */
let audio;
let on = true;
try {
  on = !localStorage.getItem(MUTED);
} catch {
  // A browser may deny a framed page its storage.
}

export const isOn = () => on;

/** @param {boolean} wanted */
export function setOn(wanted) {
  on = wanted;
  try {
    localStorage.setItem(MUTED, on ? "" : "yes");
  } catch {
    // The choice then lasts until the page is closed.
  }
}

/** A browser allows sound only once the page has been touched. */
export function unlock() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {string} name */
export function play(name, delay = 0) {
  if (!on || audio?.state !== "running") return;
  for (const [frequency, start, length] of SOUNDS[name] ?? []) {
    const from = audio.currentTime + (delay + start) / 1000;
    const until = from + length / 1000;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, from).exponentialRampToValueAtTime(0.001, until);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}
