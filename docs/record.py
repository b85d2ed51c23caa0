"""Makes the README's pictures by playing the real game in a pseudo-terminal.

    pip install pillow pyte
    cargo build --release
    python3 docs/record.py target/release/undermaze

It needs Unix and the font DejaVu Sans Mono.
"""

import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

PICTURES = Path(__file__).parent / "pictures"
CELL_WIDTH, CELL_HEIGHT = 10, 20
FONTS = {
    False: ImageFont.truetype("DejaVuSansMono.ttf", 16),
    True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 16),
}
# The pace at which the game walks on a floor that is being dug.
FRAME_MS = 90
# The part of its cell that each block fills, from top to bottom. A font's own leave gaps.
BLOCKS = {"█": (0.0, 1.0), "▀": (0.0, 0.5), "▄": (0.5, 1.0)}


@dataclass
class Game:
    terminal: int
    screen: pyte.Screen
    stream: pyte.ByteStream

    def watch(self, milliseconds: int) -> bool:
        """Takes in what is drawn for so long, and says whether anything was."""
        end, has_drawn = time.monotonic() + milliseconds / 1000, False
        while select.select([self.terminal], [], [], max(end - time.monotonic(), 0.005))[0]:
            self.stream.feed(os.read(self.terminal, 1 << 16))
            has_drawn = True
        return has_drawn

    def go_on(self) -> None:
        """Fights if a monster's health bar is showing, and otherwise explores."""
        sees_a_foe = any("━" in row for row in self.screen.display[1:])
        os.write(self.terminal, b"\t" if sees_a_foe else b"o")

    def cells(self) -> list[list[pyte.screens.Char]]:
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return [[row[x] for x in range(self.screen.columns)] for row in rows]


@contextmanager
def playing(program: str, args: str, columns: int, rows: int) -> Iterator[Game]:
    ours, theirs = os.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        process = subprocess.Popen(
            [program, "play", *args.split()],
            stdin=theirs,
            stdout=theirs,
            start_new_session=True,
            env={"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"},
        )
        screen = pyte.Screen(columns, rows)
        game = Game(ours, screen, pyte.ByteStream(screen))
        game.watch(500)
        try:
            yield game
        finally:
            process.kill()
            process.wait()


def picture(cells: list[list[pyte.screens.Char]]) -> Image.Image:
    image = Image.new("RGB", (len(cells[0]) * CELL_WIDTH, len(cells) * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            left, top = x * CELL_WIDTH, y * CELL_HEIGHT
            right = left + CELL_WIDTH - 1
            draw.rectangle((left, top, right, top + CELL_HEIGHT), f"#{cell.bg}")
            if cell.data in BLOCKS:
                start, end = (top + part * CELL_HEIGHT for part in BLOCKS[cell.data])
                draw.rectangle((left, start, right, end - 1), f"#{cell.fg}")
            elif cell.data != " ":
                draw.text((left, top), cell.data, f"#{cell.fg}", FONTS[cell.bold])
    return image


def record_the_waking(program: str) -> None:
    with playing(program, "deep --depth 14 --seed 5", 80, 24) as game:
        frames = [game.cells()]
        while any("**" in row for row in game.screen.display):
            if game.watch(FRAME_MS):
                frames.append(game.cells())
            else:
                game.go_on()
    # With one palette for all, a frame need hold only what has changed.
    palette = picture(frames[0] + frames[len(frames) // 2]).quantize(128)
    first, *rest = (picture(it).quantize(palette=palette, dither=Image.Dither.NONE) for it in frames)
    pauses = [1500] + [FRAME_MS + 30] * (len(rest) - 1) + [2000]
    first.save(PICTURES / "waking.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def picture_a_large_window(program: str) -> None:
    with playing(program, "deep --depth 5 --seed 8 --animation off", 140, 40) as game:
        for key in range(200):
            if key > 25 and any("It hits" in row for row in game.screen.display):
                break
            game.go_on()
            game.watch(100)
        picture(game.cells()).quantize().save(PICTURES / "play.png")


if __name__ == "__main__":
    record_the_waking(sys.argv[1])
    picture_a_large_window(sys.argv[1])
