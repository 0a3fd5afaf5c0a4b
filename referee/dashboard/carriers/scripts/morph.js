// Changes only what differs, so focus, typing and scrolling survive, and pictures never flicker.
// A region is left to itself: `regions` says which elements are one, and fills in new markup.
export function morphChildren(parent, wanted, regions) {
  const wants = [...wanted.childNodes]
  const paths = wants.map(regions.wanted)
  for (const child of [...parent.children]) {
    if (regions.pathOf(child) && !paths.includes(regions.pathOf(child))) child.remove()
  }
  let have = parent.firstChild
  wants.forEach((want, at) => {
    if (paths[at]) {
      const element = regions.element(want, parent)
      // Plain nodes that stood before it have gone. Moving it instead would reset its scrolling.
      while (element.parentNode === parent && have !== element && !regions.pathOf(have)) have = without(have)
      if (have === element) have = have.nextSibling
      else parent.insertBefore(element, have)
    } else if (!have || regions.pathOf(have) || isPutBefore(have, want)) {
      parent.insertBefore(regions.filled(want), have)
    } else {
      have = morph(have, want, regions).nextSibling
    }
  })
  while (have) have = without(have)
}

// Gives the node that stands there now.
export function morph(have, want, regions) {
  if (!alike(have, want)) {
    have.replaceWith(regions.filled(want))
    return want
  }
  if (have.isEqualNode(want)) return have
  if (have.nodeType === Node.ELEMENT_NODE) morphElement(have, want, regions)
  else have.nodeValue = want.nodeValue
  return have
}

function without(node) {
  const next = node.nextSibling
  node.remove()
  return next
}

// A new line at the head of a keyed list leaves the others as they were laid out.
const isPutBefore = (have, want) =>
  have.dataset?.key && !alike(have, want) && have.dataset.key === want.nextSibling?.dataset?.key

// An input or a dialog that has become another one must not keep its text or its scrolling.
const alike = (a, b) =>
  a.nodeName === b.nodeName && a.name === b.name && a.dataset?.key === b.dataset?.key

function morphElement(have, want, regions) {
  if (have.nodeName === "INPUT" && have.defaultValue !== want.defaultValue) {
    have.value = want.defaultValue
  }
  for (const name of have.getAttributeNames()) {
    if (!want.hasAttribute(name) && name !== "open") have.removeAttribute(name)
  }
  for (const { name, value } of want.attributes) {
    if (have.getAttribute(name) !== value) have.setAttribute(name, value)
  }
  morphChildren(have, want, regions)
}
