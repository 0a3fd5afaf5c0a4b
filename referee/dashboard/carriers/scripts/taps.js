// Turns fingers and keys into taps. Those that need no referee are dealt with here.
import { switchAloud } from "./aloud.js"
import { switchTheme } from "./device.js"
import { _, chooseLanguage } from "./language.js"
import { chooser, root, say, stage } from "./page.js"
import { share } from "./share.js"
import { switchSound } from "./sounds.js"

const DOUBLE_TAP_MS = 400
const DOUBLE_TAP_PX = 24

let lastTap, referee

// `obstacle()` says why no tap can be sent just now, and `send(element, action, args, file)` sends one.
export const reportTaps = (to) => (referee = to)

function tap(element, { file, click } = {}) {
  const [action, ...args] = JSON.parse(element.dataset.tap)
  if (action === "theme") return switchTheme()
  if (action === "sound") return switchSound()
  if (action === "closer") return lookCloser(element.closest("[data-closer]"))
  if (action === "print") return print()
  if (action === "share") return share(stage.querySelector("svg.result"), args[0]).catch(() => say(_("This browser could not make the picture.")))
  if (click?.isPointed && element.dataset.span) args.splice(-1, 1, stepAt(element, click.x))
  if (referee.obstacle()) return element.closest("[hidden]") || drop(element, referee.obstacle())
  if (element.dataset.upload && !file) return chooseFile(element)
  // These belong to the device too, but the referee has to hear of them.
  if (action === "language") chooseLanguage(args[0])
  if (action === "aloud") switchAloud()
  say("")
  lookCloser(null)
  lastTap = click ?? lastTap
  referee.send(element, action, args, file)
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
    if (file?.size > most) say(_("“{file}” is larger than {size} MB.", { file: file.name, size: most / 1e6 }))
    else if (file) tap(element, { file })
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

root.addEventListener("click", (event) => {
  const element = event.target.closest("[data-tap]")
  if (!element) return
  if (isDoubleTap(event, element)) return drop(element, _("Two quick taps count as one. If you meant two, tap again."))
  const { x, y, timeStamp: at } = event
  tap(element, { click: { x, y, at, element, repeats: repeats(element), isPointed: event.detail > 0 } })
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
  tap(element)
})

function nearestPrimary(element) {
  if (!element) return null
  return element.querySelector(".primary[data-tap]") ?? nearestPrimary(element.parentElement)
}
