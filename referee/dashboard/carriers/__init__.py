"""What carries taps and frames. A carrier knows no rules and draws no page."""
