import pytest

from hangman.ui.kit import theme


def luminance(color):
    channels = [value / 255 for value in bytes.fromhex(color[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("ground", [theme.CARD, theme.ACCENT_SOFT, theme.GOLD_SOFT])
def test_every_number_is_readable_on_every_open_tile(ground):
    for color in theme.TILE_NUMBERS:
        assert (luminance(ground) + 0.05) / (luminance(color) + 0.05) >= 4.5
