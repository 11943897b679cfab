"""Command-line options that the trace commands share."""

import re
from typing import Any

import click


class Span(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A half-open range `A:B`."""

    name = "A:B"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        match = re.fullmatch(r"\s*(\d{0,18})\s*:\s*(\d{1,18})\s*", str(value))
        if not match or int(match[1] or 0) >= int(match[2]):
            self.fail(f"{value!r} is not a range A:B with 0 <= A < B, such as 100:400", param, ctx)
        return int(match[1] or 0), int(match[2])


window_option = click.option("--window", type=Span(), help="Test only samples A to B-1.")
