"""The league: its page, and results on paper."""
