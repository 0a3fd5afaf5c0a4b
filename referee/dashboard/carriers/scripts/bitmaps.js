// A picture whose address ends in #small is drawn once, and then shown as a bitmap.
// As an SVG it would be laid out and drawn again whenever anything near it changed.
const SMALL = /assets\/art\/[\w/-]+\.svg#small/g
const PIXELS = 224
const bitmaps = new Map()
let queue = Promise.resolve()

// `whenReady` is called once those that were still missing have been made.
export function withBitmaps(html, whenReady) {
  let isMissing
  const shown = html.replace(SMALL, (address) => {
    if (!bitmaps.has(address)) {
      const bitmap = { image: Object.assign(new Image(), { src: address }) }
      bitmaps.set(address, bitmap)
      // If it cannot be made, the SVG stays.
      const painted = new Promise((done) => setTimeout(done, 100))
      queue = queue.then(() => make(bitmap, painted)).catch(() => (bitmap.address = address))
    }
    isMissing ||= !bitmaps.get(address).address
    return bitmaps.get(address).address ?? address
  })
  if (isMissing) queue.then(whenReady)
  return shown
}

async function make(bitmap, painted) {
  await bitmap.image.decode()
  // Not before the frame that brought it has been painted.
  await painted
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS })
  canvas.getContext("2d").drawImage(bitmap.image, 0, 0, PIXELS, PIXELS)
  const address = URL.createObjectURL(await new Promise((done) => canvas.toBlob(done)))
  // Kept, so that the browser has it at hand and nothing flickers.
  bitmap.image = Object.assign(new Image(), { src: address })
  await bitmap.image.decode()
  bitmap.address = address
}
