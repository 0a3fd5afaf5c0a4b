// Keeps each region of the page as it was last sent, and redraws those that have changed.
// In its parent's markup, a region is a <template> whose id is its path.
import { withBitmaps } from "./bitmaps.js"
import { morph, morphChildren } from "./morph.js"
import { stage } from "./page.js"

const SVG = "http://www.w3.org/2000/svg"
const parser = document.createElement("template")
const stale = new Set()
const elements = new Map()
const paths = new WeakMap()
const known = {}

// Even of a frame that is never shown, since the next one builds on it.
export function learn(changed) {
  Object.assign(known, changed)
  for (const path in changed) stale.add(path)
}

export const wholePage = (path = "") =>
  known[path].replace(/<template id="([^"]*)"><\/template>/g, (_, inner) => wholePage(inner))

export function redraw() {
  if (stale.delete("") || !stage.firstChild) morphChildren(stage, parsed(""), regions)
  // Parents first, which may draw their children afresh or drop them.
  for (const path of [...stale].sort()) {
    const element = elements.get(path)
    if (!stale.delete(path) || !element?.isConnected) continue
    keep(path, morph(element, parsed(path, element.parentNode).firstChild, regions))
  }
}

function parsed(path, parent) {
  const isDrawn = parent?.namespaceURI === SVG
  const html = withBitmaps(known[path], () => stale.add(path) && redraw())
  parser.innerHTML = isDrawn ? `<svg>${html}</svg>` : html
  // The parser is used again for the regions inside.
  const nodes = parser.content.ownerDocument.createDocumentFragment()
  nodes.append(...(isDrawn ? parser.content.firstChild : parser.content).childNodes)
  return nodes
}

function keep(path, element) {
  elements.set(path, element)
  paths.set(element, path)
  return element
}

const regions = {
  pathOf: (node) => paths.get(node),
  wanted: (node) => node.localName === "template" && node.id,
  element({ id: path }, parent) {
    if (elements.get(path)?.parentNode === parent) return elements.get(path)
    stale.delete(path)
    return keep(path, regions.filled(parsed(path, parent).firstChild))
  },
  filled(node) {
    for (const place of node.querySelectorAll?.("template") ?? []) {
      place.replaceWith(regions.element(place, place.parentNode))
    }
    return node
  },
}
