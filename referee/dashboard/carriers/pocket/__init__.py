"""The pocket: the same pages, rules and store in a browser alone, and the build that makes it."""
