"""The pages that are read: the contents and the rulebook."""
