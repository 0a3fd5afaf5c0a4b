// The parts of the page that stay: the stage that frames fill, and the lines that speak over it.
import { whetherItStaysAwake } from "./device.js"
import { _ } from "./language.js"
import { layer } from "./moments.js"

const make = (className, role, tag = "div") => {
  const element = Object.assign(document.createElement(tag), { className })
  if (role) element.setAttribute("role", role)
  return element
}
export const root = make("fc")
export const stage = make("stage")
export const link = make("link", "status")
export const chooser = Object.assign(make("", "", "input"), { type: "file", hidden: true })
const notice = make("notice", "alert")
const warning = make("warning", "alert")
const announcer = make("unseen", "status")
root.append(stage, layer, notice, warning, link, announcer, chooser)
root.dataset.answered = ""
whetherItStaysAwake((can) => root.classList.toggle("can-stay-awake", can))
root.classList.toggle("insecure", !window.isSecureContext)

let noticeTimer, warned

export function say(text) {
  clearTimeout(noticeTimer)
  notice.textContent = text
  if (text) noticeTimer = setTimeout(() => say(""), 5000 + 40 * text.length)
}
notice.onclick = () => say("")

export function announce(text) {
  if (announcer.textContent !== text) announcer.textContent = text
}

export function warn(text) {
  if (text === warned) return
  warned = text
  warning.replaceChildren()
  if (!text) return
  const close = Object.assign(make("btn", "", "button"), { textContent: _("OK") })
  close.onclick = () => warning.replaceChildren()
  warning.append(Object.assign(make("", "", "p"), { textContent: text }), close)
}

export const fields = () =>
  Object.fromEntries([...stage.querySelectorAll("input[name]")].map((i) => [i.name, i.value]))

export function fillIn(typed) {
  for (const input of stage.querySelectorAll("input[name]")) input.value = typed[input.name] ?? input.value
}
