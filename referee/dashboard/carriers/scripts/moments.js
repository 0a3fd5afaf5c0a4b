// Plays an entry's moment over the board, once. Any tap ends it, so it can hold nothing up.
import { hush, play } from "./sounds.js"

const LEAD_IN_MS = 30
const FIGHT_MS = 2700
const TUMBLE_MS = 950
const STAGED_MS = 1900
const READ_MS_A_LETTER = 22
const VERDICT_SECONDS = 1
const TRIP_MS = 380
const HOP_MS = 110
const AIMING_MS = 400
const LEAST_ROOM = 280

export const layer = Object.assign(document.createElement("div"), { className: "moments" })
// The ruling says the same in words.
layer.setAttribute("aria-hidden", "true")

const stillness = matchMedia("(prefers-reduced-motion: reduce)")
const seen = new Set()
let last, running, covered, isSpent

export const isPlaying = () => Boolean(running)

export function cutShort() {
  if (!running) return
  uncover()
  clearTimeout(running.timer)
  for (const hidden of running.hidden.values()) hidden.cancel()
  running = null
  layer.replaceChildren()
  hush()
}
for (const type of ["keydown", "resize"]) addEventListener(type, cutShort, true)

// A finger that was aimed at a card may land just after it has gone, or land twice.
function uncover() {
  const box = layer.querySelector(".beat")?.getBoundingClientRect()
  if (box) covered = { box, until: performance.now() + AIMING_MS }
}

// A tap on a card only closes it: nobody could see what lay beneath.
addEventListener("pointerdown", ({ x, y }) => {
  cutShort()
  const { left, right, top, bottom } = performance.now() < covered?.until ? covered.box : {}
  isSpent = x >= left && x <= right && y >= top && y <= bottom
}, true)
addEventListener("click", (event) => {
  if (isSpent && event.detail) event.stopPropagation(), event.preventDefault()
  isSpent = false
}, true)

// Only an entry that arrives while this page is watching has its moment: not one that a reload,
// an undo or a redo brings back.
export function follow(frame) {
  const before = last
  last = frame
  const ahead = before?.seen.table === frame.seen.table ? frame.seen.number - before?.seen.number : NaN
  if (!(ahead >= 0)) cutShort()
  if (ahead >= 0 && frame.is_own_turn && !before.is_own_turn && !frame.answered) navigator.vibrate?.([70, 60, 70])
  const key = `${frame.address} ${frame.seen.number} ${frame.moment}`
  if (!frame.moment || seen.has(key)) return
  if (seen.add(key).size > 200) seen.delete(seen.values().next().value)
  if (ahead > 0 && !document.hidden) begin(frame.moment)
}

const find = (names) =>
  names.split("|").flatMap((name) => [...document.querySelectorAll(`.stage [data-spot~="${name}"]`)]).find(isShown)
const isShown = (element) => element.getClientRects().length

function begin(html) {
  cutShort()
  const script = Object.assign(document.createElement("template"), { innerHTML: html }).content.firstChild
  const own = (running = { hidden: new Map(), beats: [...script.children] })
  // The pieces are already where they are going, and must not be seen there first.
  for (const trip of stillness.matches ? [] : script.querySelectorAll("[data-lands]")) {
    const piece = document.querySelector(`.stage [data-spot~="${trip.dataset.lands}"]`)
    if (piece) own.hidden.set(trip, piece.animate({ opacity: [0, 0] }, 30_000))
  }
  script.replaceChildren()
  // The new position is painted first, with the processor to itself.
  requestAnimationFrame(() => {
    if (running === own) own.timer = setTimeout(() => next(own, script), LEAD_IN_MS)
  })
}

function next(own, scene) {
  const beat = own.beats.shift()
  uncover()
  if (!beat) {
    running = null
    return layer.replaceChildren()
  }
  scene.replaceChildren(beat)
  layer.replaceChildren(scene)
  const trips = beat.matches(".trip") ? [beat] : [...beat.querySelectorAll(".trip")]
  const lasts = beat.matches(".beat") ? stage(scene, beat) : Math.max(0, ...trips.map(travel))
  own.timer = setTimeout(() => {
    for (const trip of trips) own.hidden.get(trip)?.cancel()
    if (trips.length && lasts) play("step")
    next(own, scene)
  }, lasts)
}

function stage(scene, card) {
  const board = document.querySelector(".stage .board")?.getBoundingClientRect()
  if (!board) return 0
  // On a phone, the board may be scrolled partly out of sight.
  const height = Math.min(innerHeight, Math.max(LEAST_ROOM, Math.min(board.bottom, innerHeight) - Math.max(board.top, 0)))
  const top = Math.min(Math.max(board.top, 0), innerHeight - height)
  const size = Math.max(13, Math.min(board.width / 34, height / 25))
  scene.style.cssText = `left:${board.left}px;top:${top}px;width:${board.width}px;height:${height}px;font-size:${size}px`
  card.dataset.sound?.split(" ").forEach((name, at) => play(name, at * VERDICT_SECONDS))
  const reading = STAGED_MS + READ_MS_A_LETTER * Math.min(150, card.textContent.length)
  const lasts = card.matches(".fight") ? FIGHT_MS : card.matches(".tumble") ? TUMBLE_MS : reading
  card.style.setProperty("--lasts", `${lasts}ms`)
  return lasts
}

function travel(trip) {
  const boxes = trip.dataset.path.split(" ").map(find).filter(Boolean).map((spot) => spot.getBoundingClientRect())
  if (stillness.matches || boxes.length < 2) {
    trip.remove()
    return 0
  }
  const lands = trip.dataset.lands && find(trip.dataset.lands)?.getBoundingClientRect()
  if (lands) boxes[boxes.length - 1] = lands
  const size = Math.max(24, Math.min(...boxes.flatMap((box) => [box.width, box.height])))
  trip.style.cssText = `width:${size}px;height:${size}px;font-size:${size}px`
  const at = (x, y, scale) => ({ transform: `translate(${x - size / 2}px,${y - size / 2}px) scale(${scale})` })
  const centres = boxes.map((box) => [box.left + box.width / 2, box.top + box.height / 2])
  const hops = centres.flatMap(([x, y], nth) => {
    const [fromX, fromY] = centres[nth - 1] ?? []
    return nth ? [at((x + fromX) / 2, (y + fromY) / 2 - size / 3, 1.45), at(x, y, 1)] : [at(x, y, 1)]
  })
  const duration = TRIP_MS + HOP_MS * Math.min(boxes.length - 1, 10)
  trip.animate(hops, { duration, easing: "ease-in-out", fill: "both" })
  return duration
}
