"""From the pictures that users bring to ones that are safe to show and print."""
