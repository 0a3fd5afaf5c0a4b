// Runs a Python file in Pyodide, from the folder that holds it. That folder is /build there.
import { readFileSync } from "node:fs"
import { pathToFileURL } from "node:url"

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"))
const pyodide = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } })
pyodide.mountNodeFS("/build", process.cwd())
try {
  pyodide.runPython(readFileSync(process.argv[2], "utf8"))
} catch (error) {
  console.error(error.message)
  process.exit(1)
}
