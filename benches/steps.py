"""Steps a second for a Python client, beside the NetHack Learning Environment.

Usage: python3 benches/steps.py target/release/undermaze   (needs Linux, and `pip install nle`)

Each takes random steps in one game at a time, reads its whole observation, and starts again when it dies.
The two are timed in turns, so that both meet the same noise.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time

import gymnasium
import nle  # noqa: F401  Importing it registers its environments.

ROUNDS = 7
STEPS = 20_000
# The eight steps, and waiting. A hero who never waited would stay in a trap that roots, with every step refused.
OUR_ACTIONS = [f"{name}\n".encode() for name in "n ne e se s sw w nw wait".split()]
NLE_ACTIONS = [1, 2, 3, 4, 5, 6, 7, 8, 19]


def undermaze(binary: str, dice: random.Random) -> float:
    began = time.perf_counter()
    command = [binary, "play", "deep", "--seed", str(dice.randrange(10**9)), "--json", "--unsaved"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        requests, replies = game.stdin, game.stdout
        assert requests and replies

        def has_ended_after(line: bytes) -> bool:
            requests.write(line)
            requests.flush()
            return json.loads(replies.readline())["ended"] is not None

        replies.readline()
        for _ in range(STEPS):
            if has_ended_after(dice.choice(OUR_ACTIONS)):
                has_ended_after(b"new %d\n" % dice.randrange(10**9))
    return STEPS / (time.perf_counter() - began)


def nethack(environment: gymnasium.Env, dice: random.Random) -> float:
    began = time.perf_counter()
    environment.reset()
    for _ in range(STEPS):
        _, _, has_ended, is_cut_off, _ = environment.step(dice.choice(NLE_ACTIONS))
        if has_ended or is_cut_off:
            environment.reset()
    return STEPS / (time.perf_counter() - began)


def compare(title: str, binary: str, environment: gymnasium.Env) -> None:
    dice = random.Random(1)
    rounds = [(undermaze(binary, dice), nethack(environment, dice)) for _ in range(ROUNDS)]
    ours, theirs = (statistics.median(rates) for rates in zip(*rounds))
    ratios = sorted(a / b for a, b in rounds)
    print(f"{title}: Undermaze {ours:.0f} steps a second, NLE {theirs:.0f}")
    print(f"  Ratio {statistics.median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f} over {ROUNDS} rounds)")


def main() -> None:
    environment = gymnasium.make("NetHackScore-v0")
    compare("On any core", sys.argv[1], environment)
    # NLE uses one core. Held to one too, the client and the game never wait for another core to wake.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    compare("On one core", sys.argv[1], environment)


main()
