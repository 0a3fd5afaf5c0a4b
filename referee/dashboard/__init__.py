"""Every page, and the carriers of their taps and frames."""
