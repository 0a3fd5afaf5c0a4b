"""What carries taps and frames. A host knows no rules and draws no page."""
