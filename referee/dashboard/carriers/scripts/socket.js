// Carries taps to the laptop and frames back. Only the socket knows whether the laptop is there:
// a laptop on no network still reaches itself.
import { _ } from "./language.js"

const SILENCE_MS = 12000
const offline = () => _("Offline. Reconnecting…")

export function connect({ receive, connected }) {
  let socket, heard

  function open() {
    socket?.close()
    connected(false, socket ? _("Reconnecting…") : "")
    const address = new URL("frames", location.href)
    const ours = (socket = new WebSocket(address.href.replace("http", "ws")))
    heard = Date.now()
    ours.onopen = () => ours === socket && connected(true)
    ours.onclose = () => ours === socket && connected(false, offline())
    ours.onmessage = ({ data }) => {
      heard = Date.now()
      if (ours === socket && data !== "{}") receive(JSON.parse(data))
    }
  }

  // A phone that slept can hold a socket that is dead without being closed.
  function check() {
    if (socket.readyState <= WebSocket.OPEN && Date.now() - heard < SILENCE_MS) return
    open()
    connected(false, offline())
  }

  queueMicrotask(open)
  setInterval(check, 1000)
  document.addEventListener("visibilitychange", () => document.hidden || check())
  for (const change of ["online", "offline"]) addEventListener(change, open)

  return {
    get down() {
      return _("You are offline, so that tap was not sent. Try again in a moment.")
    },
    send: (message) => socket.send(JSON.stringify(message)),
    async upload(tap, file) {
      const address = `upload?${new URLSearchParams({ tap, name: file.name })}`
      const headers = { "Accept-Language": document.documentElement.lang }
      const answer = await fetch(address, { method: "POST", headers, body: file }).catch(() => null)
      if (answer?.status === 409) throw new Error(await answer.text())
      if (!answer?.ok) throw new Error(_("The laptop, or a proxy before it, did not take it."))
    },
  }
}
