// How safe this browser's storage is, as far as it will say.
const IS_APPLE = navigator.vendor?.startsWith("Apple") && /Mac|iPhone|iPad/.test(navigator.platform)

// Safari and Firefox refuse a private window their file system. Chrome gives no sign.
async function isPrivate() {
  if (!navigator.storage?.getDirectory) return false
  return navigator.storage.getDirectory().then(() => false, () => true)
}

export async function storageFacts(mayAsk) {
  const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches
  const isLasting = await navigator.storage?.[mayAsk ? "persist" : "persisted"]?.().catch(() => false)
  return {
    is_private: await isPrivate(),
    is_lasting: Boolean(isLasting),
    is_installed: Boolean(isInstalled),
    is_safari_tab: Boolean(IS_APPLE && !isInstalled),
  }
}
