// Getting the guest's attention: a screen reader's speech, a chime, a buzz and the tab's title.

import { all, make } from "./dom.js";
import { memory } from "./memory.js";

const SPEECH_KEPT_MS = 8000;
const CHIME_HZ = [659, 880];
const LATEST_CHIME_MS = 1000;

/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page make sound only once it has been touched.
addEventListener("click", () => {
  audio ??= memory.chime && "AudioContext" in window ? new AudioContext() : null;
  audio?.resume().catch(() => {});
});

/** @param {string} text */
export function speak(text) {
  if (!text.trim()) return;
  // While a dialog is open, all that is outside it is hidden from a screen reader.
  const line = all("dialog[open] [aria-live], #speech")[0].appendChild(make("p", {}, text));
  setTimeout(() => line.remove(), SPEECH_KEPT_MS);
}

export async function signalTheTurn() {
  if (!(memory.chime && audio)) return;
  navigator.vibrate?.(80);
  // An iPhone that has slept stops its sound, and may not start it again until the next tap.
  const due = Date.now();
  await audio.resume().catch(() => {});
  if (audio.state !== "running" || Date.now() - due > LATEST_CHIME_MS) return;
  for (const [number, frequency] of CHIME_HZ.entries()) {
    const at = audio.currentTime + number * 0.12;
    const [note, level] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    level.gain.setValueAtTime(0.12, at);
    level.gain.exponentialRampToValueAtTime(0.001, at + 0.5);
    note.connect(level).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.5);
  }
}

/** @type {WakeLockSentinel | null} */
let lock = null;

/** Only a page that came by HTTPS, through a tunnel, is allowed to. */
export async function keepTheScreenOn() {
  if (lock && !lock.released) return;
  lock = await navigator.wakeLock?.request().catch(() => null);
}
