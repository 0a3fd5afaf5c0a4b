// The theme, the TV view's size and the wake lock, which belong to the device rather than to a game.
const THEME = "food-court-theme"
const html = document.documentElement

// A browser may refuse storage altogether, and then a choice lasts only as long as the page.
export function kept(key) {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(key, value)
  } catch {}
}

export const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches
html.dataset.theme = kept(THEME) ?? (prefersDark ? "dark" : "light")

export function switchTheme() {
  html.dataset.theme = html.dataset.theme === "dark" ? "light" : "dark"
  keep(THEME, html.dataset.theme)
}

// The TV view is laid out about as large as a tablet, and enlarged to fill the screen.
const fitTv = () => html.style.setProperty("--tv", Math.min(innerWidth / 1100, innerHeight / 700))
fitTv()
addEventListener("resize", fitTv)

let wanted, lock, isAsking, tellOfLock

// Some browsers have the lock and refuse it, which only asking shows.
export function whetherItStaysAwake(tell) {
  tellOfLock = tell
  tell(Boolean(navigator.wakeLock))
}

export async function stayAwake(now) {
  wanted = now
  if (!wanted) return lock?.released === false && lock.release()
  if (!navigator.wakeLock || isAsking || lock?.released === false) return
  isAsking = true
  lock = await navigator.wakeLock.request("screen").catch(() => undefined)
  isAsking = false
  // Every browser refuses a hidden page.
  if (!document.hidden) tellOfLock(Boolean(lock))
}

document.addEventListener("visibilitychange", () => document.hidden || stayAwake(wanted))
