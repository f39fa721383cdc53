"""Draws the block characters of UTF-8 text as a terminal would, as a PGM.

Usage: terminal_picture.py dark|light <TEXT >PICTURE
"""

import re
import sys

# Whether the top and the bottom half of a character have its colour.
HALVES = {"█": (1, 1), "▀": (1, 0), "▄": (0, 1), " ": (0, 0)}
COLUMNS, SCALE = 120, 6

usual = (20, 220) if sys.argv[1] == "dark" else (250, 30)
background, foreground = usual
rows = []
for line in ["", *sys.stdin.read().splitlines()]:
    cells = []
    for codes, letter in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
        if letter:
            shades = (background, foreground)
            cells.append([shades[n] for n in HALVES.get(letter, (0, 1))])
        for code in codes.split(";"):
            if code == "0":
                background, foreground = usual
            background = {"40": 0, "47": 255}.get(code, background)
            foreground = {"30": 0, "37": 255}.get(code, foreground)
    cells += [[usual[0]] * 2] * COLUMNS
    for half in (0, 1):
        row = b"".join(bytes([cell[half]]) * SCALE for cell in cells[:COLUMNS])
        rows += [row] * SCALE
head = f"P5 {COLUMNS * SCALE} {len(rows)} 255\n"
sys.stdout.buffer.write(head.encode() + b"".join(rows))
