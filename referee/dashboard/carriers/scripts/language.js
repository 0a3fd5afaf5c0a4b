// The device's language, and the scripts' own few words in it, which come with a frame.
import { kept, keep } from "./device.js"

const CHOSEN = "food-court-language"
const WORDS = "food-court-words"
const html = document.documentElement

let chosen = kept(CHOSEN) ?? ""
let words

export const languages = () => ({ language: chosen, locales: navigator.languages })

export const chooseLanguage = (code) => keep(CHOSEN, (chosen = code))

// As in Python, the English is written out in the call. It has no forms, only plain values.
export const _ = (english, values) => (words[english] ?? english).replace(/{(\w+)}/g, (field, name) => values[name])

function use(given) {
  words = given
  // The style sheet shows this.
  html.style.setProperty("--sending", JSON.stringify(_("Sending…")))
}

// Last time's serve until the first frame, which may never come.
try {
  use(JSON.parse(kept(WORDS)))
} catch {
  use({})
}

export function learnWords(frame) {
  if (frame.language && html.lang !== frame.language) html.lang = frame.language
  if (!frame.words) return
  use(frame.words)
  keep(WORDS, JSON.stringify(words))
}
