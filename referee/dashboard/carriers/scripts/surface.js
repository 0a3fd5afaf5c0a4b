// Shows frames and reports taps, whatever carries them. It knows no rules.
import { morph } from "./morph.js"
import { addressNow, followHistory, remembered, remember } from "./place.js"
import { stayAwake, switchTheme, whetherItStaysAwake } from "./device.js"
import * as moments from "./moments.js"
import { pace } from "./pacing.js"
import { share } from "./share.js"
import { switchSound } from "./sounds.js"

const DOUBLE_TAP_MS = 400
const DOUBLE_TAP_PX = 24
// Nobody reads a new screen and taps it sooner than this.
const REACTION_MS = 350
// Drawing the wait for an answer any sooner would only hold that answer up.
const UNNOTICED_MS = 150

const make = (className, role, tag = "div") => {
  const element = Object.assign(document.createElement(tag), { className })
  if (role) element.setAttribute("role", role)
  return element
}
export const root = make("fc")
const stage = make("stage")
const notice = make("notice", "alert")
const warning = make("warning", "alert")
const link = make("link", "status")
const announcer = make("unseen", "status")
const chooser = Object.assign(make("", "", "input"), { type: "file", hidden: true })
root.append(stage, moments.layer, notice, warning, link, announcer, chooser)
root.dataset.answered = ""
whetherItStaysAwake((can) => root.classList.toggle("can-stay-awake", can))
root.classList.toggle("insecure", !window.isSecureContext)

let carrier, frame, hasBegun, isUp, pending, awaited, lastTap, replaced, noticeTimer, opener, editor
let place

// A carrier has `send(message)`, `upload(tapId, file)` and `down`, what to say of a tap while it is.
// It calls `receive` with each frame, and `connected` as it comes and goes, and may `refresh`.
export function start(parent, connect) {
  parent.append(root)
  place ??= { address: addressNow(), dialog: remembered().dialog ?? [] }
  carrier ??= connect({ receive, connected, refresh: () => pending || ask() })
}

export function say(text) {
  clearTimeout(noticeTimer)
  notice.textContent = text
  if (text) noticeTimer = setTimeout(() => say(""), 5000 + 40 * text.length)
}

const newId = () => `${Date.now()}-${Math.random()}`

function ask(tap) {
  const id = tap?.id ?? (awaited = newId())
  if (isUp) carrier.send({ id, tap, locale: navigator.language, ...place })
}

function connected(up, words = "") {
  link.textContent = words
  if (up === isUp) return
  isUp = up
  if (!up) root.removeAttribute("data-ready")
  // A tap that was cut off is sent again under the same id, so it counts once.
  if (up) ask(pending?.isSent ? pending.tap : undefined)
}

addEventListener("popstate", () => {
  place = { address: addressNow(), dialog: [] }
  ask()
})

function mark(name, isOn) {
  for (const each of [pending.element, root]) each.toggleAttribute(name, isOn)
}

function settle() {
  clearTimeout(pending.timer)
  for (const name of ["data-pending", "data-slow"]) mark(name, false)
  pending = null
}

const fields = () =>
  Object.fromEntries([...stage.querySelectorAll("input[name]")].map((i) => [i.name, i.value]))

async function send(element, { file, click } = {}) {
  const [action, ...args] = JSON.parse(element.dataset.tap)
  if (action === "theme") return switchTheme()
  if (action === "sound") return switchSound()
  if (action === "closer") return lookCloser(element.closest("[data-closer]"))
  if (action === "print") return print()
  if (action === "share") return share(stage.querySelector("svg.result"), args[0]).catch(() => say("This browser could not make the picture."))
  if (click?.isPointed && element.dataset.span) args.splice(-1, 1, stepAt(element, click.x))
  if (pending) return element.closest("[hidden]") || drop(element, "One moment: the last tap is still on its way.")
  if (!isUp) return say(carrier.down)
  if (element.dataset.upload && !file) return chooseFile(element)
  say("")
  lookCloser(null)
  lastTap = click ?? lastTap
  const tap = { id: newId(), action, args, fields: fields(), seen: aimedAt() }
  pending = { tap, element, timer: setTimeout(mark, UNNOTICED_MS, "data-slow", true) }
  mark("data-pending", true)
  try {
    if (file) await carrier.upload(tap.id, file)
  } catch (error) {
    settle()
    return say(`“${file.name}” was not sent. ${error.message}`)
  }
  pending.isSent = true
  ask(tap)
}

// A chart spans a game's entries from left to right.
function stepAt(chart, x) {
  const [first, last] = chart.dataset.span.split(" ").map(Number)
  const { left, width } = chart.getBoundingClientRect()
  return String(Math.round(first + (last - first) * Math.min(1, Math.max(0, (x - left) / width))))
}

// On a phone, one part of a board opens at a time, until the next tap.
function lookCloser(part) {
  const open = stage.querySelector("[data-closer][open]")
  open?.removeAttribute("open")
  if (part !== open) part?.setAttribute("open", "")
}

function chooseFile(element) {
  const most = Number(element.dataset.upload)
  chooser.value = ""
  chooser.onchange = () => {
    const [file] = chooser.files
    if (file?.size > most) say(`“${file.name}” is larger than ${most / 1e6} MB.`)
    else if (file) send(element, { file })
  }
  chooser.click()
}

// The answer often comes between the two halves of a double tap, with a new button in place.
// Selections, and buttons made to be tapped again and again, change nothing that matters.
function isDoubleTap(event, element) {
  if (!event.detail || !lastTap || event.timeStamp - lastTap.at > DOUBLE_TAP_MS) return false
  const isNear = Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP_PX
  return (isNear || element === lastTap.element) && !(lastTap.repeats && repeats(element))
}

const repeats = (element) => element.dataset.tap.startsWith('["pick"') || element.closest("[data-repeats]")

// No tap goes unanswered: one that is not sent shakes its button, and says why.
function drop(element, why) {
  say(why)
  element.animate({ translate: ["0", "-5px", "5px", "0"] }, 200)
}

// Someone else's move may have changed the screen under a finger that was already on its way.
const aimedAt = () => (replaced && performance.now() - replaced.at < REACTION_MS ? replaced.seen : frame.seen)

root.addEventListener("click", (event) => {
  const element = event.target.closest("[data-tap]")
  if (event.target === notice) say("")
  if (!element) return
  if (isDoubleTap(event, element)) return drop(element, "Two quick taps count as one. If you meant two, tap again.")
  const { x, y, timeStamp: at } = event
  send(element, { click: { x, y, at, element, repeats: repeats(element), isPointed: event.detail > 0 } })
})

// At a table, a finger leaves no focus on a button: taking it off again would lay the page out twice.
root.addEventListener("mousedown", (event) => {
  const isTyping = document.activeElement?.matches("input")
  if (!isTyping && event.target.closest(".table [data-tap]")) event.preventDefault()
})

root.addEventListener("keydown", (event) => {
  const { target, key } = event
  let element
  if (key === "Escape") element = stage.querySelector(".dialog .close")
  else if (key === "Enter" && target.matches("input")) element = nearestPrimary(target)
  else if ("Enter ".includes(key) && target.matches("[data-tap]:not(button)")) element = target
  if (event.repeat && (element || (key === "Enter" && target.matches("button")))) return event.preventDefault()
  if (!element) return
  event.preventDefault()
  send(element)
})

// What is typed reaches the referee only with a tap, and a reload must not lose it.
stage.addEventListener("input", () => remember({ ...place, typed: fields() }))

function nearestPrimary(element) {
  if (!element) return null
  return element.querySelector(".primary[data-tap]") ?? nearestPrimary(element.parentElement)
}

function keepFocus(before, dialogBefore) {
  const dialog = stage.querySelector(".dialog")
  if (dialog && !dialogBefore) opener = before
  if (dialog) return dialog.contains(document.activeElement) || dialog.focus()
  if (dialogBefore && opener?.isConnected) return opener.focus({ preventScroll: true })
  if (before && !before.isConnected) stage.querySelector(".now")?.focus({ preventScroll: true })
}

// A new question is read from its top. Asking each part where it is would lay the page out again.
const scrolled = new Set()
stage.addEventListener("scroll", ({ target }) => target.matches(".ask, .ruling") && scrolled.add(target), true)

function rewind() {
  for (const part of scrolled) part.scrollTop = 0
  scrolled.clear()
}

// It is no tap of the player's, so it never stands in the way of one.
function askForComputer() {
  if (!isUp || pending || awaited || place.dialog.length || moments.isPlaying()) return false
  const tap = { id: newId(), action: "computer", args: [], fields: {}, seen: frame.seen }
  carrier.send({ id: "", tap, locale: navigator.language, ...place })
  return true
}

function warn(text) {
  if (text === frame?.warning) return
  warning.replaceChildren()
  if (!text) return
  const close = Object.assign(make("btn", "", "button"), { textContent: "OK" })
  close.onclick = () => warning.replaceChildren()
  warning.append(Object.assign(make("", "", "p"), { textContent: text }), close)
}

function receive(next) {
  const answersTap = pending && next.answered === pending.tap.id
  if (answersTap) settle()
  // Until Back is answered, any other frame is of the page that was left.
  if (awaited && next.answered !== awaited && !(answersTap && next.address === addressNow())) return
  awaited = null
  if (!next.answered && frame && next.seen.revision !== frame.seen.revision) {
    replaced = { seen: aimedAt(), at: performance.now() }
  } else if (answersTap) replaced = null
  const typed = hasBegun ? {} : remembered().typed
  hasBegun = true
  if (next.seen.number !== frame?.seen.number) rewind()
  show(next)
  moments.follow(next)
  pace(next, askForComputer)
  for (const [name, text] of Object.entries(typed ?? {})) {
    for (const input of stage.querySelectorAll("input[name]")) if (input.name === name) input.value = text
  }
  root.toggleAttribute("data-ready", true)
  if (answersTap) root.dataset.answered = next.answered
  const moved = next.address !== place.address || String(next.dialog) !== String(place.dialog)
  place = { address: next.address, dialog: next.dialog }
  if (moved || (answersTap && stage.querySelector("input"))) remember(place)
  if (next.notice) say(next.notice)
  if (announcer.textContent !== next.announce) announcer.textContent = next.announce
  stayAwake(next.page === "table")
  if (next.page === "editions") editor ??= import("./editor.js")
  root.dispatchEvent(new CustomEvent("frame", { detail: next }))
  if (next.is_unfinished && !pending) ask()
}

export function show(next) {
  const focused = stage.contains(document.activeElement) ? document.activeElement : null
  const dialog = stage.querySelector(".dialog")
  if (followHistory(frame, next)) {
    stage.replaceChildren()
    root.closest(".st-key-shell, html").scrollTo(0, 0)
  }
  morph(stage, next.html)
  keepFocus(focused, dialog)
  warn(next.warning)
  frame = next
}
