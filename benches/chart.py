#!/usr/bin/env python3
"""Draws docs/peers.svg from benches/peers.csv."""

import csv
import itertools
import math
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MACHINE = "One Zen 3 thread"
# The layout, in pixels. DECADE is the width of a factor of ten.
LEFT, DECADE, BAR, GAP, TOP = 250, 220, 20, 12, 64


@dataclass
class Race:
    work: str
    game: str
    ratio: float


def read_races() -> list[Race]:
    with open(ROOT / "benches/peers.csv", encoding="utf-8") as file:
        return [
            Race(row["work"], row["game"], float(row["peer_ns"]) / float(row["strikeball_ns"]))
            for row in csv.DictReader(file)
        ]


def x_of(ratio: float) -> float:
    return LEFT + DECADE * math.log10(ratio)


def text(x: float, y: int, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y}" {style}>{words}</text>'


def bar(race: Race, y: int) -> list[str]:
    """A win is a blue bar to the right of the 1× line. A loss is a red bar to its left."""
    start, end = sorted([x_of(1), x_of(race.ratio)])
    colour = "#2463a6" if race.ratio >= 1 else "#b3261e"
    decimals = 0 if round(race.ratio, 1) >= 10 else 1 if race.ratio >= 2 else 2
    return [
        text(start - 8, y + 13, race.game, 'text-anchor="end"'),
        f'<rect x="{start:.0f}" y="{y}" width="{end - start:.0f}" height="{BAR - 3}" fill="{colour}"/>',
        text(end + 5, y + 13, f"{race.ratio:.{decimals}f}×"),
    ]


def chart(races: list[Race]) -> str:
    bars: list[str] = []
    y = TOP
    for work, group in itertools.groupby(races, lambda race: race.work):
        bars.append(text(16, y + 13, work, 'font-weight="bold"'))
        for race in group:
            bars += bar(race, y)
            y += BAR
        y += GAP
    grid: list[str] = []
    for ratio in [1, 3, 10, 30, 100]:
        grid.append(f'<path d="M{x_of(ratio):.0f} {TOP - 6}V{y - 6}" stroke="#ccc"/>')
        grid.append(text(x_of(ratio), y + 10, f"{ratio}×", 'text-anchor="middle" fill="#555"'))
    widest = max(100, *(race.ratio for race in races))
    size = f'width="{x_of(widest) + 80:.0f}" height="{y + 24}"'
    method = f"{MACHINE}. A plain release build, against peers with native flags. Logarithmic scale."
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">',
        f'<rect {size} fill="white"/>',
        text(16, 26, "How many times faster than the fastest peer", 'font-size="16" font-weight="bold"'),
        text(16, 45, method, 'fill="#555"'),
        *grid, *bars, "</svg>\n",
    ])


(ROOT / "docs/peers.svg").write_text(chart(read_races()), encoding="utf-8")
