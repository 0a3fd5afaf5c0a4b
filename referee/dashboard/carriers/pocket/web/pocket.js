// Starts the pocket: one tab at a time, the newest whole build, and the last screen while it loads.
import { _ } from "./language.js"
import { root, say } from "./page.js"
import { wholePage } from "./regions.js"
import { show, start } from "./surface.js"
import { beforePlay, checkOffline, keepOffline, offline } from "./builds.js"
import { followDevice, spoken } from "./catalogues.js"
import { storageFacts } from "./facts.js"
import { kit } from "./kits.js"
import { bar, make, showStopped, splash, unsaved, wordUnsaved } from "./screens.js"

const base = new URL(".", location.href).href
const config = JSON.parse(document.querySelector("meta[name=pocket]").content)
const NAME = `food-court ${new URL(base).pathname}`
const refusals = () => ({
  behind: _("Another tab had just saved a move, so that tap was not counted. Look again."),
  full: _("This device’s storage is full, so that tap was not counted. Earlier moves are safe. Make room, and tap again."),
})
let worker, surface, lastFrame, keeping
let sending = Promise.resolve()

function stop(kind, why = "") {
  // The worker has the only copy of the games.
  if (unsaved.isConnected) return say(_("Download a backup now. Then reload this page, and restore it."))
  worker?.terminate()
  showStopped(kind, why, kind === "elsewhere" ? takeTheLock : () => location.reload())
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
  for (let tries = 0; tries < 15; tries++) {
    if (await getsTheLock()) return true
    await new Promise((resolve) => setTimeout(resolve, 100))
  }
  return false
}

function showLastScreen() {
  let last
  try {
    last = JSON.parse(localStorage.getItem(NAME))
  } catch {}
  const isFreshStart = !location.search && performance.getEntriesByType("navigation")[0]?.type === "navigate"
  if (last?.page === "table" && isFreshStart) history.pushState(null, "", `?${last.address}`)
  const isHere = last?.regions && (location.search.slice(1) === last.address || (!location.search && last.page === "home"))
  if (isHere) show({ ...last, address: location.search.slice(1), warning: "" })
  else root.prepend(splash)
}

function keepLastScreen() {
  if (!lastFrame) return
  const lasting = (html) => html
    .replace(/blob:[^"')]*/g, "assets/art/common/logo.svg")
    // Each start has to find that out afresh.
    .replace('class="offline-ready"', '$& style="visibility: hidden"')
  try {
    localStorage.setItem(NAME, JSON.stringify({ ...lastFrame, regions: { "": lasting(wholePage()) } }))
  } catch {}
}

function save(name, blob) {
  const link = make("a", { href: URL.createObjectURL(blob), download: name })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60000)
}

async function fetchKit(link) {
  say(_("Fetching the kit…"))
  const [pdf, words] = await kit(link.href, link.download)
  say(words)
  if (pdf) save(link.download, pdf)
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
  worker.postMessage({ facts: { ...(await storageFacts(mayAsk)), offline } })
  if (lastFrame?.page === "home") surface.refresh()
}

const teach = (catalogue) => worker.postMessage({ catalogue })

// In order, since a message may have to wait for its language.
function send(message) {
  sending = sending.then(async () => {
    const before = spoken
    await followDevice(teach, message.tap?.action === "language")
    worker.postMessage({ message: { ...message, language: spoken } })
    if (spoken === before) return
    wordUnsaved()
    checkOffline()
  })
}

async function begin() {
  await sending
  await beforePlay()
  await tellOfStorage(false)
  surface.connected(true)
  root.addEventListener("click", () => tellOfStorage(true), { once: true })
}

function hear({ data }) {
  if (data.progress) bar.value = data.progress
  if (data.stopped) stop(data.stopped, data.why)
  if (data.loaded) sending = followDevice(teach).then(() => void keepOffline(() => tellOfStorage(false)))
  if (data.ready) begin()
  if (data.cleared) checkOffline()
  if (data.isUnsaved === false) unsaved.remove()
  if (data.isUnsaved && !unsaved.isConnected) {
    wordUnsaved()
    root.prepend(unsaved)
  }
  if (data.frame) {
    if (data.frame.page === "home" && lastFrame && lastFrame.page !== "home") checkOffline()
    splash.remove()
    surface.receive((lastFrame = data.frame))
    if (data.refused) say(refusals()[data.refused])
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
      get down() {
        return _("The referee is still waking up. Tap again in a moment.")
      },
      send,
      upload: (tap, file) => worker.postMessage({ upload: { tap, file } }),
    }
  })
  if (!splash.isConnected) surface.connected(false, _("Waking up…"))
  if (!(await isOnlyTab())) return stop("elsewhere")
  worker = new Worker("assets/worker.js", { type: "module" })
  worker.onmessage = hear
  worker.onerror = (error) => stop("browser", error.message)
  worker.postMessage({ start: { ...config, base, touchPoints: navigator.maxTouchPoints } })
  // Not on leaving: WebKit would freeze the page in mid-transaction, and the next could never read.
  document.addEventListener("visibilitychange", () => document.hidden || worker.postMessage({ check: true }))
  addEventListener("beforeunload", (event) => unsaved.isConnected && event.preventDefault())
  addEventListener("pagehide", keepLastScreen)
  // A page that comes back from the browser's history has missed whatever was played meanwhile.
  addEventListener("pageshow", (event) => event.persisted && !unsaved.isConnected && location.reload())
}

if (window.able) main()
else document.getElementById("too-old").textContent = _("This browser is too old for Food Court. It needs Safari 16.4, Chrome 112 or Firefox 121, or anything newer.")
