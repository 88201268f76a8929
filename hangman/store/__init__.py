"""What is kept on disk. All SQL is here."""
