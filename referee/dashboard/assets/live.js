// Hears when a game changes. The server sends only a number, and repeats it every few seconds.
const SILENCE_MS = 12000

export class Live {
  stamp = 0

  constructor(changed, connected) {
    Object.assign(this, { changed, connected })
    setInterval(() => this.check(), 1000)
    document.addEventListener("visibilitychange", () => document.hidden || this.open())
    addEventListener("online", () => this.open())
    addEventListener("offline", () => this.game && connected(false))
  }

  follow(game) {
    if (game === this.game) return
    Object.assign(this, { game, stamp: 0 })
    this.connected(true)
    this.open()
  }

  // A phone that slept can hold a socket that is dead without being closed.
  check() {
    if (!this.game) return
    if (this.socket.readyState > WebSocket.OPEN || Date.now() - this.heard > SILENCE_MS) {
      this.connected(false)
      this.open()
    }
  }

  open() {
    this.socket?.close()
    if (!this.game) return
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live/${this.game}`)
    Object.assign(this, { socket, heard: Date.now() })
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return
      Object.assign(this, { stamp: Number(data), heard: Date.now() })
      this.connected(navigator.onLine)
      this.changed()
    }
  }
}
