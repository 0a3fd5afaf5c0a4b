// Paints the result card to a PNG. An SVG drawn whole would lose the page's fonts and pictures.
const painters = {
  path(pen, _, get) {
    const path = new Path2D(get("d"))
    Object.assign(pen, { fillStyle: get("fill"), strokeStyle: get("stroke"), lineWidth: get("stroke-width"), lineJoin: "round" })
    if (get("fill") !== "none") pen.fill(path)
    if (get("stroke") !== "none") pen.stroke(path)
  },
  text(pen, part, get) {
    const { fontSize, fontFamily } = getComputedStyle(part)
    Object.assign(pen, { font: `${fontSize} ${fontFamily}`, fillStyle: get("fill"), textAlign: get("text-anchor") })
    pen.fillText(part.textContent, get("x"), get("y"))
  },
  async image(pen, _, get) {
    const image = Object.assign(new Image(), { src: get("href") })
    await image.decode()
    const size = Number(get("width"))
    const scale = size / Math.max(image.width, image.height)
    const [width, height] = [image.width * scale, image.height * scale]
    pen.drawImage(image, Number(get("x")) + (size - width) / 2, Number(get("y")) + (size - height) / 2, width, height)
  },
}

export async function share(svg, name) {
  const { width, height } = svg.viewBox.baseVal
  const canvas = Object.assign(document.createElement("canvas"), { width, height })
  await document.fonts.ready
  for (const part of svg.children) await painters[part.localName](canvas.getContext("2d"), part, (key) => part.getAttribute(key))
  const files = [new File([await new Promise((done) => canvas.toBlob(done))], name, { type: "image/png" })]
  try {
    if (navigator.canShare?.({ files })) return await navigator.share({ files })
  } catch (error) {
    if (error.name === "AbortError") return
  }
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: name }).click()
}
