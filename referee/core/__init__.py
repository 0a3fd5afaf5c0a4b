"""What every game shares. Nothing here reads, writes or holds a random generator."""
