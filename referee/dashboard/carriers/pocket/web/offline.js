// The service worker: keeps one whole build, so that the pocket starts with no network.
// The build puts BUILD above this line, and bundle.js in place of the next.
// bundle.js

// One site may hold several pockets, each in a folder of its own.
const PREFIX = `food-court ${registration.scope} `
const CACHE = PREFIX + BUILD.id
const KITS = `${PREFIX}kits`
const at = (path) => new URL(path, registration.scope).href

async function isSound(response, digest) {
  if (!response?.ok) return false
  const sum = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer())
  return [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("") === digest
}

async function sound(path, digest) {
  for (const source of [
    () => caches.match(at(path)),
    () => fetch(at(path), { cache: "force-cache" }),
    () => fetch(at(path), { cache: "reload" }),
  ]) {
    const response = await source()
    // Copied, since a browser will not open a page from a response that was redirected.
    if (await isSound(response, digest)) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" }
      return new Response(await response.blob(), { headers })
    }
  }
  throw new Error(`${path} did not arrive whole.`)
}

// If any file fails, this build is not installed, and the one before carries on.
async function install() {
  const cache = await caches.open(CACHE)
  for (const [path, digest] of Object.entries(BUILD.files)) {
    const response = await sound(path, digest)
    if (path === BUILD.art) {
      const headers = { "Content-Type": "image/svg+xml" }
      const pictures = [...unbundled(await inflated(response.clone().body).arrayBuffer())]
      await Promise.all(pictures.map(([name, svg]) => cache.put(at(name), new Response(svg, { headers }))))
    }
    await cache.put(at(path), response)
  }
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
  const isKit = address.startsWith(at("kits/"))
  const kept = await caches.match(wanted, { cacheName: isKit ? KITS : CACHE })
  if (kept) return kept
  const response = await fetch(request)
  if (isKit && response.status === 200) {
    const cache = await caches.open(KITS)
    await cache.put(address, response.clone()).catch(() => {})
    for (const old of (await cache.keys()).slice(0, -6)) await cache.delete(old)
  }
  return response
}

addEventListener("install", (event) => event.waitUntil(install()))
addEventListener("activate", (event) => event.waitUntil(activate()))
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)))
// A page sends this only as it starts, so a new build never takes over in mid-game.
addEventListener("message", ({ data }) => data === "take over" && skipWaiting())
