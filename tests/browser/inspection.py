"""What every screen is checked for."""

from axe_playwright_python.base import AXE_SCRIPT

_CONTROLS = ".stage :is(button, a.btn, input, summary, [data-tap]):not([inert] *)"
_PARTS = ".table, .ask, .ruling, .dialog > .stack"
_SMALL = """(controls) => controls.flatMap((control) => {
  const { width, height } = control.getBoundingClientRect()
  const fault = `${control.outerHTML.slice(0, 90)} ${width}×${height}`
  return Math.min(width, height) < 43.5 ? [fault] : []
})"""
_HIDDEN = """(controls) => controls.filter((control) => {
  control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" })
  const { x, y, width, height } = control.getBoundingClientRect()
  // A moment's card is meant to cover things, and a tap clears it.
  const over = document.elementsFromPoint(x + width / 2, y + height / 2)
  return !control.contains(over.find((each) => !each.closest(".moments")))
}).map((control) => control.outerHTML.slice(0, 90))"""
_VIOLATIONS = """async (context) =>
  (await axe.run(context, { resultTypes: ["violations"], selectors: false })).violations"""
_SIDEWAYS = """(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1)
  .map((part) => `${part.className} ${part.scrollWidth}`)"""
LAYOUT_FAULTS = f"""() => {{
  const all = (selector) => [...document.querySelectorAll(selector)]
  const controls = all("{_CONTROLS}").filter((control) => {{
    const {{ width, height }} = control.getBoundingClientRect()
    return width && height && (control.checkVisibility?.({{ visibilityProperty: true }}) ?? true)
  }})
  const scrollers = all(":has(.fc)").filter((around) =>
    around === document.scrollingElement || /auto|scroll/.test(getComputedStyle(around).overflowY))
  return [
    ...({_SMALL})(controls).map((fault) => `small: ${{fault}}`),
    ...({_HIDDEN})(controls).map((fault) => `covered: ${{fault}}`),
    ...({_SIDEWAYS})([...scrollers, ...all("{_PARTS}")]).map((fault) => `too wide: ${{fault}}`),
  ]
}}"""


def resize(device, size):
    device.page.set_viewport_size({"width": size[0], "height": size[1]})


def serious_findings(device, within=".fc"):
    """What axe rates serious or critical in our own markup. A moment may be half faded."""
    context = {"include": [within], "exclude": [] if within == ".moments" else [".moments"]}
    if not device.page.evaluate("'axe' in window"):
        device.page.evaluate(f"{AXE_SCRIPT};0")
    violations = device.page.evaluate(_VIOLATIONS, context)
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def layout_faults(device):
    """Controls that are too small or cannot be reached, and anything that scrolls sideways."""
    return device.page.evaluate(LAYOUT_FAULTS)


def scrolling_parts(device):
    """The parts of a play screen that hold more than they show."""
    return device.page.locator(".table, .board, .ask").evaluate_all(
        "all => all.filter(e => e.scrollHeight > e.clientHeight + 1).map(e => e.className)"
    )


_TEXTS = """(least) => {
  const faults = [], range = document.createRange()
  const walker = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT)
  for (let text; (text = walker.nextNode()); ) {
    const parent = text.parentElement, words = text.data.trim()
    if (!words || parent.closest(".unseen, .bar h1, title, main[inert]")) continue
    range.selectNodeContents(text)
    const box = range.getBoundingClientRect(), style = getComputedStyle(parent)
    if (!box.width || style.visibility === "hidden") continue
    const matrix = parent.getScreenCTM?.(), em = parseFloat(style.fontSize)
    const size = em * (matrix ? Math.hypot(matrix.a, matrix.b) : 1)
    if (size < least - 0.05) faults.push(`${size.toFixed(1)} px: ${words}`)
    if (parent.closest(".undo, .earlier")) continue
    // A line's box is taller than its letters.
    const slack = { x: 1, y: size * 0.4 }
    let isHeld = true
    for (let around = parent; around && isHeld; around = around.parentElement) {
      const { overflowX, position } = getComputedStyle(around)
      const edge = around.getBoundingClientRect()
      isHeld = !/auto|scroll/.test(overflowX) && position !== "fixed"
      const isOut = box.left < edge.left - slack.x || box.right > edge.right + slack.x
        || box.top < edge.top - slack.y || box.bottom > edge.bottom + slack.y
      if (/hidden|clip/.test(overflowX) && isOut) faults.push(`cut: ${words}`)
    }
  }
  return [...new Set(faults)]
}"""


def illegible(device, least=13):
    """Text that is smaller than `least` pixels, or cut off. Undo and earlier rulings may be cut."""
    return device.page.evaluate(_TEXTS, least)


def below_the_fold(device, selector):
    """Those of these parts that cannot be seen whole without scrolling."""
    return device.page.locator(selector).evaluate_all(
        """all => all.filter((part) => {
          const { top, bottom } = part.getBoundingClientRect()
          return top < 0 || bottom > innerHeight + 1
        }).map((part) => part.outerHTML.slice(0, 90))"""
    )
