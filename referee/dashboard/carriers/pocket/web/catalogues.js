// Fetches the language that the device asks for, and knows the one that the pocket really speaks.
import { inflated } from "./bundle.js"
import { kept, keep } from "./device.js"
import { _, chooseLanguage, languages, learnWords } from "./language.js"
import { say } from "./page.js"

const PATIENCE_MS = 15000
const base = new URL(".", location.href)
const LAST = `food-court ${base.pathname} language`
const built = { en: { words: {} }, ...JSON.parse(document.querySelector("meta[name=pocket]").content).languages }
const learnt = new Set(["en"])

export let spoken
let asked, choice

// As best_for does in Python.
function best(...locales) {
  const codes = locales.flatMap((each) => [each, each?.split("-")[0].toLowerCase()])
  return codes.find((code) => Object.keys(built).includes(code)) ?? "en"
}

const wanted = () => best(languages().language, ...languages().locales)
const useWordsOf = (language) => learnWords({ language, words: built[language].words })
useWordsOf(wanted())

// Some hosts answer for a missing file with a web page, which does not inflate.
async function fetched(path) {
  const copy = await window.caches?.match(path).catch(() => null)
  const response = copy ?? fetch(path, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) })
  const packed = await Promise.resolve(response).then((each) => each.blob()).catch(() => null)
  const text = packed && (await inflated(packed.stream()).text().catch(() => null))
  // offline.js takes it from here.
  if (text && !copy) await window.caches?.open(`food-court ${base} first visit`).then((cache) => cache.put(path, new Response(packed))).catch(() => {})
  return { text, isAnswered: Boolean(packed) }
}

// Gives why it could not, if it could not.
async function turnTo(code, teach) {
  if (!learnt.has(code)) {
    const { text, isAnswered } = await fetched(built[code].path)
    if (!text) return isAnswered ? "unsent" : "offline"
    teach([code, text])
    learnt.add(code)
  }
  keep(LAST, (spoken = code))
}

// For before each message. A language that could not be had is tried again only when it is tapped,
// or at the next start, so that it neither holds up play nor arrives in the middle of it.
export async function followDevice(teach, isTapped) {
  if (wanted() === asked && !isTapped) return
  const { name } = built[wanted()]
  const failure = await turnTo(wanted(), teach)
  if (failure && !spoken && (await turnTo(best(kept(LAST)), teach))) spoken = "en"
  if (failure && isTapped) chooseLanguage(choice)
  choice = languages().language
  asked = wanted()
  useWordsOf(spoken)
  if (failure === "offline") say(_("{name} is not on this device yet. It needs the network the first time.", { name }))
  if (failure === "unsent") say(_("The site did not send {name}. Close Food Court, open it again, and try once more.", { name }))
}
