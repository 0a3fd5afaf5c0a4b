// Where this tab is: its address, the browser's history, and what a reload should find again.
const KEY = "food-court-place"
const NOT_OURS = ["bare", "embed_options"]

export function addressNow() {
  const params = new URLSearchParams(location.search)
  for (const name of NOT_OURS) params.delete(name)
  return params.toString()
}

const param = (frame, name) => new URLSearchParams(frame.address).get(name)
const same = (a, b) => String(new URLSearchParams(a)) === String(new URLSearchParams(b))
const subject = (frame) => param(frame, frame.page === "editions" ? "edition" : "table") + String(param(frame, "tv"))

// Says whether it is another page. Back leaves a game for wherever its set-up was opened from.
export function followHistory(shown, next) {
  const isOther = shown && (shown.page !== next.page || subject(shown) !== subject(next))
  if (shown?.address !== next.address && !same(next.address, addressNow())) {
    const bare = new URLSearchParams(location.search).has("bare") ? "&bare" : ""
    const takesItsPlace = !isOther || (next.page === "table" && !param(next, "tv") && ["new", "table"].includes(shown.page))
    history[takesItsPlace ? "replaceState" : "pushState"](null, "", `?${next.address}${bare}`)
  }
  return isOther
}

// A browser may refuse storage altogether, and then a reload only starts the page afresh.
export function remember(place) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place))
  } catch {}
}

export function remembered() {
  try {
    const place = JSON.parse(sessionStorage.getItem(KEY))
    const [{ type }] = performance.getEntriesByType("navigation")
    return type === "reload" && same(place.address, addressNow()) ? place : {}
  } catch {
    return {}
  }
}
