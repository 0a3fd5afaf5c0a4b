// Reads each new entry aloud, once someone turns that on. The frame's `aloud` holds no secret.
import { kept, keep } from "./device.js"
import { _ } from "./language.js"
import { say } from "./page.js"

const KEY = "food-court-aloud"
// Slower than any voice. Some browsers never say that they have finished.
const MS_A_LETTER = 120
const html = document.documentElement
const speech = window.speechSynthesis

let entry, doneBy, apologisedIn

html.dataset.aloud = kept(KEY) ?? "off"
export const readsAloud = () => html.dataset.aloud === "on"
export const isReading = () => performance.now() < doneBy && speech.speaking

// Any other voice would send the players' names to its maker.
function findVoice() {
  const tag = (voice) => voice.lang.replace("_", "-")
  const fits = (voice) => voice.localService && tag(voice).split("-")[0] === html.lang.split("-")[0]
  const voices = speech?.getVoices().filter(fits) ?? []
  const nearest = voices.filter((voice) => navigator.languages.includes(tag(voice)))
  const [found] = [...nearest.filter((voice) => voice.default), ...nearest, ...voices]
  html.toggleAttribute("data-voiceless", !found)
  return found
}
if (speech) speech.onvoiceschanged = findVoice

function speak(text) {
  const voice = findVoice()
  speech?.cancel()
  if (!voice) return false
  const utterance = new SpeechSynthesisUtterance(text.replace(/[\u2068\u2069]/g, ""))
  speech.speak(Object.assign(utterance, { voice, lang: voice.lang }))
  doneBy = performance.now() + MS_A_LETTER * text.length
  return true
}

// Safari speaks only once a tap has asked it to, so after a reload the voice returns with the first.
addEventListener("click", () => readsAloud() && speak(""), { capture: true, once: true })

export function switchAloud() {
  keep(KEY, (html.dataset.aloud = readsAloud() ? "off" : "on"))
  if (readsAloud()) speak(_("The referee clears its throat."))
  else speech?.cancel()
}

export function readAloud({ seen, aloud, dialog, language }) {
  const before = entry
  entry = `${seen.table} ${seen.number}`
  if (!readsAloud()) return
  // The menu says whether there is a voice, and the language may just have changed.
  if (!before || dialog.length) findVoice()
  if (!before || entry === before) return
  if (!aloud || document.hidden) return speech?.cancel()
  if (speak(aloud) || apologisedIn === language) return
  apologisedIn = language
  say(_("This device has no voice of its own for this language, so nothing is read aloud."))
}
