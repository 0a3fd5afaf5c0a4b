// The page's side of offline.js: whether a whole build is kept, and when a new one takes over.
import { spoken } from "./catalogues.js"

const CHANGEOVER_MS = 3000
const ANSWER_MS = 5000
const FIRST_COPY_MS = 5000
const workers = navigator.serviceWorker

// "ready", "fetching", "missing" or "unable". Only the service worker can say "ready".
export let offline = workers ? "fetching" : "unable"
let registration, silence, tell, settle
const settled = new Promise((resolve) => (settle = resolve))

// A build that has not yet loaded its files cannot count on them once another has taken over.
let mayReload = Boolean(workers?.controller)
workers?.addEventListener("controllerchange", () => mayReload && location.reload())

function learn(state) {
  clearTimeout(silence)
  if (state !== "fetching") settle()
  // The site may no longer have this build's files. Play goes on, and the next start is the new one's.
  if (state === "missing") registration?.waiting?.postMessage("take over")
  if (state === offline) return
  offline = state
  tell()
}

function ask() {
  const { active, waiting, installing } = registration
  if (!active) return learn(waiting || installing ? "fetching" : "missing")
  clearTimeout(silence)
  silence = setTimeout(learn, ANSWER_MS, "missing")
  // One that waits takes over by itself once the app is closed, so it must stay whole too.
  for (const worker of [active, waiting]) worker?.postMessage({ check: spoken })
}

// Has a lost copy fetched again, and looks for a new build.
export async function checkOffline() {
  if (!workers || !tell) return
  try {
    registration = await workers.register("offline.js", { updateViaCache: "none" })
  } catch (error) {
    registration = await workers.getRegistration().catch(() => null)
    if (!registration) return learn(error.name === "TypeError" ? "missing" : "unable")
  }
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting]) worker?.addEventListener("statechange", ask)
  }
  follow()
  registration.onupdatefound = follow
  ask()
  if (registration.active) registration.update().catch(() => {})
}

// For when this build has all its files in hand, so that it can start whatever a new one does.
export async function keepOffline(onChange) {
  tell = onChange
  if (!workers) return settle()
  workers.onmessage = ({ data, source }) => source.state === "installed" || learn(data.offline)
  addEventListener("online", checkOffline)
  document.addEventListener("visibilitychange", () => document.hidden || checkOffline())
  const waiting = (await workers.getRegistration().catch(() => null))?.waiting
  waiting?.postMessage("take over")
  setTimeout(() => (mayReload = false), waiting ? CHANGEOVER_MS : 0)
  checkOffline()
}

// A first visit's copy gets a little longer, since the network may be about to go.
export function beforePlay() {
  mayReload = false
  return Promise.race([settled, new Promise((resolve) => setTimeout(resolve, FIRST_COPY_MS))])
}
