// Sends typing to the server through the page's own taps, and knows nothing of the tables.
const PAUSE_MS = 350

const unsaved = new Map() // What was typed, by cell, until a tap that carried it is answered.
const one = (selector) => document.querySelector(selector)
const busy = () => one(".fc")?.hasAttribute("data-pending")
let carried, timer, waiting, openRow, answered, moving

function send() {
  clearTimeout(timer)
  if (!one(".typist")) unsaved.clear()
  if (!unsaved.size) return
  if (!busy()) one(".typist").click()
  timer = setTimeout(send, busy() ? PAUSE_MS : 10 * PAUSE_MS)
}

function refresh() {
  if (busy()) carried ??= new Map(unsaved)
  else if (carried) settle()
  answered = one(".fc")?.dataset.answered
  const typed = one("[name=typed]")
  if (typed) typed.value = JSON.stringify([...unsaved])
  for (const input of document.querySelectorAll("input[data-cell]")) {
    const text = unsaved.get(input.dataset.cell) ?? input.dataset.value
    const typing = input === document.activeElement && input.filled
    if (!typing && input.value !== text) input.value = text
    input.filled = true
  }
  const open = one(".editions .open")
  if (open && open.dataset.key !== openRow) reveal(open)
  openRow = open?.dataset.key
  if (waiting && !busy()) replay()
}

// A row that is being moved stays under the finger, and the others pass it.
function reveal(open) {
  if (!moving) return open.scrollIntoView({ block: "nearest" })
  open.closest(".st-key-shell, html").scrollBy(0, open.getBoundingClientRect().top - moving.top)
  open.querySelector(`.moves .${moving.way}`).focus({ preventScroll: true })
}

function settle() {
  if (one(".fc")?.dataset.answered !== answered) {
    for (const [cell, text] of carried) if (unsaved.get(cell) === text) unsaved.delete(cell)
  }
  carried = null
}

function replay() {
  const { tap, href } = waiting
  waiting = null
  if (href) return one(".editions a[download]")?.click()
  ;[...document.querySelectorAll("[data-tap]")].find((e) => e.dataset.tap === tap)?.click()
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.cell) return
  unsaved.set(target.dataset.cell, target.value)
  refresh()
  clearTimeout(timer)
  timer = setTimeout(send, PAUSE_MS)
})
document.addEventListener("focusout", () => setTimeout(refresh))
// The page takes one tap at a time, and a real one must not be lost behind one of ours.
document.addEventListener("click", (event) => {
  const element = event.target.closest(".editions :is([data-tap], a[download])")
  if (!element || element.matches(".typist")) return
  const way = ["up", "down"].find((name) => element.matches(`.moves .${name}`))
  moving = way && { way, top: element.closest(".open").getBoundingClientRect().top }
  if (document.activeElement.dataset.cell) document.activeElement.blur()
  if (element.href && event.isTrusted) send()
  if (!busy() || !one(".typist[data-pending]")) return
  event.preventDefault()
  event.stopPropagation()
  waiting = { tap: element.dataset.tap, href: element.href }
}, true)

const watched = ["data-pending", "data-answered", "data-value", "data-cell"]
const changes = { subtree: true, childList: true, attributeFilter: watched }
new MutationObserver(refresh).observe(one(".fc"), changes)
refresh()
