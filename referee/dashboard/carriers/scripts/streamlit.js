// Shows frames inside Streamlit's page, and keeps its own charts over the place left for them.
import { root } from "./page.js"
import { start } from "./surface.js"
import { connect } from "./socket.js"
import { prefersDark } from "./device.js"

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "style.css" })
const styled = new Promise((resolve) => (styles.onload = styles.onerror = resolve))
document.head.append(styles)
for (const icon of document.querySelectorAll("link[rel*=icon]")) icon.href = "assets/art/common/logo.svg"

const asked = new URLSearchParams(location.search).get("embed_options")
const itsTheme = asked ? asked.replace("_theme", "") : prefersDark ? "dark" : "light"
let component, charts = ""

export async function show(next) {
  component = next
  await styled
  if (root.parentNode !== component.parentElement) start(component.parentElement, connect)
  document.title = "Food Court"
}

root.addEventListener("frame", ({ detail: frame }) => {
  const { theme } = document.documentElement.dataset
  const isNative = ["lab", "league"].includes(frame.page)
  // Streamlit takes its theme from the address, and only as it loads.
  if (isNative && theme !== itsTheme) {
    return location.replace(`?${frame.address}&embed_options=${theme}_theme`)
  }
  if (frame.charts !== charts) component.setStateValue("charts", (charts = frame.charts))
  if (isNative || slot) fit()
})

let slot
const resizes = new ResizeObserver(() => requestAnimationFrame(fit))

function fit() {
  const { style } = root.closest(".st-key-shell")
  const found = root.querySelector(".charts")
  if (Boolean(found) !== Boolean(slot)) resizes[found ? "observe" : "unobserve"](root)
  slot = found
  style.setProperty("--charts-display", slot ? "flex" : "none")
  if (!slot) return
  const [inner, outer] = [slot.getBoundingClientRect(), root.getBoundingClientRect()]
  style.setProperty("--charts-top", `${inner.top - outer.top}px`)
  style.setProperty("--charts-left", `${inner.left - outer.left}px`)
  style.setProperty("--charts-width", `${inner.width}px`)
}
