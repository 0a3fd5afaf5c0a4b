// What the pocket shows of its own, when Python cannot: loading, stopped, and games not saved.
import "./catalogues.js"
import { _ } from "./language.js"

const stopped = () => ({
  browser: [_("This browser cannot run Food Court"), _("It needs Safari 16.4, Chrome 112 or Firefox 121, or anything newer, with WebAssembly allowed.")],
  storage: [_("This browser will not save games"), _("It refuses Food Court any storage, as some do in a private window. Use an ordinary window, and allow this site to keep data.")],
  download: [_("Food Court did not finish loading"), _("It needs the network until it has a copy on this device. Check the network, and try again.")],
  elsewhere: [_("Food Court is open in another tab"), _("Only one tab can keep score."), _("Use this tab")],
  fault: [_("The referee has dropped its tray"), _("Every move that the screen showed is saved.")],
})

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}

const logo = () => make("img", { src: "assets/art/common/logo.svg", alt: "" })
export const bar = make("progress", { ariaLabel: _("Loading") })
export const splash = make("main", { className: "sorry stack splash" }, logo(), make("h1", {}, "Food Court"), bar,
  make("p", { className: "soft" }, _("Setting out the tables.")))

export const unsaved = make("div", { className: "unsaved" })
unsaved.setAttribute("role", "alert")

export function wordUnsaved() {
  unsaved.replaceChildren(
    make("p", {}, make("b", {}, _("This browser is not saving your games.")), " ", _("Closing this page may lose them.")),
    make("a", { className: "btn", href: "files/backup", download: "" }, _("Download a backup")))
}

export function showStopped(kind, why, onclick) {
  const [title, text, label = _("Try again")] = stopped()[kind]
  const card = make("main", { className: "sorry card stack" }, logo(), make("h1", {}, title), make("p", {}, text),
    make("button", { className: "btn primary", onclick }, label), make("small", { className: "soft" }, why.slice(-200)))
  document.body.replaceChildren(make("div", { className: "fc" }, make("div", { className: "stage" }, card)))
}
