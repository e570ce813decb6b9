#!/usr/bin/env python3
"""Draws docs/peers.svg from benches/peers.csv."""

import csv
import math
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHARTED = ["score", "mark", "score_into", "partition", "narrow", "weighing by marks", "minimax tree", "optimal tree"]
LEFT, DECADE, BAR, GAP, TOP = 230, 220, 20, 12, 64


def ratio(row):
    return float(row["peer_ns"]) / float(row["strikeball_ns"])


def times(row):
    return f"{ratio(row):.{0 if ratio(row) >= 10 else 1 if ratio(row) >= 2 else 2}f}×"


def text(x, y, words, style=""):
    return f'<text x="{x:.0f}" y="{y}" {style}>{words}</text>'


def chart(rows):
    bars, y = [], TOP
    for work in CHARTED:
        bars.append(text(16, y + 13, work, 'font-weight="bold"'))
        for row in (row for row in rows if row["work"] == work):
            width = DECADE * math.log10(ratio(row))
            bars.append(text(LEFT - 8, y + 13, row["game"], 'text-anchor="end"'))
            bars.append(f'<rect x="{LEFT}" y="{y}" width="{width:.0f}" height="{BAR - 3}" fill="#2463a6"/>')
            bars.append(text(LEFT + width + 5, y + 13, times(row)))
            y += BAR
        y += GAP
    grid = []
    for mark in [1, 3, 10, 30, 100]:
        x = LEFT + DECADE * math.log10(mark)
        grid.append(f'<path d="M{x:.0f} {TOP - 6}V{y - 6}" stroke="#ccc"/>')
        grid.append(text(x, y + 10, f"{mark}×", 'text-anchor="middle" fill="#555"'))
    size = f'width="{LEFT + DECADE * 2 + 80}" height="{y + 24}"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">',
        f'<rect {size} fill="white"/>',
        text(16, 26, "How many times faster than the fastest peer", 'font-size="16" font-weight="bold"'),
        text(16, 45, "One Ice Lake thread. A plain release build, against peers with native flags. Logarithmic scale.", 'fill="#555"'),
        *grid, *bars, "</svg>\n",
    ])


with open(ROOT / "benches/peers.csv", encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file))
(ROOT / "docs/peers.svg").write_text(chart(ROWS), encoding="utf-8")
