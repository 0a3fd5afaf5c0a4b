"""For developers: benchmarks, fitting the experts, remaking the manual, and freezing a release."""
