// Runs the referee's Python. No frame leaves here until what its tap did is in storage.
import { inflated, unbundled } from "./bundle.js"
import { Storage } from "./storage.js"

const DATA = "/data"
const UPLOAD = "/tmp/upload"
const pictures = new Map()
let pyodide, storage, pocket, facts, upload

async function download({ files, base }) {
  const total = Object.values(files).reduce((sum, [, size]) => sum + size, 0)
  let done = 0
  async function one([path, size]) {
    const address = new URL(path, base).href
    const kept = await self.caches?.match(address).catch(() => null)
    if (kept) return inflated(kept.body)
    const response = await fetch(address)
    if (!response.ok) throw new TypeError(`${path} is missing.`)
    const counter = new TransformStream({
      transform(chunk, next) {
        postMessage({ progress: (done += chunk.length) / total })
        next.enqueue(chunk)
      },
    })
    const whole = await new Response(response.body.pipeThrough(counter)).blob()
    if (whole.size !== size) throw new TypeError(`${path} did not arrive whole.`)
    // offline.js takes it from here, so that a first visit fetches nothing twice.
    await self.caches?.open(`food-court ${base} first visit`).then((cache) => cache.put(address, new Response(whole))).catch(() => {})
    return inflated(whole.stream())
  }
  const each = Object.entries(files).map(async ([name, file]) => [name, await one(file)])
  return Object.fromEntries(await Promise.all(each))
}

const addressOf = async (response, type) => URL.createObjectURL(new Blob([await response.blob()], { type }))
const imported = async (response) => import(await addressOf(response, "text/javascript"))

// Pyodide fetches its code by name, and only logs a failure to compile it.
function serveWasm(wasm) {
  const [usual, instantiate] = [fetch, WebAssembly.instantiateStreaming]
  const headers = { "Content-Type": "application/wasm" }
  self.fetch = async (what, ...rest) =>
    String(what).endsWith("pyodide.asm.wasm") ? new Response(wasm.body, { headers }) : usual(what, ...rest)
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => instantiate(...args).catch(reject)
  })
}

async function start(config) {
  // Pyodide avoids a crash on iPads, which it knows by this. A worker is not told it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: config.touchPoints })
  storage = new Storage(`food-court ${new URL(config.base).pathname}`, () => {
    enqueue({ check: true })
    postMessage({ cleared: true })
  })
  const stored = storage.read().catch((error) => postMessage({ stopped: "storage", why: String(error) }))
  let parts
  try {
    parts = await download(config)
  } catch (error) {
    return postMessage({ stopped: "download", why: String(error) })
  }
  postMessage({ loaded: true })
  const [{ loadPyodide }, { default: createPyodideModule }, stdLibURL] = await Promise.all([
    imported(parts.loader),
    imported(parts.module),
    addressOf(parts.stdlib, "application/zip"),
  ])
  const app = parts.app.arrayBuffer()
  const options = { indexURL: config.base, lockFileContents: config.lock, createPyodideModule, stdLibURL }
  pyodide = await Promise.race([serveWasm(parts.wasm), loadPyodide(options)])
  URL.revokeObjectURL(stdLibURL)
  for (const [name, bytes] of unbundled(await app)) {
    pyodide.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""))
    pyodide.FS.writeFile(`/app/${name}`, bytes, { canOwn: true })
  }
  // Collecting garbage among modules that are here for good only slows the start.
  pyodide.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "/app"); sys.dont_write_bytecode = True`)
  const files = await stored
  if (!files) return
  open(files)
  pyodide.runPython("gc.freeze(); gc.enable()")
  postMessage({ ready: true })
}

function open(files) {
  pocket?.close()
  storage.lay(pyodide.FS, DATA, files)
  const build = pyodide.FS.readFile("/app/build.json", { encoding: "utf8" })
  pocket = pyodide.pyimport("referee.dashboard.carriers.pocket.app").Pocket(DATA, build)
  if (facts) pocket.know(facts)
}

// An edition's own pictures have no server to come from.
function withPictures(html) {
  return html.replace(/assets\/own\/(\w+)/g, (_, digest) => {
    if (!pictures.has(digest)) {
      const [type, bytes] = converted(pocket.picture(digest))
      pictures.set(digest, URL.createObjectURL(new Blob([bytes], { type })))
    }
    return pictures.get(digest)
  })
}

function converted(value) {
  const plain = value.toJs?.() ?? value
  value.destroy?.()
  return plain
}

// Gives why it could not be kept, if so, once Python has forgotten it too.
async function refusal(keeping) {
  const refused = await keeping
  postMessage({ isUnsaved: storage.isUnsaved })
  if (!refused) return
  open(refused.files)
  return refused.isBehind ? "behind" : "full"
}

async function answer(message) {
  const file = upload?.tap === message.id ? upload.file : null
  if (file) pyodide.FS.writeFile(UPLOAD, new Uint8Array(await file.arrayBuffer()), { canOwn: true })
  pocket.take(JSON.stringify(message), file?.name ?? "", file ? UPLOAD : "")
  if (file) pyodide.FS.unlink(UPLOAD)
  // The frame is drawn while the disk works. Drawing may itself make or upgrade the database.
  const keeping = storage.keep()
  let frame = JSON.parse(pocket.draw())
  const refused = await refusal(keeping)
  if (!refused && !storage.isUnsaved) await refusal(storage.keep())
  if (refused) {
    pocket.take(JSON.stringify({ ...message, tap: null }))
    frame = JSON.parse(pocket.draw())
  }
  for (const path in frame.regions) frame.regions[path] = withPictures(frame.regions[path])
  postMessage({ frame: { ...frame, moment: withPictures(frame.moment) }, refused })
}

async function handle(data) {
  if (data.start) await start(data.start)
  if (data.facts) pocket?.know((facts = JSON.stringify(data.facts)))
  if (data.catalogue) pocket?.learn(...data.catalogue)
  if (data.upload) upload = data.upload
  if (data.message) await answer(data.message)
  if (data.download) {
    postMessage({ file: converted(pocket.download(data.download)) })
    await refusal(storage.keep())
  }
  if (data.check && pocket) await refusal(storage.keep({ isDoubted: true }))
  if (data.memory) postMessage({ memory: pyodide._module.HEAP8.length })
}

// One at a time, so that no tap is taken while another is still being saved.
let queue = Promise.resolve()
function enqueue(data) {
  queue = queue.then(() => handle(data)).catch((error) => postMessage({ stopped: pocket ? "fault" : "browser", why: String(error) }))
}
onmessage = ({ data }) => enqueue(data)
