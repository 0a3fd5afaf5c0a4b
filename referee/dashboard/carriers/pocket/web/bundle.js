// The large files come packed, and many small ones come as one.
export const inflated = (body) => new Response(body.pipeThrough(new DecompressionStream("gzip")))

export function* unbundled(buffer) {
  const bytes = new Uint8Array(buffer)
  let at = bytes.indexOf(10) + 1
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    yield [name, bytes.subarray(at, (at += size))]
  }
}

export async function sha256(blob) {
  const sum = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer())
  return [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("")
}
