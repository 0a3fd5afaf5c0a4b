"""Every page, and the hosts that carry their taps and frames."""
