// Fetches a kit's PDF, and keeps the latest copy of each. A kit's address ends in its digest.
import { sha256 } from "./bundle.js"
import { _ } from "./language.js"

const KITS = `food-court ${new URL(".", location.href)} kits`

// Some hosts answer for a missing file with a web page.
const isWholePdf = async (blob) =>
  (await blob.slice(0, 5).text()) === "%PDF-" && (await blob.slice(-32).text()).includes("%%EOF")

// Under the digest that it has, since the site may be a build ahead of this page or behind it.
async function keep(cache, address, pdf) {
  const older = await cache.keys(address, { ignoreSearch: true })
  const own = new URL(`?${(await sha256(pdf)).slice(0, 12)}`, address).href
  await cache.put(own, new Response(pdf))
  for (const request of older) if (request.url !== own) await cache.delete(request)
}

// Gives the PDF if there is one, and anything that should be said.
export async function kit(address, name) {
  const cache = await window.caches?.open(KITS).catch(() => null)
  const kept = (...what) => cache?.match(...what).then((response) => response?.blob()).catch(() => null)
  // Release 2 had the digest in the file's name.
  for (const place of [address, new URL(`${new URL(address).search.slice(1)}-${name}`, address)]) {
    const pdf = await kept(place)
    if (pdf && (await isWholePdf(pdf))) return [pdf, ""]
  }
  const sent = await fetch(address, { cache: "no-cache" }).then((response) => response.blob()).catch(() => null)
  if (sent && (await isWholePdf(sent))) {
    return [sent, await keep(cache, address, sent).then(() => "", () => _("This kit could not be kept for offline use."))]
  }
  const older = await kept(address, { ignoreSearch: true })
  if (older) return [older, _("This is the copy that was kept before the last update. The new one could not be fetched.")]
  if (sent) return [null, _("The site did not send that kit. Close Food Court, open it again, and try once more.")]
  return [null, _("That kit could not be fetched. It needs the network the first time.")]
}
