"""The Food Court referee. docs/api.md lists the names that programs may rely on."""
