// Starts the pocket: one tab at a time, the newest whole build, and the last screen while it loads.
import { root, say, show, start } from "./surface.js"
import { storageFacts } from "./facts.js"

const base = new URL(".", location.href).href
const config = JSON.parse(document.querySelector("meta[name=pocket]").content)
const NAME = `food-court ${new URL(base).pathname}`
const STOPPED = {
  browser: ["This browser cannot run Food Court", "It needs Safari 16.4, Chrome 112 or Firefox 121, or anything newer, with WebAssembly allowed."],
  storage: ["This browser will not save games", "It refuses Food Court any storage, as some do in a private window. Use an ordinary window, and allow this site to keep data."],
  download: ["Food Court did not finish loading", "The first visit needs the network. Check it, and try again."],
  elsewhere: ["Food Court is open in another tab", "Only one tab can keep score. Every move so far is saved.", "Use this tab"],
  fault: ["The referee has dropped its tray", "Every move that the screen showed is saved."],
}
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}
const logo = () => make("img", { src: "assets/art/common/logo.svg", alt: "" })
const bar = make("progress", { ariaLabel: "Loading" })
const splash = make("main", { className: "sorry stack splash" }, logo(), make("h1", {}, "Food Court"), bar,
  make("p", { className: "soft" }, "Setting out the tables. After this visit, it starts with no network."))
let worker, surface, lastFrame, keeping

function stop(kind, why = "") {
  const [title, text, label = "Try again"] = STOPPED[kind]
  worker?.terminate()
  const again = make("button", { className: "btn primary" }, label)
  again.onclick = () => (kind === "elsewhere" ? takeTheLock() : location.reload())
  const card = make("main", { className: "sorry card stack" }, logo(), make("h1", {}, title), make("p", {}, text), again,
    make("small", { className: "soft" }, why.slice(-200)))
  document.body.replaceChildren(make("div", { className: "fc" }, make("div", { className: "stage" }, card)))
}

function takeTheLock() {
  navigator.locks.request(NAME, { steal: true }, () => location.reload())
}

function getsTheLock() {
  return new Promise((resolve) => {
    let isHeld
    const hold = (lock) => (lock ? new Promise(() => resolve((isHeld = true))) : resolve(false))
    navigator.locks.request(NAME, { ifAvailable: true }, hold).catch((error) => {
      if (isHeld) stop("elsewhere")
      resolve(error.name === "SecurityError")
    })
  })
}

// A tab that has just been reloaded takes a moment to let go. This counts refusals and not time,
// since a slow device can take seconds to answer at all.
async function isOnlyTab() {
  if (!navigator.locks) return true
  for (let refusals = 0; refusals < 15; refusals++) {
    if (await getsTheLock()) return true
    await new Promise((resolve) => setTimeout(resolve, 100))
  }
  return false
}

async function givesWayToNewBuild() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null)
  if (!registration?.waiting || !navigator.serviceWorker.controller) return false
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload())
  registration.waiting.postMessage("take over")
  return true
}

async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" })
    registration.update().catch(() => {})
  } catch {}
}

function showLastScreen() {
  let last
  try {
    last = JSON.parse(localStorage.getItem(NAME))
  } catch {}
  const isFreshStart = !location.search && performance.getEntriesByType("navigation")[0]?.type === "navigate"
  if (last?.page === "table" && isFreshStart) history.pushState(null, "", `?${last.address}`)
  const isHere = last && (location.search.slice(1) === last.address || (!location.search && last.page === "home"))
  if (isHere) show({ ...last, address: location.search.slice(1), warning: "" })
  else root.prepend(splash)
}

function keepLastScreen() {
  if (!lastFrame) return
  const html = lastFrame.html.replace(/blob:[^"')]*/g, "assets/art/common/logo.svg")
  try {
    localStorage.setItem(NAME, JSON.stringify({ ...lastFrame, html }))
  } catch {}
}

function save(name, blob) {
  const link = make("a", { href: URL.createObjectURL(blob), download: name })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60000)
}

async function fetchKit(link) {
  say("Fetching the kit…")
  const blob = await fetch(link.href).then((response) => response.ok && response.blob()).catch(() => null)
  say(blob ? "" : "That kit could not be fetched. It needs the network the first time.")
  if (blob) save(link.download, blob)
}

root.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]")
  if (!link) return
  event.preventDefault()
  const path = link.getAttribute("href")
  if (path.startsWith("kits/")) fetchKit(link)
  else worker.postMessage({ download: path.replace("files/", "") })
})

// Some browsers grant lasting storage only after a tap.
async function tellOfStorage(mayAsk) {
  worker.postMessage({ facts: await storageFacts(mayAsk) })
  if (lastFrame?.page === "home") surface.refresh()
}

function hear({ data }) {
  if (data.progress) bar.value = data.progress
  if (data.stopped) stop(data.stopped, data.why)
  if (data.ready) {
    surface.connected(true)
    root.addEventListener("click", () => tellOfStorage(true), { once: true })
  }
  if (data.frame) {
    if (!lastFrame) keepForOffline()
    splash.remove()
    surface.receive((lastFrame = data.frame))
    clearTimeout(keeping)
    keeping = setTimeout(keepLastScreen, 200)
  }
  if (typeof data.file === "string") say(data.file)
  else if (data.file) {
    const [name, type, bytes] = data.file
    save(name, new Blob([bytes], { type }))
    surface.refresh()
  }
}

async function main() {
  if (!(window.WebAssembly && window.Worker && window.DecompressionStream)) return stop("browser")
  showLastScreen()
  start(document.body, (given) => {
    surface = given
    return {
      down: "The referee is still waking up. Tap again in a moment.",
      send: (message) => worker.postMessage({ message }),
      upload: (tap, file) => worker.postMessage({ upload: { tap, file } }),
    }
  })
  if (!splash.isConnected) surface.connected(false, "Waking up…")
  if (!(await isOnlyTab())) return stop("elsewhere")
  if (await givesWayToNewBuild()) return
  worker = new Worker("assets/worker.js", { type: "module" })
  worker.onmessage = hear
  worker.onerror = (error) => stop("browser", error.message)
  worker.postMessage({ start: { ...config, base } })
  tellOfStorage(false)
  addEventListener("pagehide", keepLastScreen)
  // A page that comes back from the browser's history has missed whatever was played meanwhile.
  addEventListener("pageshow", (event) => event.persisted && location.reload())
}

if (window.able) main()
