#!/usr/bin/env python3
"""Draws docs/peers.svg, and rewrites the table in docs/performance.md, from benches/peers.csv."""

import csv
import math
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHARTED = ["score_into", "partition", "narrow", "minimax tree", "optimal tree"]
LEFT, DECADE, BAR, GAP, TOP = 190, 230, 20, 12, 64


def ratio(row):
    return float(row["peer_ns"]) / float(row["strikeball_ns"])


def times(row):
    return f"{ratio(row):.{0 if ratio(row) >= 10 else 1}f}×"


def duration(text):
    ns = float(text)
    scale, unit = next(u for u in [(1e9, "s"), (1e6, "ms"), (1e3, "µs"), (1, "ns")] if ns >= u[0] or u[0] == 1)
    return f"{ns / scale:.3g} {unit}"


def table(rows):
    lines = ["| Work | Game | Build | strikeball | Peer | Ratio |", "|---|---|---|--:|--:|--:|"]
    for row in sorted(rows, key=lambda row: ["score", *CHARTED].index(row["work"])):
        peer = f"{row['peer']}, {duration(row['peer_ns'])}"
        cells = [row["work"], row["game"], row["build"], duration(row["strikeball_ns"]), peer, times(row)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def text(x, y, words, style=""):
    return f'<text x="{x:.0f}" y="{y}" {style}>{words}</text>'


def chart(rows):
    bars, y = [], TOP
    for work in CHARTED:
        bars.append(text(16, y + 13, work, 'font-weight="bold"'))
        for row in (row for row in rows if row["work"] == work and row["build"] == "plain"):
            width = DECADE * math.log10(ratio(row))
            bars.append(text(LEFT - 8, y + 13, row["game"], 'text-anchor="end"'))
            bars.append(f'<rect x="{LEFT}" y="{y}" width="{width:.0f}" height="{BAR - 3}" fill="#2463a6"/>')
            bars.append(text(LEFT + width - 5, y + 13, times(row), 'text-anchor="end" fill="white"'))
            y += BAR
        y += GAP
    grid = []
    for mark in [1, 3, 10, 30, 100]:
        x = LEFT + DECADE * math.log10(mark)
        grid.append(f'<path d="M{x:.0f} {TOP - 6}V{y - 6}" stroke="#ccc"/>')
        grid.append(text(x, y + 10, f"{mark}×", 'text-anchor="middle" fill="#555"'))
    size = f'width="{LEFT + DECADE * 2 + 60}" height="{y + 24}"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">',
        f'<rect {size} fill="white"/>',
        text(16, 26, "How many times faster than the fastest peer", 'font-size="16" font-weight="bold"'),
        text(16, 45, "One thread, AVX-512, a plain release build. Logarithmic scale.", 'fill="#555"'),
        *grid, *bars, "</svg>\n",
    ])


with open(ROOT / "benches/peers.csv", encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file))
(ROOT / "docs/peers.svg").write_text(chart(ROWS), encoding="utf-8")
PAGE = ROOT / "docs/performance.md"
PAGE.write_text(re.sub(r"\| Work \| Game \| Build .*?(?=\n\n)", table(ROWS), PAGE.read_text("utf-8"), flags=re.S), "utf-8")
