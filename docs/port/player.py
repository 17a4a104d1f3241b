"""Jump Lab's side-view player on the level `classic`, as a start for a port to your own game.

It has running, the variable jump, coyote time and the buffer, and prints a trace for `diff`.
Usage: python3 player.py TUNING.json TAPE
"""

import json
import sys
from pathlib import Path

SOLIDS = [(0, 364, 720, 36), (0, 0, 12, 400), (708, 0, 12, 400), (560, 284, 40, 80),
          (120, 280, 140, 16), (330, 214, 130, 16), (520, 150, 150, 16)]
SKIN = 1e-7  # Overlaps thinner than this are rounding.

tuning = json.loads(Path(sys.argv[1]).read_text())
run, jump, rate = tuning["run"], tuning["jump"], tuning["world"]["tick_rate"]
width, height, dt = tuning["player"]["width"], tuning["player"]["height"], 1 / rate
exact = tuning["world"]["integrator"] == "exact"


def sweep(x: float, y: float, dx: float, dy: float) -> tuple[float, float, bool]:
    """Moves the feet along one axis, and stops flush at the first solid."""
    hit = False
    for left, top, w, h in SOLIDS:
        x0, x1, y0, y1 = left - width / 2, left + w + width / 2, top, top + h + height
        if dx and y0 + SKIN < y < y1 - SKIN and -SKIN <= (x0 - x if dx > 0 else x - x1) <= abs(dx):
            dx, hit = (x0 if dx > 0 else x1) - x, True
        if dy and x0 + SKIN < x < x1 - SKIN and -SKIN <= (y0 - y if dy > 0 else y - y1) <= abs(dy):
            dy, hit = (y0 if dy > 0 else y1) - y, True
    return x + dx, y + dy, hit


def fall(vy: float, held: bool) -> float:
    scale = jump["release_gravity_scale"] if vy < 0 and not held else 1
    return min(vy + jump["gravity"] * scale * dt, jump["max_fall"])


x, y, vx, vy, grounded, was_held, coyote, buffer, tick = 73.0, 364.0, 0.0, 0.0, False, False, 0, 0, 0
print("tick,x,y,vx,vy,grounded")
for line in Path(sys.argv[2]).read_text().splitlines():
    count, *buttons = line.split("#")[0].split() or ["0"]
    steer, held = ("right" in buttons) - ("left" in buttons), "jump" in buttons
    for step in range(int(count)):
        if (held and not was_held) or ("tap" in buttons and step == 0):
            buffer = max(1, int(jump["buffer"] * rate + 0.5))
        kind = "decel" if steer == 0 else "turn" if steer * vx < 0 else "accel"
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
