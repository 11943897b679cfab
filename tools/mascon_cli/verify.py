"""`mascon verify`."""

import time
from functools import partial
from pathlib import Path
from typing import Any

import click

from mascon.errors import Exit
from mascon.output import check_folder
from mascon_cli.options import build_options, json_option
from mascon_cli.progress import shown_progress
from mascon_cli.reporting import REPORT_FILES, give_report
from mascon_verify.cores.catalogue import CORES
from mascon_verify.settings import INTERRUPTS, LEAKAGES, PROBES, PROPERTIES, WIRES

_FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)
_EXAMPLES = """\b
Examples:
  mascon verify --target rv32i --shares 2 --rounds 1
  mascon verify --target cortex-m4 --profile leveled --aead
  mascon verify firmware.elf
  mascon verify and.S --entry masked_and --secret a0,a1 --secret a2,a3 --random a4
  mascon verify gadget.sv --top gadget --stimulus gadget.stimulus
"""


@click.command(epilog=_EXAMPLES)
@click.argument("files", nargs=-1, type=_FILE)
@click.option("--rounds", type=int, help="Prove the library's permutation.  [default: 12]")
@click.option("--aead", is_flag=True, help="Prove its whole encryptions and decryptions.")
@click.option("--mac", is_flag=True, help="Prove its Mac, Prf and PrfShort.")
@click.option("--primitives", is_flag=True, help="Prove its other operations, one by one.")
@click.option("--every-length", is_flag=True, help="Prove all its calls, for any message length.")
@click.option("--prefix", help="MASCON_PREFIX of the library in FILE.  [default: from FILE]")
@build_options
@click.option("--entry", metavar="SYMBOL", help="Your function, checked until it returns.")
@click.option("--secret", multiple=True, metavar="PLACES", help="One secret's shares: a0,a1.")
@click.option("--arithmetic", multiple=True, metavar="PLACES", help="Shares whose sum is secret.")
@click.option("--zero", multiple=True, metavar="PLACES", help="A fresh sharing of zero.")
@click.option("--common-mask", multiple=True, metavar="PLACES", help="A share of several secrets.")
@click.option("--generator", multiple=True, metavar="SYMBOL", help="It returns a fresh word.")
@click.option("--fresh", multiple=True, metavar="PLACES", help="Memory with new masks each read.")
@click.option("--random", multiple=True, metavar="PLACES", help="Fresh, uniform masks.")
@click.option("--public", multiple=True, metavar="PLACES", help="Memory of any public value.")
@click.option("--constant", multiple=True, metavar="PLACES", help="Data that stays as linked.")
@click.option("--set", multiple=True, metavar="PLACE=VALUE", help="A number or an address.")
@click.option(
    "--output", multiple=True, metavar="PLACES", help="A result's shares, for --property."
)
@click.option("--labels", type=_FILE, help="A label file: ours, or CocoAlma's.")
@click.option("--top", metavar="MODULE", help="The top module of a Verilog design.")
@click.option("--parameter", multiple=True, metavar="NAME=VALUE", help="A parameter of it.")
@click.option("--include", "-I", multiple=True, type=_FOLDER, help="Where its included files are.")
@click.option("--define", "-D", multiple=True, metavar="NAME[=TEXT]", help="A macro for it.")
@click.option("--liberty", multiple=True, type=_FILE, help="The cells of a gate netlist.")
@click.option("--stimulus", type=_FILE, help="Its inputs, cycle by cycle.")
@click.option(
    "--core",
    metavar="NAME",
    help=f"{', '.join(CORES)}, a CPU's FILE.toml, or one of `mascon cores`.",
)
@click.option("--order", type=int, help="Probes at once.  [default: the claimed order, or 1]")
@click.option("--leakage", type=click.Choice(LEAKAGES), help="[default: the core's strongest]")
@click.option("--wires", type=click.Choice(WIRES), help="Of a netlist, to probe.  [default: all]")
@click.option("--probe", type=click.Choice(PROBES), help="A probe's width.  [default: bit]")
@click.option("--property", type=click.Choice(PROPERTIES), help="Instead of probing security.")
@click.option("--interrupts", type=click.Choice(INTERRUPTS), help="Those that must be covered.")
@click.option("--this-path", is_flag=True, help="Accept branches on public inputs as taken.")
@click.option("--timeout", type=float, metavar="SECONDS", help="Then give up, as inconclusive.")
@click.option("--max-cycles", type=int, help="Then the code counts as never returning.")
@click.option("--max-leaks", type=int, help="Stop looking after so many.  [default: 16]")
@click.option("--export-coco", type=_FOLDER, help="Write the files that CocoAlma reads.")
@click.option("--coco", type=_FOLDER, help="Also run the CocoAlma in this folder.")
@click.option("--out", type=_FOLDER, help="Write report.html, report.json and report.txt here.")
@json_option
def verify(out: Path | None, as_json: bool, **options: Any) -> Exit:
    """Prove masked code secure against probes, or show where it leaks.

    With no FILES this checks the library as it ships. An ELF alone is checked for all of the
    library that it links. With labels, a file is an ELF, assembly, C or Verilog of your own.
    A place is a register, a data symbol, symbol+offset:size or *register+offset:size.
    """
    started = time.monotonic()
    from mascon_cli.verify_jobs import job_and_settings
    from mascon_verify import reports
    from mascon_verify.jobs.running import run_job

    job, settings = job_and_settings(options)
    if out:
        check_folder(out, REPORT_FILES)
    result = run_job(job, settings, started, shown_progress)
    data, text = reports.as_json(result), reports.as_text(result)
    give_report("verify", text, data, partial(reports.as_html, result), out, as_json)
    return result.verdict.exit
