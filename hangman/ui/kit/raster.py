"""Turns shapes into smooth-edged pixels: samples each pixel several times, and averages.

Each row of pixels is several rows of samples, and each of those is shifted sideways by its own
share of a pixel. So a few samples smooth steep edges and shallow ones alike.
"""

import math
import re
import struct
import zlib
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain, count, islice, pairwise
from typing import NamedTuple

from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.shapes import Oval, Patch, Shape, Stroke, flatten, place

SAMPLES = 8  # For each pixel.
TOLERANCE = 0.08  # How many pixels a chord may stray from its curve.
# How much is done between two pauses.
_SPANS_AT_ONCE, _PIXELS_AT_ONCE = 400, 8000

Span = tuple[int, float, float]  # A row of samples, and where the paint starts and stops on it.


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Bitmap(NamedTuple):
    area: Area
    pixels: bytes  # row after row: RGB if it is opaque, else RGBA

    @property
    def opaque(self) -> bool:
        return len(self.pixels) == 3 * self.area.width * self.area.height

    @property
    def rows(self) -> list[bytes]:
        step = len(self.pixels) // self.area.height
        return [self.pixels[start : start + step] for start in range(0, len(self.pixels), step)]

    def ppm(self) -> bytes:
        """For an opaque one. Tk reads this fastest."""
        return b"P6 %d %d 255\n" % self.area[2:] + self.pixels

    def png(self, effort: int = 0) -> bytes:
        def chunk(kind: bytes, body: bytes) -> bytes:
            checked = kind + body
            return struct.pack(">I", len(body)) + checked + struct.pack(">I", zlib.crc32(checked))

        header = struct.pack(">IIBBBBB", *self.area[2:], 8, 2 if self.opaque else 6, 0, 0, 0)
        # Flat colors pack best with no row filter, which is the zero before each row.
        body = zlib.compress(b"\0" + b"\0".join(self.rows), effort)
        chunks = chunk(b"IHDR", header) + chunk(b"IDAT", body) + chunk(b"IEND", b"")
        return b"\x89PNG\r\n\x1a\n" + chunks


def samples_for(scale: float) -> int:
    """Fewer do for an enlarged picture, whose thinnest lines are wider than a pixel."""
    return SAMPLES if scale < 1.25 else 5


def bounds(shapes: Sequence[Shape]) -> Area:
    """The pixels that the shapes touch."""
    corners: list[complex] = []
    for shape in shapes:
        if isinstance(shape, Oval):
            points, reach = [complex(shape.x, shape.y)], complex(shape.rx, shape.ry)
        else:
            points = flatten(shape.curve, 0.5)
            reach = (1 + 1j) * (0.5 + (shape.width / 2 if isinstance(shape, Stroke) else 0))
        corners += (point + side * reach for point in points for side in (-1, 1))
    across, down = [point.real for point in corners], [point.imag for point in corners]
    left, top = math.floor(min(across)), math.floor(min(down))
    return Area(left, top, math.floor(max(across)) + 1 - left, math.floor(max(down)) + 1 - top)


def rendering(
    shapes: Sequence[Shape], area: Area, ground: str = "", samples: int = SAMPLES
) -> Generator[None, None, Bitmap]:
    """Render shapes that are measured in pixels, pausing often. With no ground, it is clear."""
    width, height = area.width, area.height * samples
    colors = list(dict.fromkeys([ground, *(shape.color for shape in shapes)]))
    rows = [bytearray(width) for _ in range(height)]  # A sample is its color's number.
    shifts = [1 - (3 * y % samples + 0.5) / samples for y in range(samples)] * area.height
    for shape in place(shapes, -area.left, -area.top):
        ink = bytes([colors.index(shape.color)])
        spans = chain.from_iterable(_pieces(shape, samples))
        while some := list(islice(spans, _SPANS_AT_ONCE)):
            for y, left, right in some:
                if 0 <= y < height:
                    start = int(left + shifts[y]) if left > 0 else 0
                    stop = int(right + shifts[y]) if right < width else width
                    if start < stop:
                        rows[y][start:stop] = ink * (stop - start)
            yield
    channels = _shares(colors, samples)
    strips, step = [], samples * max(1, _PIXELS_AT_ONCE // width)
    for top in range(0, height, step):
        planes = [b"".join(rows[top + k : top + step : samples]) for k in range(samples)]
        strips.append(_average(planes, channels))
        yield
    return Bitmap(area, b"".join(strips))


def render(shapes: Sequence[Shape], area: Area, ground: str = "", samples: int = SAMPLES) -> Bitmap:
    """Render shapes that are measured in pixels, all at once. With no ground, it is clear."""
    steps = rendering(shapes, area, ground, samples)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            bitmap: Bitmap = end.value
            return bitmap


def render_field(
    shapes: Sequence[Shape], side: int, ground: str = "", samples: int = SAMPLES
) -> Bitmap:
    """The whole field, as a square of so many pixels."""
    return render(place(shapes, scale=side / FIELD), Area(0, 0, side, side), ground, samples)


def opaque_ppm(shapes: Sequence[Shape], size: int, ground: str) -> bytes:
    """The field on a ground, as data for a photo image. Tk draws an opaque one much faster."""
    return render_field(shapes, size, ground).ppm()


def _shares(colors: Sequence[str], samples: int) -> list[list[bytes]]:
    """For each channel and each of a pixel's samples, what every color adds to the pixel.

    The shares (value + k) // samples add up to the value exactly, and never to more than 255.
    """
    values = [bytes.fromhex(f"{color[1:]}FF") if color else bytes(4) for color in colors]
    return [
        [
            bytes([(value[channel] + k) // samples for value in values]).ljust(256)
            for k in range(samples)
        ]
        for channel in range(3 if colors[0] else 4)
    ]


def _average(planes: Sequence[bytes], channels: Sequence[Sequence[bytes]]) -> bytearray:
    """Add the planes up as huge integers, a byte for each pixel. No byte carries into the next."""
    size, depth = len(planes[0]), len(channels)
    pixels = bytearray(size * depth)
    for channel, tables in enumerate(channels):
        shares = map(bytes.translate, planes, tables)
        total = sum(int.from_bytes(share, "little") for share in shares)
        pixels[channel::depth] = total.to_bytes(size, "little")
    if depth == 4:  # Clear samples have darkened the pixels that are partly covered.
        for edge in re.finditer(b"[\x01-\xfe]", pixels[3::4]):
            at = 4 * edge.start()
            cover = pixels[at + 3]
            pixels[at : at + 3] = [min(255, value * 255 // cover) for value in pixels[at : at + 3]]
    return pixels


def _pieces(shape: Shape, samples: int) -> Iterator[Iterable[Span]]:
    if isinstance(shape, Oval):
        yield _ellipse(complex(shape.x, shape.y), shape.rx, shape.ry, samples)
    elif isinstance(shape, Patch):
        yield _polygon(flatten(shape.curve, TOLERANCE), samples)
    else:
        points, radius = flatten(shape.curve, TOLERANCE), shape.width / 2
        for point in points:
            yield _ellipse(point, radius, radius, samples)
        for start, end in pairwise(points):
            if start != end:
                aside = 1j * radius * (end - start) / abs(end - start)
                yield _polygon([start + aside, end + aside, end - aside, start - aside], samples)


def _ellipse(center: complex, rx: float, ry: float, samples: int) -> Iterable[Span]:
    x, middle, tall = center.real, center.imag * samples - 0.5, ry * samples
    rows = range(math.floor(middle - tall) + 1, math.ceil(middle + tall))
    reaches = [rx / tall * math.sqrt(abs((tall - y + middle) * (tall + y - middle))) for y in rows]
    return zip(rows, [x - r for r in reaches], [x + r for r in reaches], strict=True)


def _polygon(corners: list[complex], samples: int) -> Iterable[Span]:
    crossings: list[tuple[int, float]] = []
    points = [(corner.imag * samples - 0.5, corner.real) for corner in corners]
    for (top, x), (bottom, end) in map(sorted, pairwise([*points, points[0]])):
        rows = range(math.ceil(top), math.ceil(bottom))
        if rows:
            slope = (end - x) / (bottom - top)
            crossings += zip(rows, count(x + slope * (rows[0] - top), slope), strict=False)
    if not crossings:
        return ()
    ys, xs = zip(*sorted(crossings), strict=True)
    return zip(ys[::2], xs[::2], xs[1::2], strict=True)
