// Sends taps and shows the frames that answer them, whatever carries those. It knows no rules.
import { isReading, readAloud, readsAloud } from "./aloud.js"
import { countDown } from "./clock.js"
import { stayAwake } from "./device.js"
import { keepingFocus, rewind } from "./focus.js"
import { _, languages, learnWords } from "./language.js"
import * as moments from "./moments.js"
import { pace } from "./pacing.js"
import { announce, fields, fillIn, link, root, say, stage, warn } from "./page.js"
import { addressNow, followHistory, remembered, remember } from "./place.js"
import { learn, redraw } from "./regions.js"
import { reportTaps } from "./taps.js"

// Nobody reads a new screen and taps it sooner than this.
const REACTION_MS = 350
// Drawing the wait for an answer any sooner would only hold that answer up.
const UNNOTICED_MS = 150

let carrier, frame, hasBegun, isUp, pending, awaited, replaced, editor, place

// A carrier has `send(message)`, `upload(tapId, file)` and `down`, what to say of a tap while it is.
// It calls `receive` with each frame, and `connected` as it comes and goes, and may `refresh`.
export function start(parent, connect) {
  parent.append(root)
  place ??= { address: addressNow(), dialog: remembered().dialog ?? [] }
  carrier ??= connect({ receive, connected, refresh: () => pending || ask() })
}

const newId = () => `${Date.now()}-${Math.random()}`

const send = (id, tap) => carrier.send({ id, tap, ...languages(), aloud: readsAloud(), ...place })

function ask(tap) {
  const id = tap?.id ?? (awaited = newId())
  if (isUp) send(id, tap)
}

function connected(up, words = "") {
  link.textContent = words
  if (up === isUp) return
  isUp = up
  if (!up) root.removeAttribute("data-ready")
  // A tap that was cut off is sent again under the same id, so it counts once.
  if (up) ask(pending?.isSent ? pending.tap : undefined)
}

// The editor's last letters go to the page that is being left, whatever else is on its way.
function sendTyping() {
  if (!isUp || !stage.querySelector("[name=typed]")?.value.includes("{")) return
  send("", { id: newId(), action: "type", args: [], fields: fields(), seen: frame.seen })
}

addEventListener("languagechange", () => pending || ask())
addEventListener("pagehide", sendTyping)
addEventListener("popstate", () => {
  sendTyping()
  place = { address: addressNow(), dialog: [] }
  ask()
})

// What is typed reaches the referee only with a tap, and a reload must not lose it.
stage.addEventListener("input", () => remember({ ...place, typed: fields() }))

function mark(name, isOn) {
  for (const each of [pending.element, root]) each.toggleAttribute(name, isOn)
}

function settle() {
  clearTimeout(pending.timer)
  for (const name of ["data-pending", "data-slow"]) mark(name, false)
  pending = null
}

// Someone else's move may have changed the screen under a finger that was already on its way.
const aimedAt = () => (replaced && performance.now() - replaced.at < REACTION_MS ? replaced.seen : frame.seen)

reportTaps({
  obstacle: () => (pending ? _("One moment: the last tap is still on its way.") : !isUp && carrier.down),
  async send(element, action, args, file) {
    const tap = { id: newId(), action, args, fields: fields(), seen: aimedAt() }
    pending = { tap, element, timer: setTimeout(mark, UNNOTICED_MS, "data-slow", true) }
    mark("data-pending", true)
    try {
      if (file) await carrier.upload(tap.id, file)
    } catch (error) {
      settle()
      return say(`${_("“{file}” was not sent.", { file: file.name })} ${error.message}`)
    }
    pending.isSent = true
    ask(tap)
  },
})

// It is no tap of the player's, so it never stands in the way of one.
function askForComputer() {
  if (!isUp || pending || awaited || place.dialog.length || moments.isPlaying() || isReading()) return false
  send("", { id: newId(), action: "computer", args: [], fields: {}, seen: frame.seen })
  return true
}

function receive(next) {
  learnWords(next)
  const answersTap = pending && next.answered === pending.tap.id
  if (answersTap) settle()
  // Until Back is answered, any other frame is of the page that was left.
  if (awaited && next.answered !== awaited && !(answersTap && next.address === addressNow())) return learn(next.regions)
  awaited = null
  if (!next.answered && frame && next.seen.revision !== frame.seen.revision) {
    replaced = { seen: aimedAt(), at: performance.now() }
  } else if (answersTap) replaced = null
  const typed = hasBegun ? null : remembered().typed
  hasBegun = true
  if (next.seen.number !== frame?.seen.number) rewind()
  show(next)
  moments.follow(next)
  pace(next, askForComputer)
  countDown(next, () => pending || ask())
  if (typed) fillIn(typed)
  if (answersTap) root.dataset.answered = next.answered
  root.toggleAttribute("data-ready", true)
  const moved = next.address !== place.address || String(next.dialog) !== String(place.dialog)
  place = { address: next.address, dialog: next.dialog }
  if (moved || (answersTap && stage.querySelector("input"))) remember(place)
  if (next.notice) say(next.notice)
  announce(next.announce)
  readAloud(next)
  stayAwake(["table", "post"].includes(next.page))
  if (next.page === "editions") editor ??= import("./editor.js")
  root.dispatchEvent(new CustomEvent("frame", { detail: next }))
  if (next.is_unfinished && !pending) ask()
}

export function show(next) {
  learn(next.regions)
  keepingFocus(() => {
    if (followHistory(frame, next)) {
      stage.replaceChildren()
      root.closest(".st-key-shell, html").scrollTo(0, 0)
    }
    redraw()
  })
  warn(next.warning)
  frame = next
}
