"""Fast Food Takeover."""
