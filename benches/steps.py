"""Steps a second for a Python client, beside the NetHack Learning Environment.

Usage: python3 benches/steps.py target/release/undermaze   (needs `pip install nle`)

Each takes random steps in one game at a time, reads its whole observation, and starts again when it dies.
The two are timed in turns, so that both meet the same noise.
"""

import json
import random
import statistics
import subprocess
import sys
import time

import gymnasium
import nle  # noqa: F401  Importing it registers its environments.

ROUNDS = 7
STEPS = 20_000
DIRECTIONS = [f"{name}\n".encode() for name in "n ne e se s sw w nw".split()]


def undermaze(binary: str, dice: random.Random) -> float:
    began, left = time.perf_counter(), STEPS
    while left > 0:
        command = [binary, "play", "deep", "--seed", str(dice.randrange(10**9)), "--json", "--unsaved"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            assert game.stdin and game.stdout
            now = json.loads(game.stdout.readline())
            while left > 0 and now["ended"] is None:
                game.stdin.write(dice.choice(DIRECTIONS))
                game.stdin.flush()
                now = json.loads(game.stdout.readline())
                left -= 1
    return STEPS / (time.perf_counter() - began)


def nethack(environment: gymnasium.Env, dice: random.Random) -> float:
    began = time.perf_counter()
    environment.reset()
    for _ in range(STEPS):
        # Actions 1 to 8 are the eight steps.
        _, _, has_ended, is_cut_off, _ = environment.step(dice.randint(1, 8))
        if has_ended or is_cut_off:
            environment.reset()
    return STEPS / (time.perf_counter() - began)


def main() -> None:
    dice, environment = random.Random(1), gymnasium.make("NetHackScore-v0")
    rounds = [(undermaze(sys.argv[1], dice), nethack(environment, dice)) for _ in range(ROUNDS)]
    ours, theirs = (statistics.median(rates) for rates in zip(*rounds))
    ratios = sorted(a / b for a, b in rounds)
    print(f"Undermaze {ours:.0f} steps a second, NLE {theirs:.0f}")
    print(f"Ratio {statistics.median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f} over {ROUNDS} rounds)")


main()
