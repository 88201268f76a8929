"""The rules of hangman: rounds, levels and the class game."""
