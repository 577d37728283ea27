"""Makes a table and a plot of the results that side_by_side.py keeps."""

import math
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from typing import Any

from costs import Figures

Result = dict[str, Any]
FEWEST_RUNS = 3


@dataclass(frozen=True)
class Lead:
    """How many times as long the quickest peer took."""

    title: str
    ratios: dict[str, float]
    """By "whole_s" and, if it was timed, "train_s"."""


def middle(runs: list[Figures], key: str) -> float:
    return median(run[key] for run in runs)


def worst_quality(runs: list[Figures]) -> float:
    qualities = [run["quality"] for run in runs]
    return math.nan if any(map(math.isnan, qualities)) else min(qualities)


def fault_of(result: Result) -> str:
    """Says why the result is not fit to be published, if it is not."""
    if result["trial"]:
        return "it is a trial"
    few = [name for name, runs in result["runs"].items() if len(runs) < FEWEST_RUNS and name not in result["once"]]
    return f"{' and '.join(few)} ran fewer than {FEWEST_RUNS} times" if few else ""


def is_level(result: Result) -> bool:
    """Whether Trainyard's quality is no worse than any peer's."""
    if not result["quality"]:
        return True
    ours, *peers = map(worst_quality, result["runs"].values())
    return all(ours >= theirs - result["quality"]["tolerance"] for theirs in peers)


def lead_of(result: Result) -> Lead | None:
    """Nothing if Trainyard ran alone, or its result is worse than a peer's. A peer counts even if its own is worse."""
    ours, *peers = result["runs"].values()
    if not peers or not is_level(result):
        return None
    keys = [key for key in ("train_s", "whole_s") if key in ours[0]]
    return Lead(result["title"], {key: min(middle(runs, key) for runs in peers) / middle(ours, key) for key in keys})


def rounded(value: float) -> str:
    """To three figures."""
    kept = float(f"{value:.3g}")
    return f"{kept:,.0f}" if kept >= 100 else f"{kept:#.3g}"


def rate(value: float) -> str:
    for factor, letter in ((1e9, "G"), (1e6, "M")):
        if value >= factor:
            return rounded(value / factor) + letter
    return rounded(value)


def seconds(runs: list[Figures], key: str) -> str:
    times = [run[key] for run in runs]
    spread = f"{rounded(min(times))} to {rounded(max(times))}" if len(times) > 1 else "once"
    return f"{rounded(median(times))} ({spread})"


def cells_of(result: Result, runs: list[Figures], on_gpu: bool) -> list[str]:
    counted = result["unit"] and "samples" in runs[0]
    return [
        seconds(runs, "train_s") if "train_s" in runs[0] else "",
        seconds(runs, "whole_s"),
        f"{rate(median(run['samples'] / run['train_s'] for run in runs))} {result['unit']}" if counted else "",
        f"{result['quality']['name']} {f'{worst_quality(runs):.3f}'.lstrip('0')}" if result["quality"] else "",
        *(f"{max(run[key] for run in runs):.2f}" for key in ("host_gib", "gpu_gib")[: 1 + on_gpu]),
    ]


def table_of(results: list[Result]) -> str:
    on_gpu = "gpu_gib" in results[0]["runs"]["Trainyard"][0]
    heading = ["job", "program", "training, s", "whole, s", "a second", "quality", "main memory, GiB"]
    heading += ["GPU memory, GiB"] * on_gpu + ["machine", "published, on other hardware"]
    machines = list(dict.fromkeys(result["machine"] for result in results))
    rows = []
    for result in results:
        title = result["title"] + ("" if is_level(result) else " (**below a peer's quality**)")
        for place, (name, runs) in enumerate(result["runs"].items()):
            machine = ascii_uppercase[machines.index(result["machine"])]
            first, *last = (title, machine, result["published"]) if place == 0 else ("", "", "")
            rows.append([first, name, *cells_of(result, runs, on_gpu), *last])
    lines = [f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows)]
    for letter, machine in zip(ascii_uppercase, machines, strict=False):
        versions = dict.fromkeys(version for one in results if one["machine"] == machine for version in one["versions"])
        lines += ["", f"Machine {letter} has {machine}, with {', '.join(versions)}."]
    return "\n".join(lines)


def with_block(page: str, name: str, block: str) -> str:
    """The page with `block` between the two marks of that name."""
    begin, end = f"<!-- {name} results -->", f"<!-- end of {name} results -->"
    before, found, rest = page.partition(begin)
    _, closed, after = rest.partition(end)
    if not (found and closed):
        raise ValueError(f"The page needs the lines {begin} and {end}")
    return f"{before}{begin}\n{block}\n{end}{after}"


def draw_plot(results: list[Result], file: Path) -> None:
    from matplotlib.figure import Figure

    leads = [lead for lead in map(lead_of, results) if lead]
    figure = Figure((8, 1.1 + 0.55 * len(leads)), layout="constrained")
    axes = figure.subplots()
    for offset, colour, label, key in (
        (-0.19, "#0072B2", "training", "train_s"),
        (0.19, "#E69F00", "whole command", "whole_s"),
    ):
        places = [row + offset for row, lead in enumerate(leads) if key in lead.ratios]
        values = [lead.ratios[key] for lead in leads if key in lead.ratios]
        bars = axes.barh(places, [value - 1 for value in values], 0.34, left=1, color=colour, label=label)
        axes.bar_label(bars, [f"{rounded(value)}×" for value in values], padding=3, fontsize=9)
    ratios = [1.0, *(value for lead in leads for value in lead.ratios.values())]
    axes.set_xscale("log")
    label_room = 1.1 * (max(ratios) / min(ratios)) ** 0.12
    axes.set_xlim(min(ratios) / label_room, max(ratios) * label_room)
    axes.set_xticks([])
    axes.minorticks_off()
    axes.axvline(1, color="#5C6470", linewidth=1)
    axes.set_xlabel("The quickest peer's time over Trainyard's, on a logarithmic scale")
    axes.set_yticks(range(len(leads)), [lead.title for lead in leads])
    axes.tick_params(left=False)
    axes.invert_yaxis()
    axes.spines[:].set_visible(False)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    figure.savefig(file, dpi=110, metadata={"Software": None})
