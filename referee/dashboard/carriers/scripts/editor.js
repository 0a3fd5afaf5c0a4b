// Sends typing to the server through the page's own taps, and knows nothing of the tables.
const PAUSE_MS = 350
const STORED = "food-court-typed "

// What was typed, by edition and cell, until a frame says that it was taken. A copy in storage
// outlives the page.
const unsaved = new Map()
const one = (selector) => document.querySelector(selector)
const busy = () => one(".fc")?.hasAttribute("data-pending")
const keyOf = (input) => `${input.closest(".editions").dataset.key}/${input.dataset.cell}`
let timer, waiting, openRow, moving

// A browser may refuse storage altogether.
function withStorage(use) {
  try {
    use(localStorage)
  } catch {}
}

function send() {
  clearTimeout(timer)
  timer = null
  if (!unsaved.size || !one(".typist")) return
  if (!busy()) one(".typist").click()
  timer = setTimeout(send, busy() ? PAUSE_MS : 3 * PAUSE_MS)
}

function refresh() {
  const field = one("[name=typed]")
  if (field) {
    forget(field.dataset.taken.split(" "))
    field.value = JSON.stringify([...unsaved.values()])
    if (unsaved.size) timer ??= setTimeout(send)
  }
  for (const input of document.querySelectorAll("input[data-cell]")) {
    const text = unsaved.get(keyOf(input))?.text ?? input.dataset.value
    const typing = input === document.activeElement && input.filled && document.hasFocus()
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

function forget(ids) {
  for (const [key, { id }] of unsaved) {
    if (!ids.includes(id)) continue
    unsaved.delete(key)
    withStorage((storage) => JSON.parse(storage[STORED + key]).id === id && storage.removeItem(STORED + key))
  }
}

function replay() {
  const { tap, href } = waiting
  waiting = null
  if (href) return one(".editions a[download]")?.click()
  ;[...document.querySelectorAll("[data-tap]")].find((e) => e.dataset.tap === tap)?.click()
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.cell) return
  const { key: edition, revision } = target.closest(".editions").dataset
  const [table, row, column] = target.dataset.cell.split(" ")
  const typed = { id: Math.random().toString(36).slice(2, 10), edition, revision, table, row, column, text: target.value }
  unsaved.set(keyOf(target), typed)
  withStorage((storage) => storage.setItem(STORED + keyOf(target), JSON.stringify(typed)))
  clearTimeout(timer)
  timer = setTimeout(send, PAUSE_MS)
  refresh()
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

withStorage((storage) => {
  for (const [key, typed] of Object.entries(storage)) {
    if (key.startsWith(STORED)) unsaved.set(key.slice(STORED.length), JSON.parse(typed))
  }
})
const watched = ["data-pending", "data-taken", "data-value", "data-cell"]
const changes = { subtree: true, childList: true, attributeFilter: watched }
new MutationObserver(refresh).observe(one(".fc"), changes)
refresh()
