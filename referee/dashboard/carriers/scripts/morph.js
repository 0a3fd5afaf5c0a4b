// Changes only what differs, so focus, typing and scrolling survive, and pictures never flicker.
const template = document.createElement("template")

export function morph(element, html) {
  template.innerHTML = html
  morphChildren(element, template.content)
}

function morphChildren(parent, wanted) {
  let have = parent.firstChild
  for (const want of [...wanted.childNodes]) {
    if (!have || isPutBefore(have, want)) {
      parent.insertBefore(want, have)
      continue
    }
    const next = have.nextSibling
    if (!alike(have, want)) have.replaceWith(want)
    else if (!have.isEqualNode(want)) morphNode(have, want)
    have = next
  }
  while (have) {
    const next = have.nextSibling
    have.remove()
    have = next
  }
}

// A new line at the head of a keyed list leaves the others as they were laid out.
const isPutBefore = (have, want) =>
  have.dataset?.key && !alike(have, want) && have.dataset.key === want.nextSibling?.dataset?.key

// An input or a dialog that has become another one must not keep its text or its scrolling.
const alike = (a, b) =>
  a.nodeName === b.nodeName && a.name === b.name && a.dataset?.key === b.dataset?.key

function morphNode(have, want) {
  if (have.nodeType !== Node.ELEMENT_NODE) return void (have.nodeValue = want.nodeValue)
  if (have.nodeName === "INPUT" && have.defaultValue !== want.defaultValue) {
    have.value = want.defaultValue
  }
  for (const name of have.getAttributeNames()) {
    if (!want.hasAttribute(name) && name !== "open") have.removeAttribute(name)
  }
  for (const { name, value } of want.attributes) {
    if (have.getAttribute(name) !== value) have.setAttribute(name, value)
  }
  morphChildren(have, want)
}
