"""`picofair solve chase`."""

import argparse
from pathlib import Path

from picofair_desktop import outputs
from picofair_desktop.games.chase import outcomes, plot
from picofair_portable.errors import PicofairError

SUMMARY = "which starts the cat wins, and how fast"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plot", metavar="OUT.png", type=Path, help="draw the answer in this file")


def run(args: argparse.Namespace) -> tuple[str, dict[str, object]]:
    if args.plot and args.plot.suffix.lower() != ".png":
        raise PicofairError(f"{args.plot}: the plot is a PNG, so end its name with .png")
    if args.plot:
        outputs.check(args.plot, outputs.PNG)
    survey = outcomes.survey()
    radii, minutes = zip(*survey.catches(), strict=True)
    starts = len(survey.radii) * len(survey.leads)
    mean = sum(minutes) / len(minutes)
    lines = [
        f"Of {starts:,} starts with the cat from {survey.radii[0]:g} to {survey.radii[-1]:g} m out,"
        f" it wins {len(minutes):,} ({len(minutes) / starts:.1%}).",
        f"A catch takes {mean:.1f} minutes on average. The furthest is from {max(radii):g} m.",
    ]
    if args.plot:
        with outputs.writing(args.plot, outputs.PNG) as file:
            plot.draw(survey).save(file, "PNG")
        lines.append(f"Drew {args.plot}")
    return "\n".join(lines) + "\n", {
        "starts": starts,
        "caught": len(minutes),
        "mean_minutes": mean,
        "cat_radii": survey.radii,
        "mouse_lead_degrees": survey.leads,
        "minutes": survey.minutes,
    }
