// A computer player moves when a device asks, so it waits while nobody is looking. Every device
// asks, and the referee hears only the first.
const BUSY_MS = 150
const ASK_AGAIN_MS = 8000

let paced

// `ask` says whether it could.
export function pace({ pause, seen }, ask) {
  if (pause && paced?.revision === seen.revision && paced.table === seen.table) return
  clearTimeout(paced?.timer)
  const nudge = () => (paced.timer = setTimeout(nudge, !document.hidden && ask() ? ASK_AGAIN_MS : BUSY_MS))
  paced = pause ? { ...seen, timer: setTimeout(nudge, pause) } : null
}
