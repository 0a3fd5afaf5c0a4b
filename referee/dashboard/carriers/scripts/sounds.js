// Every sound is a few notes, made here. A device is silent until someone turns its sound on.
import { kept, keep } from "./device.js"

const KEY = "food-court-sound"
const html = document.documentElement

// Each note: its wave, its pitch at the start and at the end, when it starts, and how long it lasts.
const tune = (wave, gap, ...pitches) =>
  pitches.map((pitch, at) => [wave, pitch, pitch, at * gap, at + 1 < pitches.length ? gap * 1.4 : gap * 4])
const SOUNDS = {
  dice: [0.25, 0.31, 0.4, 0.46, 0.57].map((at, nth) => ["square", 900 - 90 * nth, 250, at, 0.03]),
  step: [["sine", 520, 300, 0, 0.07]],
  win: tune("triangle", 0.08, 523, 659, 784),
  lose: [["triangle", 330, 311, 0, 0.18], ["triangle", 262, 196, 0.18, 0.4]],
  splash: [0, 0.07, 0.13, 0.22].map((at, nth) => ["sine", 220 + 130 * nth, 900 + 200 * nth, at, 0.11]),
  bin: [["sine", 900, 200, 0, 0.35], ["square", 110, 45, 0.36, 0.25]],
  card: [["triangle", 300, 1200, 0, 0.1], ["sine", 880, 880, 0.12, 0.2]],
  coin: tune("square", 0.07, 988, 1319),
  steal: tune("triangle", 0.1, 196, 233, 262, 277),
  joker: tune("square", 0.06, 784, 622, 784, 622, 932),
  fanfare: tune("sawtooth", 0.14, 392, 392, 523, 659, 523, 784),
}
const LOUDNESS = { sine: 0.3, triangle: 0.3, square: 0.07, sawtooth: 0.1 }

html.dataset.sound = kept(KEY) ?? "off"

let audio
let playing = []

// Browsers start sound only from a tap, so after a reload it returns with the first one.
function wake() {
  if (html.dataset.sound !== "on") return
  audio ??= new (window.AudioContext ?? window.webkitAudioContext)()
  if (audio.state !== "running") audio.resume()
}
addEventListener("click", wake, true)

export function switchSound() {
  html.dataset.sound = html.dataset.sound === "on" ? "off" : "on"
  keep(KEY, html.dataset.sound)
  wake()
  play("coin")
}

export function play(name, delay = 0) {
  if (html.dataset.sound !== "on" || !audio) return
  for (const [type, from, to, at, lasts] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + delay + at
    const [note, volume] = [audio.createOscillator(), audio.createGain()]
    note.type = type
    note.frequency.setValueAtTime(from, start)
    note.frequency.exponentialRampToValueAtTime(to, start + lasts)
    volume.gain.setValueAtTime(LOUDNESS[type], start)
    volume.gain.exponentialRampToValueAtTime(0.002, start + lasts)
    note.connect(volume).connect(audio.destination)
    note.start(start)
    note.stop(start + lasts)
    note.onended = () => (playing = playing.filter((other) => other !== note))
    playing.push(note)
  }
}

export function hush() {
  for (const note of playing.splice(0)) note.disconnect()
}
