"""Each module runs as `python -m tools.benchmarks.NAME`. docs/performance.md has the figures."""
