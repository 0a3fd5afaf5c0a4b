// Keeps a folder of Python's memory in IndexedDB. Each save is one transaction, of changed blocks.
const BLOCK = 4096
const STORES = ["blocks", "sizes", "saves"]
// SQLite's own scratch files mean nothing once a tap is over.
const SCRATCH = /\.sqlite-/

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve
    transaction.onabort = () => reject(transaction.error)
  })

// Saves are numbered along a line, which begins whenever an empty store is written to.
// Release 2 gave its line no name.
const markIn = (saves) =>
  Promise.all([saves.get("line"), saves.get("last")].map(result)).then(([line, last = 0]) => ({ line, last }))

export class Storage {
  // Whether memory holds what the store may not.
  isUnsaved = false

  constructor(name, onLost) {
    Object.assign(this, { name, onLost })
  }

  async open() {
    this.db?.close()
    const opening = indexedDB.open(this.name, 1)
    opening.onupgradeneeded = () => {
      for (const store of STORES) opening.result.createObjectStore(store)
    }
    const db = (this.db = await result(opening))
    db.onclose = db.onversionchange = () => {
      db.close()
      this.onLost()
    }
  }

  // Each file as it was last saved.
  async read() {
    const { files, mark } = await this.stored()
    this.mark = mark
    return files
  }

  async stored() {
    await this.open()
    const transaction = this.db.transaction(STORES)
    const [blocks, sizes, saves] = STORES.map((name) => transaction.objectStore(name))
    const asked = [blocks.getAllKeys(), blocks.getAll(), sizes.getAllKeys(), sizes.getAll()].map(result)
    const [mark, places, contents, paths, lengths] = await Promise.all([markIn(saves), ...asked])
    const files = new Map(paths.map((path, n) => [path, new Uint8Array(lengths[n])]))
    places.forEach(([path, block], n) => files.get(path).set(contents[n], block * BLOCK))
    return { files, mark }
  }

  // Makes the folder hold just these files, and notes each write to it from then on.
  lay(FS, folder, files) {
    Object.assign(this, { FS, folder })
    FS.mkdirTree(folder)
    for (const [path] of this.walk(folder)) FS.unlink(path)
    for (const [path, bytes] of files) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")))
      FS.writeFile(path, bytes, { canOwn: true })
    }
    this.known = this.look()
    this.written = new Map()
    if (this.isWatching) return
    this.isWatching = true
    const write = FS.write
    FS.write = (stream, buffer, offset, length, position, ...rest) => {
      const count = write(stream, buffer, offset, length, position, ...rest)
      const start = position ?? stream.position - count
      const blocks = this.written.get(stream.node) ?? new Set()
      for (let block = Math.floor(start / BLOCK); block * BLOCK < start + count; block++) blocks.add(block)
      this.written.set(stream.node, blocks)
      return count
    }
  }

  *walk(folder) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === "..") continue
      const path = `${folder}/${name}`
      const { node } = this.FS.lookupPath(path)
      if (this.FS.isDir(node.mode)) yield* this.walk(path)
      else yield [path, node]
    }
  }

  look() {
    const files = [...this.walk(this.folder)].filter(([path]) => !SCRATCH.test(path))
    return new Map(files.map(([path, node]) => [path, { node, size: node.usedBytes }]))
  }

  // Saves what has changed, or else sets `isUnsaved`. Only if the store is seen to hold the save
  // before, or a later one, may it refuse instead: it then gives the files to go back to.
  async keep({ isDoubted } = {}) {
    const wasUnsaved = this.isUnsaved
    const failure = (writing) => writing.then(() => null, (error) => error ?? new Error("Aborted"))
    if (!wasUnsaved && !(await failure(this.write(this.mark, this.known, isDoubted)))) return
    this.isUnsaved = true
    const { files, mark } = await this.stored().catch(() => ({}))
    // Games that another tab began in a cleared store are not ours to replace.
    if (!mark || (mark.last && this.mark.last && mark.line !== this.mark.line)) return
    const isBehind = mark.last > this.mark.last
    const error = isBehind || (await failure(this.write(mark)))
    const isFull = error?.name === "QuotaExceededError" && mark.last === this.mark.last
    if (error && (wasUnsaved || !(isBehind || isFull))) return
    this.isUnsaved = false
    if (!error) return
    this.mark = mark
    return { files, isBehind }
  }

  // All of it reaches the disk or none does, and only if the store is still at `mark`.
  // Unless it is known what the store holds, every file is written afresh.
  async write(mark, known, isDoubted) {
    const [was, now, written] = [known ?? new Map(), this.look(), this.written]
    this.written = new Map()
    const isResized = (path) => was.get(path)?.node !== now.get(path)?.node || was.get(path).size !== now.get(path).size
    const changed = [...new Set([...was.keys(), ...now.keys()])].filter(
      (path) => isResized(path) || written.has(now.get(path).node),
    )
    if (known && !changed.length && !isDoubted) return
    const transaction = this.db.transaction(STORES, "readwrite", { durability: "strict" })
    const [blocks, sizes, saves] = STORES.map((name) => transaction.objectStore(name))
    const next = changed.length ? { line: mark.last ? mark.line : Math.random(), last: this.mark.last + 1 } : mark
    const line = saves.get("line")
    saves.get("last").onsuccess = ({ target }) => {
      if (line.result !== mark.line || (target.result ?? 0) !== mark.last) return transaction.abort()
      if (next.line !== mark.line) saves.put(next.line, "line")
      if (next.last !== mark.last) saves.put(next.last, "last")
    }
    if (!known) for (const store of [blocks, sizes]) store.clear()
    try {
      for (const path of changed) {
        const { node, size } = now.get(path) ?? { size: 0 }
        const before = was.get(path)?.node === node ? was.get(path).size : 0
        const wanted = new Set(written.get(node))
        if (isResized(path)) {
          const first = Math.floor(Math.min(before, size) / BLOCK)
          blocks.delete(IDBKeyRange.bound([path, first], [path, Infinity]))
          for (let block = first; block * BLOCK < size; block++) wanted.add(block)
          node ? sizes.put(size, path) : sizes.delete(path)
        }
        for (const block of wanted) {
          const [start, end] = [block * BLOCK, Math.min(size, (block + 1) * BLOCK)]
          if (start < end) blocks.put(node.contents.slice(start, end), [path, block])
        }
      }
    } catch (error) {
      // Left alone, it would commit the half that was put.
      transaction.abort()
      throw error
    }
    await finished(transaction)
    Object.assign(this, { known: now, mark: next })
  }
}
