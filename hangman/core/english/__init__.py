"""English spelling: chunks, patterns, corrections and sorts."""
