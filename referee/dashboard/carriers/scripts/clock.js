// Counts a round's clock down. The referee gives the seconds left, since a tablet's own time may be wrong.
import { stage } from "./page.js"

let timer

// `ask` fetches the frame that says that time is up.
export function countDown({ clock }, ask) {
  clearTimeout(timer)
  if (clock === null) return
  const ends = Date.now() + 1000 * clock
  function tick() {
    const left = Math.max(0, ends - Date.now())
    const seconds = Math.ceil(left / 1000)
    for (const face of stage.querySelectorAll(".clock")) {
      face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
      face.toggleAttribute("data-late", seconds <= 60)
    }
    if (left) timer = setTimeout(tick, left % 1000 || 1000)
    else if (clock) ask()
  }
  tick()
}
