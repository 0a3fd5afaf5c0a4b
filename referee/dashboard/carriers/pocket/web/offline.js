// The service worker: keeps one whole build, so that the pocket starts with no network.
// The build puts BUILD and bundle.js above this line.

// One site may hold several pockets, each in a folder of its own.
const PREFIX = `food-court ${registration.scope} `
const CACHE = PREFIX + BUILD.id
const KITS = `${PREFIX}kits`
const at = (path) => new URL(path, registration.scope).href

async function sound(path, digest) {
  for (const source of [
    () => caches.match(at(path)),
    () => fetch(at(path), { cache: "force-cache" }),
    () => fetch(at(path), { cache: "reload" }),
  ]) {
    const blob = await (await source())?.blob().catch(() => null)
    if (blob && (await sha256(blob)) === digest) return blob
  }
  throw new Error(`${path} did not arrive whole.`)
}

const isWhole = () =>
  caches.open(CACHE).then((cache) => cache.keys()).then((keys) => keys.length === BUILD.count, () => false)

// Nothing is kept until all has come: half a build would be mixed with whatever the site has now.
async function fill() {
  const files = new Map()
  for (const [path, digest] of Object.entries(BUILD.files)) files.set(path, await sound(path, digest))
  for (const [path, bytes] of unbundled(await inflated(files.get(BUILD.shell).stream()).arrayBuffer())) {
    files.set(path, bytes)
  }
  const cache = await caches.open(CACHE)
  const put = (path) => {
    const headers = { "Content-Type": BUILD.types[path.split(".").pop()] }
    return cache.put(at(path), new Response(files.get(path), { headers }))
  }
  try {
    await Promise.all([...files.keys()].filter((path) => path !== "index.html").map(put))
    await put("index.html")
  } catch (error) {
    await caches.delete(CACHE)
    throw error
  }
  await caches.delete(`${PREFIX}first visit`)
}

// The browser, or any other app on the same site, may empty the cache.
let filling
async function isWholeOnceRefilled(onGap) {
  if (await isWhole()) return true
  onGap?.()
  await (filling ??= fill().catch(() => {}).then(() => (filling = null)))
  return isWhole()
}

async function check(page) {
  const tell = (offline) => page.postMessage({ offline })
  tell((await isWholeOnceRefilled(() => tell("fetching"))) ? "ready" : "missing")
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE && name !== KITS) await caches.delete(name)
  }
  await clients.claim()
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "")
  const wanted = address === registration.scope ? at("index.html") : address
  return (await caches.match(wanted, { cacheName: CACHE }).catch(() => null)) ?? fetch(request)
}

// If any file fails, this build is not installed, and the one before carries on.
addEventListener("install", (event) => event.waitUntil(fill()))
addEventListener("activate", (event) => event.waitUntil(activate()))
addEventListener("fetch", (event) => {
  const { method, url } = event.request
  if (method === "GET" && !url.startsWith(at("kits/"))) event.respondWith(answer(event.request))
})
addEventListener("message", (event) => {
  if (event.data === "check") event.waitUntil(check(event.source))
  // Every release's page asks in these words.
  if (event.data === "take over") event.waitUntil(isWholeOnceRefilled().then((is) => void (is && skipWaiting())))
})
