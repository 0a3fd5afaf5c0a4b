// Keeps a folder of Python's memory in IndexedDB. Each save is one transaction, of changed blocks.
const BLOCK = 4096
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

export class Storage {
  constructor(name) {
    this.name = name
  }

  async open() {
    const opening = indexedDB.open(this.name, 1)
    opening.onupgradeneeded = () => {
      for (const store of ["blocks", "sizes", "saves"]) opening.result.createObjectStore(store)
    }
    this.db?.close()
    this.db = await result(opening)
    this.db.onversionchange = () => this.db.close()
  }

  // Each file as it was last saved.
  async read() {
    await this.open()
    const transaction = this.db.transaction(["blocks", "sizes", "saves"])
    const [blocks, sizes, saves] = ["blocks", "sizes", "saves"].map((name) => transaction.objectStore(name))
    const asked = [blocks.getAllKeys(), blocks.getAll(), sizes.getAllKeys(), sizes.getAll(), saves.get("last")]
    const [places, contents, paths, lengths, save] = await Promise.all(asked.map(result))
    const files = new Map(paths.map((path, n) => [path, new Uint8Array(lengths[n])]))
    places.forEach(([path, block], n) => files.get(path).set(contents[n], block * BLOCK))
    this.save = save ?? 0
    return files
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

  // Resolves once all that has changed is on the disk. If it rejects, none of it is.
  keep() {
    const [was, now, written] = [this.known, this.look(), this.written]
    this.written = new Map()
    const isResized = (path) => was.get(path)?.node !== now.get(path)?.node || was.get(path).size !== now.get(path).size
    const changed = [...new Set([...was.keys(), ...now.keys()])].filter(
      (path) => isResized(path) || written.has(now.get(path).node),
    )
    if (!changed.length) return Promise.resolve()
    const transaction = this.db.transaction(["blocks", "sizes", "saves"], "readwrite", { durability: "strict" })
    const [blocks, sizes, saves] = ["blocks", "sizes", "saves"].map((name) => transaction.objectStore(name))
    // Each save names the one before, so a tab that has missed another's cannot add its own.
    const [last, save] = [this.save, ++this.save]
    let isBehind
    saves.get("last").onsuccess = ({ target }) => {
      isBehind = (target.result ?? 0) !== last
      isBehind ? transaction.abort() : saves.put(save, "last")
    }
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
    this.known = now
    return finished(transaction).catch((error) => {
      throw isBehind ? new DOMException("", "ConstraintError") : error
    })
  }
}
