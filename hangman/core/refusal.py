"""The one way to say no."""


class Refusal(Exception):
    """Something was not done. The message is the sentence that the user reads."""
