// Starts the laptop's bare page. A host's browser that can run Streamlit's scripts goes on to those.
import { start } from "./surface.js"
import { connect } from "./socket.js"

const SHELL = "food-court-shell"

function runsStreamlit() {
  const hasModernRegExp = "unicodeSets" in RegExp.prototype
  return hasModernRegExp && window.Iterator?.prototype.toArray && Promise.withResolvers && URL.parse
}

function goesOn() {
  const isHost = document.querySelector(`meta[name=${SHELL}]`)
  if (!isHost || !runsStreamlit() || new URLSearchParams(location.search).has("bare")) return false
  if (document.cookie.includes(SHELL)) return false
  document.cookie = `${SHELL}=streamlit; max-age=${365 * 24 * 3600}; path=/; samesite=lax`
  return document.cookie.includes(SHELL)
}

if (goesOn()) location.reload()
else if (window.able) start(document.body, connect)
