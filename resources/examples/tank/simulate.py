import json
import sys

for line in sys.stdin:
    request = json.loads(line)
    level, valve, levels = 1.0, 0.0, []
    for inflow in request["signals"]["inflow"]:
        levels.append(level)
        valve += (min(max(2 * (level - 0.8), 0), 1) - valve) * 0.1 / request["parameters"]["valve_lag"]
        level = max(level + 0.1 * (inflow - 0.5 * valve * level**0.5), 0)
    print(json.dumps({"outputs": {"level": levels}}), flush=True)
