// The service worker: keeps one whole build, so that the pocket starts with no network.
// The build puts BUILD and bundle.js above this line.

// One site may hold several pockets, each in a folder of its own.
const PREFIX = `food-court ${registration.scope} `
const CACHE = PREFIX + BUILD.id
const KITS = `${PREFIX}kits`
const at = (path) => new URL(path, registration.scope).href
const LANGUAGES = at("runtime/languages/")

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

const keptIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)
const isWhole = () =>
  keptIn(CACHE).then((kept) => kept.filter((url) => !url.startsWith(LANGUAGES)).length === BUILD.count, () => false)

// Those that this device has of any build, so that an update takes none away.
async function languagesKept() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX))
  const kept = (await Promise.all(names.map(keptIn))).flat()
  return Object.keys(BUILD.languages).filter((code) => kept.some((url) => url.startsWith(`${LANGUAGES}${code}/`)))
}

// English has no file.
const filesOf = (codes) => codes.map((code) => BUILD.languages[code]).filter(Boolean)

async function hasOnceFetched(codes) {
  try {
    const cache = await caches.open(CACHE)
    for (const [path, digest] of filesOf(codes)) {
      if (!(await cache.match(at(path)))) await cache.put(at(path), new Response(await sound(path, digest)))
    }
    return true
  } catch {
    return false
  }
}

// Nothing is kept until all has come: half a build would be mixed with whatever the site has now.
async function fill() {
  const files = new Map()
  const wanted = [...Object.entries(BUILD.files), ...filesOf(await languagesKept())]
  for (const [path, digest] of wanted) files.set(path, await sound(path, digest))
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

async function check(page, language) {
  const tell = (offline) => page.postMessage({ offline })
  const isReady = (await isWholeOnceRefilled(() => tell("fetching"))) && (await hasOnceFetched([language]))
  tell(isReady ? "ready" : "missing")
}

async function takeOver() {
  if ((await isWholeOnceRefilled()) && (await hasOnceFetched(await languagesKept()))) skipWaiting()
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
  // Earlier releases' pages name no language.
  if (event.data === "check" || event.data.check) event.waitUntil(check(event.source, event.data.check))
  // Every release's page asks in these words.
  if (event.data === "take over") event.waitUntil(takeOver())
})
