"""Each module runs as `python -m tests.benchmarks.NAME`. docs/performance.md has the figures."""
