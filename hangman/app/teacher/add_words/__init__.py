"""Adding a teacher's word lists, from the desk or the seed command."""
