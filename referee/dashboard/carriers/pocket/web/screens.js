// What the pocket shows of its own, when Python cannot: loading, stopped, and games not saved.
const STOPPED = {
  browser: ["This browser cannot run Food Court", "It needs Safari 16.4, Chrome 112 or Firefox 121, or anything newer, with WebAssembly allowed."],
  storage: ["This browser will not save games", "It refuses Food Court any storage, as some do in a private window. Use an ordinary window, and allow this site to keep data."],
  download: ["Food Court did not finish loading", "It needs the network until it has a copy on this device. Check the network, and try again."],
  elsewhere: ["Food Court is open in another tab", "Only one tab can keep score.", "Use this tab"],
  fault: ["The referee has dropped its tray", "Every move that the screen showed is saved."],
}

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}

const logo = () => make("img", { src: "assets/art/common/logo.svg", alt: "" })
export const bar = make("progress", { ariaLabel: "Loading" })
export const splash = make("main", { className: "sorry stack splash" }, logo(), make("h1", {}, "Food Court"), bar,
  make("p", { className: "soft" }, "Setting out the tables."))

export const unsaved = make("div", { className: "unsaved" },
  make("p", {}, make("b", {}, "This browser is not saving your games."), " Closing this page may lose them."),
  make("a", { className: "btn", href: "files/backup", download: "" }, "Download a backup"))
unsaved.setAttribute("role", "alert")

export function showStopped(kind, why, onclick) {
  const [title, text, label = "Try again"] = STOPPED[kind]
  const card = make("main", { className: "sorry card stack" }, logo(), make("h1", {}, title), make("p", {}, text),
    make("button", { className: "btn primary", onclick }, label), make("small", { className: "soft" }, why.slice(-200)))
  document.body.replaceChildren(make("div", { className: "fc" }, make("div", { className: "stage" }, card)))
}
