// Where the keyboard's focus and the scrolling are left, as frames come and go.
import { root, stage } from "./page.js"

let opener

export function keepingFocus(redraw) {
  const before = stage.contains(document.activeElement) ? document.activeElement : null
  const dialogBefore = stage.querySelector(".dialog")
  redraw()
  const dialog = stage.querySelector(".dialog")
  if (dialog && !dialogBefore) opener = before
  if (dialog) return dialog.contains(document.activeElement) || dialog.focus()
  if (dialogBefore && opener?.isConnected) return opener.focus({ preventScroll: true })
  if (before && !before.isConnected) stage.querySelector(".now")?.focus({ preventScroll: true })
}

// At a table, a finger leaves no focus on a button: taking it off again would lay the page out twice.
root.addEventListener("mousedown", (event) => {
  const isTyping = document.activeElement?.matches("input")
  if (!isTyping && event.target.closest(".table [data-tap]")) event.preventDefault()
})

// A new question is read from its top. Asking each part where it is would lay the page out again.
const scrolled = new Set()
stage.addEventListener("scroll", ({ target }) => target.matches(".ask, .ruling") && scrolled.add(target), true)

export function rewind() {
  for (const part of scrolled) part.scrollTop = 0
  scrolled.clear()
}
