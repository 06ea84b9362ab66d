"""What can really be seen, found by rendering the page with and without its text.

One comparison settles colour, transparency, clipping, hidden layers and whatever is drawn on top.
"""

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray
from pypdfium2 import PdfPage

from engine.documents.geometry import Rect
from engine.documents.pdf.objects import Drawn

_SCALE = 1.5  # Pixels to a point.
_MAX_PIXELS = 6_000_000
_MAX_LAYERS = 8
_LEGIBLE = 28  # The least difference from the background, of 255, at which a letter can be read.
_FAINT = 5  # The same for a rule, and for a stop or a dash, which may be thinner than a pixel.


class Sight:
    def __init__(self, page: PdfPage, texts: list[Drawn], wanted: list[Drawn]) -> None:
        """All `texts` are left switched off; only those `wanted` can be asked about."""
        self._page = page
        width, height = page.get_size()
        self._scale: float = min(_SCALE, (_MAX_PIXELS / (width * height)) ** 0.5)
        show(texts, False)
        self._bare = self._render()
        layers = self._layers(wanted)
        self._ink: dict[Drawn, NDArray[np.uint8]] = {}
        for layer in filter(None, layers):
            show(layer, True)
            pixels = self._render()
            change = np.maximum(pixels, self._bare)
            change -= np.minimum(pixels, self._bare)
            self._ink |= dict.fromkeys(layer, change)
            show(layer, False)

    def shows(self, text: Drawn, place: tuple[float, float, float, float], *, faintly: bool = False) -> bool:
        """Whether that text leaves ink in that place."""
        left, top, right, bottom = place
        slack = 1.5 / self._scale if faintly else 0  # Glyphs are moved to whole pixels.
        ink = self._ink[text][self._window(left - slack, top - slack, right + slack, bottom + slack)]
        return bool(ink.size and ink.max() >= (_FAINT if faintly else _LEGIBLE))

    def has_detail(self, place: Rect) -> bool:
        """Whether anything but text and a plain colour is there."""
        pixels = self._bare[self._window(*place.sides)]
        return bool(pixels.size and (pixels != pixels[0, 0]).any())

    def seen_parts(self, line: Rect) -> list[Rect]:
        """The stretches of a level or upright line along which the colour changes across it."""
        is_level = line.width > line.height
        across, down = (0, 1.2) if is_level else (1.2, 0)
        window = self._window(line.left - across, line.top - down, line.right + across, line.bottom + down)
        pixels = self._bare[window]
        if not pixels.size:
            return []
        seen = np.ptp(pixels, axis=0 if is_level else 1).max(axis=1) >= _FAINT
        if seen.all():
            return [line]
        ends = (np.flatnonzero(np.diff(seen, prepend=False, append=False)) + window[is_level].start) / self._scale
        return [
            Rect(start, line.top, end, line.bottom) if is_level else Rect(line.left, start, line.right, end)
            for start, end in ends.reshape(-1, 2).tolist()
        ]

    def _layers(self, texts: list[Drawn]) -> list[list[Drawn]]:
        """Texts that overlap are rendered apart, so that a hidden one cannot pass for seen by another's ink."""
        layers: list[list[Drawn]] = [[] for _ in range(_MAX_LAYERS)]
        taken = np.zeros(self._bare.shape[:2], np.uint8)  # A bit for each layer.
        for text in texts:
            place = taken[self._window(text.left + 1, text.top + 1, text.right - 1, text.bottom - 1)]
            used = int(np.bitwise_or.reduce(place, axis=None))
            free = min((~used & (used + 1)).bit_length(), _MAX_LAYERS) - 1
            place |= 1 << free
            layers[free].append(text)
        return layers

    def _window(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        scale = self._scale
        return (
            slice(max(int(top * scale), 0), max(int(bottom * scale + 1), 0)),
            slice(max(int(left * scale), 0), max(int(right * scale + 1), 0)),
        )

    def _render(self) -> NDArray[np.uint8]:
        pixels: NDArray[np.uint8] = self._page.render(scale=self._scale, draw_annots=False).to_numpy()
        return pixels


def show(texts: list[Drawn], shown: bool) -> None:
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text.handle, shown)
