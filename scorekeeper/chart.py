"""A score race as a picture, sized to be read in a chat bubble on a phone."""

import math
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import count, groupby

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

# Lengths are in the canvas's pixels. Pillow draws jagged lines, so it is shrunk at the end.
SHRINK = 2
WIDTH, MIN_HEIGHT = 2400, 2000
MARGIN, HEADER, FOOTER, GAP = 64, 290, 270, 28
TITLE_TYPE, LABEL_TYPE, CROWDED_TYPE, AXIS_TYPE = 116, 96, 80, 80
NAME_WIDTH, LEAD_WIDTH, MARKER_RADIUS = 520, 110, 26
MANY_LINES = 8  # More lines than this get finer strokes and smaller labels.
COLUMNS = 250  # A longer race is thinned to this many steps.
MARKERS_PER_LINE = 12
TEXT_LIMIT = 100

WHITE, TEXT, FAINT, GRID = "#ffffff", "#17212b", "#56626e", "#e3e7eb"
LEAD, HIGHLIGHT, DANGER = "#b4bcc4", "#fff0b8", "#b3261e"
# Okabe and Ito's palette for colour-blind readers, less the yellow, which is lost on white.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#000000", "#cc79a7", "#e69f00", "#56b4e9")
# Sides and rotation. Six shapes against seven colours make 42 different pairs.
SHAPES = ((24, 0), (4, 0), (3, 0), (4, 45), (3, 180), (3, 90))


@dataclass(frozen=True)
class _Series:
    name: str
    totals: Sequence[int | None]
    last_round: int
    total: int
    colour: str
    shape: tuple[int, int]


@dataclass(frozen=True)
class _Plot:
    """Where the lines go on the canvas, and which rounds and totals that area spans."""

    left: float
    top: float
    right: float
    bottom: float
    rounds: int
    low: int
    high: int

    def x(self, round_: int) -> float:
        return self.left + (self.right - self.left) * round_ / self.rounds

    def y(self, total: int) -> float:
        return self.bottom - (self.bottom - self.top) * (total - self.low) / (self.high - self.low)


def race_chart(
    title: str,
    lines: Sequence[tuple[str, Sequence[int | None]]],
    round_label: str,
    target: int = 0,
    target_label: str = "",
    low_is_good: bool = False,
    winners: Collection[str] = (),
) -> bytes:
    """Draw a PNG of each player's total at the start and after every round.

    A total of None means away from the table. Totals always grow upwards: `low_is_good`
    decides who is highlighted as the leader, and turns the target red, as a line to avoid.
    If the game is over, its `winners` are highlighted instead.
    """
    players = list(_all_series(lines))
    crowded = len(players) > MANY_LINES
    font = _font(CROWDED_TYPE if crowded else LABEL_TYPE)
    height = max(MIN_HEIGHT, HEADER + FOOTER + _row_height(font) * len(players))
    plot = _lay_out(players, target, font, height)
    image = Image.new("RGB", (WIDTH, height), WHITE)
    draw = ImageDraw.Draw(image)

    heading = _fit(_legible(title), _font(TITLE_TYPE), WIDTH - 2 * MARGIN)
    draw.text((MARGIN, HEADER / 2 - GAP), heading, TEXT, _font(TITLE_TYPE), "lm")
    _draw_axes(draw, plot, round_label)
    ranking = sorted(players, key=lambda player: -player.total)
    won = [player for player in players if player.name in winners]
    _draw_labels(draw, plot, ranking, won or _leaders(players, low_is_good), font)
    for player in ranking if low_is_good else reversed(ranking):  # The best is drawn on top.
        _draw_line(draw, plot, player, width=8 if crowded else 13)
    if target:
        _draw_target(draw, plot, target, target_label, DANGER if low_is_good else FAINT)

    png = BytesIO()
    image.reduce(SHRINK).save(png, "PNG", compress_level=3)
    return png.getvalue()


# What to show


def _all_series(lines: Sequence[tuple[str, Sequence[int | None]]]) -> Iterator[_Series]:
    """Everyone who was ever at the table."""
    for place, (name, totals) in enumerate(lines):
        for round_ in reversed(range(len(totals))):
            if (total := totals[round_]) is not None:
                style = COLOURS[place % len(COLOURS)], SHAPES[place % len(SHAPES)]
                yield _Series(_legible(name) or f"#{place + 1}", totals, round_, total, *style)
                break


def _leaders(players: list[_Series], low_is_good: bool) -> list[_Series]:
    """The best of those who are still at the table. If all are level, nobody leads."""
    end = max((player.last_round for player in players), default=0)
    present = [player for player in players if player.last_round == end]
    best = (min if low_is_good else max)((player.total for player in present), default=0)
    leaders = [player for player in present if player.total == best]
    return leaders if len(leaders) < len(present) else []


def _stretches(totals: Sequence[int | None]) -> Iterator[list[tuple[int, int]]]:
    """The unbroken runs of (round, total). Thinning keeps every peak, dip and end."""
    size = math.ceil(len(totals) / COLUMNS)
    columns = (
        [
            (at, total)
            for at, total in enumerate(totals[start : start + size], start)
            if total is not None
        ]
        for start in range(0, len(totals), size)
    )
    for present, run in groupby(columns, key=bool):
        if present:
            yield [point for column in run for point in _extremes(column)]


def _extremes(column: list[tuple[int, int]]) -> list[tuple[int, int]]:
    by_total = sorted(column, key=lambda point: point[1])
    return sorted({column[0], by_total[0], by_total[-1], column[-1]})


# Where it goes


def _lay_out(
    players: list[_Series], target: int, font: ImageFont.FreeTypeFont, height: int
) -> _Plot:
    totals = {0, target} | {total for each in players for total in each.totals if total is not None}
    low, high = min(totals), max(totals)
    if low == high:
        high = 10
    rounds = max([1, *(len(player.totals) - 1 for player in players)])
    ticks = max(_font(AXIS_TYPE).getlength(_number(tick)) for tick in _ticks(low, high, 6))
    names = max((font.getlength(player.name) for player in players), default=0)
    scores = max((font.getlength(_number(player.total)) for player in players), default=0)
    labels = LEAD_WIDTH + 2 * MARKER_RADIUS + min(names, NAME_WIDTH) + 3 * GAP + scores
    left, right = MARGIN + ticks + 2 * GAP, WIDTH - MARGIN - labels
    return _Plot(left, HEADER, right, height - FOOTER, rounds, low, high)


def _ticks(low: int, high: int, most: int) -> range:
    """Multiples of 1, 2 or 5 times a power of ten, with at most `most` steps between them."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * most >= high - low)
    return range(low + -low % step, high + 1, step)


def _spread(wanted: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Move ascending positions as little as possible to be `gap` apart and within bounds."""
    # Subtract the room that the positions above need, and it is enough that the results ascend.
    # Neighbours that are out of order are moved to their mean.
    pools: list[list[float]] = []
    for index, position in enumerate(wanted):
        pool = [position - index * gap]
        while pools and sum(pools[-1]) / len(pools[-1]) > sum(pool) / len(pool):
            pool += pools.pop()
        pools.append(pool)
    lowest = bottom - (len(wanted) - 1) * gap
    starts = [max(top, min(sum(pool) / len(pool), lowest)) for pool in pools for _ in pool]
    return [start + index * gap for index, start in enumerate(starts)]


def _row_height(font: ImageFont.FreeTypeFont) -> int:
    return round(font.size * 1.25)  # Vietnamese stacks two accents on a capital.


# Drawing


def _draw_axes(draw: ImageDraw.ImageDraw, plot: _Plot, round_label: str) -> None:
    font, width = _font(AXIS_TYPE), plot.right - plot.left
    for total in _ticks(plot.low, plot.high, 6):
        y = plot.y(total)
        draw.line([(plot.left, y), (plot.right, y)], GRID if total else FAINT, 4)
        draw.text((plot.left - 2 * GAP, y), _number(total), FAINT, font, "rm")
    room = int(width / (font.getlength(str(plot.rounds)) + 2 * GAP))
    for round_ in _ticks(0, plot.rounds, max(1, min(room, 10))):
        draw.text((plot.x(round_), plot.bottom + 90), str(round_), FAINT, font, "mm")
    label = _fit(_legible(round_label), font, width)
    draw.text((plot.left + width / 2, plot.bottom + 190), label, FAINT, font, "mm")


def _draw_target(
    draw: ImageDraw.ImageDraw, plot: _Plot, target: int, label: str, colour: str
) -> None:
    font, y = _font(AXIS_TYPE), plot.y(target)
    _draw_dashes(draw, (plot.left, y), plot.right, colour, width=8, dash=36)
    text = _fit(_legible(label) or _number(target), font, plot.right - plot.left)
    draw.text((plot.left, y - GAP), text, colour, font, "ls", stroke_width=8, stroke_fill=WHITE)


def _draw_line(draw: ImageDraw.ImageDraw, plot: _Plot, player: _Series, width: int) -> None:
    every = math.ceil(plot.rounds / MARKERS_PER_LINE)
    for stretch in _stretches(player.totals):
        points = [(plot.x(round_), plot.y(total)) for round_, total in stretch]
        # Round joints are slow, and too small to see in a long race.
        draw.line(points, player.colour, width, "curve" if plot.rounds < COLUMNS else None)
        for end in (points[0], points[-1]):  # A single round at the table leaves a dot.
            draw.circle(end, width * 0.8, player.colour)
    for round_ in range(player.last_round, 0, -every):
        if (total := player.totals[round_]) is not None:
            _draw_marker(draw, (plot.x(round_), plot.y(total)), player, width + 10)


def _draw_labels(
    draw: ImageDraw.ImageDraw,
    plot: _Plot,
    ranking: list[_Series],
    leaders: list[_Series],
    font: ImageFont.FreeTypeFont,
) -> None:
    row, x, right = _row_height(font), plot.right + LEAD_WIDTH + MARKER_RADIUS, WIDTH - MARGIN
    names = _short_names({player.name for player in ranking}, font)
    ends = [plot.y(player.total) for player in ranking]
    for player, end, y in zip(
        ranking, ends, _spread(ends, row, plot.top, plot.bottom), strict=True
    ):
        if player in leaders:
            box = (x - MARKER_RADIUS - GAP, y - row / 2 + 2, right + GAP, y + row / 2 - 2)
            draw.rounded_rectangle(box, GAP, HIGHLIGHT)
        # Dots lead on from where someone left the table.
        _draw_dashes(draw, (plot.x(player.last_round), end), plot.right, player.colour, 4, dash=8)
        draw.line([(plot.right, end), (x, y)], LEAD, 4)  # Grey, so as not to look like a round.
        _draw_marker(draw, (x, y), player, MARKER_RADIUS)
        draw.text((x + MARKER_RADIUS + GAP, y), names[player.name], TEXT, font, "lm")
        draw.text((right, y), _number(player.total), TEXT, font, "rm", stroke_width=1)


def _draw_marker(draw: ImageDraw.ImageDraw, at: Point, player: _Series, radius: float) -> None:
    sides, rotation = player.shape
    radius *= 1.3 if sides <= 4 else 1  # Corners alone would make these look smaller.
    draw.regular_polygon((*at, radius), sides, rotation, player.colour)


def _draw_dashes(
    draw: ImageDraw.ImageDraw, start: Point, right: float, colour: str, width: int, dash: int
) -> None:
    left, y = start
    for x in range(round(left), round(right), dash + 20):
        draw.line([(x, y), (min(x + dash, right), y)], colour, width)


# Lettering


@cache
def _font(size: int, layout: ImageFont.Layout | None = None) -> ImageFont.FreeTypeFont:
    data = (files("unotable_config") / "fonts" / "DejaVuSans.ttf").read_bytes()
    return ImageFont.truetype(BytesIO(data), size, layout_engine=layout)


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def _legible(text: str) -> str:
    """One line of only such characters as the font can draw."""
    kept, accents_left = "", 0
    for character in unicodedata.normalize("NFC", text)[:TEXT_LIMIT]:
        if character.isspace():
            kept, accents_left = kept + " ", 0
        elif not unicodedata.category(character).startswith("M"):
            accents_left = 2 if _has_glyph(character) else 0
            kept += character if accents_left else ""
        elif accents_left and _has_glyph(character):  # A taller pile would reach the next label.
            kept, accents_left = kept + character, accents_left - 1
    return " ".join(kept.split())


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    if not character.isprintable():
        return False
    pixels = _pixels(character)
    return any(pixels) and pixels != _pixels(
        "\U0010ffff"
    )  # No font has that one, so it draws the box.


def _pixels(character: str) -> bytes:
    return bytes(_font(24, ImageFont.Layout.BASIC).getmask(character))


def _short_names(names: set[str], font: ImageFont.FreeTypeFont) -> dict[str, str]:
    """Names that would be cut to the same start, such as two Nguyễns, keep their ends instead."""
    starts = {name: _fit(name, font, NAME_WIDTH) for name in names}
    shared = Counter(starts.values())
    return {
        name: start if shared[start] == 1 else _fit(name[::-1], font, NAME_WIDTH)[::-1]
        for name, start in starts.items()
    }


def _fit(text: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    if font.getlength(text) <= width:
        return text
    end = next(end for end in count(1) if font.getlength(text[:end] + "…") > width)
    return text[: end - 1].rstrip() + "…"
