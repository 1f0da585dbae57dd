"""Times CPython's json and csv and NumPy's fft, and writes the files that timings.jl reads. See that file."""

import csv
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

RUNS = 7


def best_time(task: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        task()
        times.append(time.perf_counter() - start)
    return min(times)


def record(i: int) -> dict[str, object]:
    return {
        "id": i,
        "name": f"person {i * 7919 % 100003}",
        "city": ["Oslo", "Lima", "Washington, D.C.", "Zürich"][i % 4],
        "score": i * 37 % 10007 / 100,
        "visits": i % 97,
        "active": i % 3 == 0,
    }


def read_csv(path: Path) -> list[list[str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
(folder / "records.json").write_text(json.dumps([record(i) | {"tags": [i % 5, None]} for i in range(81_000)]))
with (folder / "records.csv").open("w", newline="", encoding="utf-8") as table:
    writer = csv.DictWriter(table, list(record(0)))
    writer.writeheader()
    writer.writerows(record(i) for i in range(230_000))
signal = np.exp(1j * np.arange(2**20) ** 2 / 7)

tasks: dict[str, Callable[[], object]] = {
    "json": lambda: json.loads((folder / "records.json").read_bytes()),
    "csv": lambda: read_csv(folder / "records.csv"),
    "fft": lambda: np.fft.fft(signal),
}
(folder / "python.tsv").write_text("".join(f"{name}\t{best_time(task)}\n" for name, task in tasks.items()))
