"""Jump Lab's side-view player on the level `classic`, as a start for a port to your own game.

It has running, the variable jump, coyote time and the buffer, and prints a trace for `diff`.
It refuses a tuning or a tape that needs more.

Usage: python3 player.py TUNING.json TAPE
"""

import json
import sys
from pathlib import Path

SOLIDS = [(0, 364, 720, 36), (0, 0, 12, 400), (708, 0, 12, 400), (560, 284, 40, 80),
          (120, 280, 140, 16), (330, 214, 130, 16), (520, 150, 150, 16)]
SKIN = 1e-7  # Positions and speeds this close are equal.

# What this port leaves out, each with the value that switches it off.
LEFT_OUT = {"world.tile": 32, "jump.release_cut": 1, "jump.fall_gravity_scale": 1,
            "jump.release_cap": 0, "jump.hold_time": 0, "jump.apex_gravity_scale": 1,
            "jump.run_bonus": 0, "jump.boost": 0, "jump.air_jumps": 0, "jump.corner_nudge": 0,
            "wall.slide": False, "wall.jump": False, "dash.enabled": False}
BUTTONS = {"left", "right", "up", "down", "jump", "tap"}


def read_tape(path: str) -> list[tuple[int, list[str]]]:
    """Gives each line's count of ticks and its buttons."""
    stretches = []
    for number, line in enumerate(Path(path).read_text("utf-8-sig").lower().splitlines(), 1):
        first, *rest = line.split("#")[0].replace('"', "").split() or ["0"]
        # The tuning comes from the command line, and `diff` does the checking.
        if first in ("format", "seed", "tuning", "expect") or [first, *rest] == ["level", "classic"]:
            continue
        unknown = " ".join(sorted(set(rest) - BUTTONS) if first.isdigit() else [first, *rest])
        if unknown:
            sys.exit(f"{path}:{number}: this port does not support {unknown!r}")
        stretches.append((int(first), rest))
    return stretches


if len(sys.argv) != 3:
    sys.exit(__doc__)
tuning = json.loads(Path(sys.argv[1]).read_text("utf-8-sig"))
needed = [key for key, off in LEFT_OUT.items() if tuning[key.split(".")[0]][key.split(".")[1]] != off]
if needed:
    sys.exit(f"{sys.argv[1]}: this port does not support its {', '.join(needed)}")
tape = read_tape(sys.argv[2])

run, jump, rate = tuning["run"], tuning["jump"], tuning["world"]["tick_rate"]
width, height, dt = tuning["player"]["width"], tuning["player"]["height"], 1 / rate
exact = tuning["world"]["integrator"] == "exact"


def sweep(x: float, y: float, dx: float, dy: float) -> tuple[float, float, bool]:
    """Moves the feet along one axis, and stops flush at the first solid."""
    hit = False
    for left, top, w, h in SOLIDS:
        far = abs(dx + dy) + SKIN  # To arrive exactly flush is to meet it.
        x0, x1, y0, y1 = left - width / 2, left + w + width / 2, top, top + h + height
        if dx and y0 + SKIN < y < y1 - SKIN and -SKIN <= (x0 - x if dx > 0 else x - x1) <= far:
            dx, hit = (x0 if dx > 0 else x1) - x, True
        if dy and x0 + SKIN < x < x1 - SKIN and -SKIN <= (y0 - y if dy > 0 else y - y1) <= far:
            dy, hit = (y0 if dy > 0 else y1) - y, True
    return x + dx, y + dy, hit


def fall(vy: float, held: bool) -> float:
    scale = jump["release_gravity_scale"] if vy < -SKIN and not held else 1
    return min(vy + jump["gravity"] * scale * dt, jump["max_fall"])


x, y, vx, vy, grounded, was_held, coyote, buffer, tick = 73.0, 364.0, 0.0, 0.0, False, False, 0, 0, 0
print("tick,x,y,vx,vy,grounded")
for count, buttons in tape:
    steer, held = ("right" in buttons) - ("left" in buttons), "jump" in buttons
    for step in range(count):
        if (held and not was_held) or ("tap" in buttons and step == 0):
            buffer = max(1, int(jump["buffer"] * rate + 0.5))
        kind = "decel" if steer == 0 else "turn" if steer * vx < -SKIN else "accel"
        change, first_vx = run[kind if grounded else "air_" + kind] * dt, vx
        vx += max(-change, min(steer * run["speed"] - vx, change))
        if not exact:
            vy = fall(vy, held)
        jumped = buffer > 0 and (grounded or coyote > 0)
        if jumped:
            vy, buffer, coyote = -jump["speed"], 0, 0
        first_vy = vy
        if exact:  # Moving by the tick's mean velocity gives the same arc at any tick rate.
            vy = fall(vy, held)
        dx, dy = ((first_vx + vx) / 2 * dt, (first_vy + vy) / 2 * dt) if exact else (vx * dt, vy * dt)
        x, y, hit_wall = sweep(x, y, dx, 0)
        x, y, hit = sweep(x, y, 0, dy)
        vx, vy = 0.0 if hit_wall else vx, 0.0 if hit else vy
        coyote = int(jump["coyote"] * rate + 0.5) if grounded and not jumped else coyote - 1
        grounded, was_held, buffer, tick = hit and dy > 0, held, buffer - 1, tick + 1
        print(tick, x, y, vx, vy, int(grounded), sep=",")
