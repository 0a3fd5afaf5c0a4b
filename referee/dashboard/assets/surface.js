// Shows the server's HTML and reports taps. It knows no rules.
import { morph } from "./morph.js"
import { Live } from "./live.js"

const DOUBLE_TAP_MS = 300
const DOUBLE_TAP_PX = 12
const RESEND_MS = 2000
const GIVE_UP_MS = 8000
const THEME_KEY = `stActiveTheme-${location.pathname}-v2`

const make = (className, role) => {
  const element = Object.assign(document.createElement("div"), { className })
  if (role) element.setAttribute("role", role)
  return element
}
const root = make("fc")
const stage = make("stage")
const notice = make("notice", "alert")
const link = make("link", "status")
const announcer = make("unseen", "status")
root.append(stage, notice, link, announcer)

let component, pending, lastTap, noticeTimer, shownPage, opener
const live = new Live(catchUp, (up) => (link.textContent = up ? "" : "Offline. Reconnecting…"))

function say(text) {
  clearTimeout(noticeTimer)
  notice.textContent = text
  if (text) noticeTimer = setTimeout(() => say(""), 5000 + 40 * text.length)
}

function online() {
  const state = document.querySelector("[data-test-connection-state]")?.dataset.testConnectionState
  return navigator.onLine && (!state || state === "CONNECTED")
}

// A redraw would cancel a tap on its way, and the tap's own answer is a redraw.
function catchUp() {
  if (!pending && online() && live.stamp > component.data.live?.[1]) {
    component.setTriggerValue("wake", live.stamp)
  }
}

function settle() {
  clearInterval(pending.timer)
  pending.element.removeAttribute("data-pending")
  root.removeAttribute("data-pending")
  pending = null
}

function send(element) {
  const [action, ...args] = JSON.parse(element.dataset.tap)
  if (action === "theme") return switchTheme()
  if (pending) return
  if (!online()) return say("You are offline, so that tap was not sent. Try again in a moment.")
  say("")
  const inputs = [...stage.querySelectorAll("input[name]")]
  const fields = Object.fromEntries(inputs.map((input) => [input.name, input.value]))
  const tap = { id: `${Date.now()}-${Math.random()}`, action, args, fields }
  tap.seen = component.data.seen
  const sent = Date.now()
  const timer = setInterval(() => {
    if (online() && Date.now() - sent < GIVE_UP_MS) return component.setTriggerValue("tap", tap)
    settle()
    say("No answer from the laptop: that tap may not have counted. Check the screen.")
  }, RESEND_MS)
  pending = { id: tap.id, element, timer }
  element.setAttribute("data-pending", "")
  root.setAttribute("data-pending", "")
  component.setTriggerValue("tap", tap)
  navigator.wakeLock && stayAwake()
}

// The answer often comes between the two halves of a double tap, with a new button in place.
function isDoubleTap(event, element) {
  if (!event.detail || !/^\["(play|roll)/.test(element.dataset.tap)) return false
  const near = lastTap && Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP_PX
  return near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS
}

root.addEventListener("click", (event) => {
  const element = event.target.closest("[data-tap]")
  if (event.target === notice) say("")
  if (!element || isDoubleTap(event, element)) return
  lastTap = event
  send(element)
})

root.addEventListener("keydown", (event) => {
  const { target, key } = event
  let element
  if (key === "Escape") element = stage.querySelector(".dialog .close")
  else if (key === "Enter" && target.matches("input")) element = nearestPrimary(target)
  else if ("Enter ".includes(key) && target.matches("[data-tap]:not(button)")) element = target
  if (!element) return
  event.preventDefault()
  send(element)
})

function nearestPrimary(element) {
  if (!element) return null
  return element.querySelector(".primary[data-tap]") ?? nearestPrimary(element.parentElement)
}

let wakeLock
async function stayAwake() {
  if (wakeLock?.released === false || !component.data.live) return
  wakeLock = await navigator.wakeLock.request("screen").catch(() => undefined)
}
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && navigator.wakeLock) stayAwake()
})

// Streamlit reads this key as it starts, which keeps its own widgets in step with ours.
const chosen = JSON.parse(localStorage.getItem(THEME_KEY) ?? '"System"')
const dark =
  chosen === "Dark" || (chosen !== "Light" && matchMedia("(prefers-color-scheme: dark)").matches)
function switchTheme() {
  localStorage.setItem(THEME_KEY, JSON.stringify(dark ? "Light" : "Dark"))
  location.reload()
}
document.documentElement.dataset.theme = dark ? "dark" : "light"
root.classList.toggle("can-stay-awake", Boolean(navigator.wakeLock))

function keepFocus(before, dialogBefore) {
  const dialog = stage.querySelector(".dialog")
  if (dialog && !dialogBefore) opener = before
  if (dialog) return dialog.contains(document.activeElement) || dialog.focus()
  if (dialogBefore && opener?.isConnected) return opener.focus({ preventScroll: true })
  if (before && !before.isConnected) stage.querySelector(".now")?.focus({ preventScroll: true })
}

function draw(next) {
  component = next
  const { data, parentElement } = next
  if (root.parentNode !== parentElement) parentElement.append(root)
  if (pending && data.answered === pending.id) settle()
  const focused = stage.contains(document.activeElement) ? document.activeElement : null
  const dialog = stage.querySelector(".dialog")
  if (data.page !== shownPage) {
    stage.replaceChildren()
    root.closest("section")?.scrollTo(0, 0)
    shownPage = data.page
  }
  morph(stage, data.html)
  keepFocus(focused, dialog)
  if (data.notice) say(data.notice)
  if (announcer.textContent !== data.announce) announcer.textContent = data.announce
  root.dataset.answered = data.answered ?? ""
  live.follow(data.live?.[0])
  catchUp()
}

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" })
styles.href = "/assets/style.css"
await new Promise((resolve) => {
  styles.onload = styles.onerror = resolve
  document.head.append(styles)
})
setInterval(() => component && catchUp(), 1000)
document.title = "Food Court"
for (const icon of document.querySelectorAll("link[rel*=icon]")) icon.href = "/assets/art/common/logo.svg"
window.foodCourt = draw
