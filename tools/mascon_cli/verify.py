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
@click.option(
    "--rounds",
    type=int,
    help="Prove this many rounds of the library's permutation, which has 12. Of an Ascon hardware "
    "core, prove only its first rounds, instead of whole messages.",
)
@click.option(
    "--aead",
    is_flag=True,
    help="Prove typical encryptions and decryptions of the library, from entry to return.",
)
@click.option(
    "--mac", is_flag=True, help="Prove typical calls of the library's Mac, Prf and PrfShort."
)
@click.option(
    "--primitives",
    is_flag=True,
    help="Prove each of the library's other operations on shares by itself.",
)
@click.option(
    "--every-length", is_flag=True, help="Prove the library's calls for messages of any length."
)
@click.option(
    "--prefix",
    help="The MASCON_PREFIX of the library to prove in an ELF file.  [default: read from the file]",
)
@build_options
@click.option(
    "--entry",
    metavar="SYMBOL",
    help="The function of yours to prove, from its entry until it returns.",
)
@click.option(
    "--secret",
    multiple=True,
    metavar="PLACES",
    help="The shares of one secret, such as a0,a1. The secret is their XOR.",
)
@click.option(
    "--arithmetic",
    multiple=True,
    metavar="PLACES",
    help="The shares of one secret that is their sum, in words of 32 bits.",
)
@click.option("--zero", multiple=True, metavar="PLACES", help="Fresh shares whose XOR is zero.")
@click.option(
    "--common-mask",
    multiple=True,
    metavar="PLACES",
    help="A mask that serves as a share of several secrets.",
)
@click.option(
    "--generator",
    multiple=True,
    metavar="SYMBOL",
    help="A function that returns a fresh random word. Its body is skipped.",
)
@click.option(
    "--fresh",
    multiple=True,
    metavar="PLACES",
    help="Memory that gives new masks each time that it is read, such as a peripheral's register.",
)
@click.option(
    "--random", multiple=True, metavar="PLACES", help="Places that hold fresh, uniform masks."
)
@click.option(
    "--public", multiple=True, metavar="PLACES", help="Memory that may hold any public value."
)
@click.option(
    "--constant",
    multiple=True,
    metavar="PLACES",
    help="Variables that keep the values that they are linked with.",
)
@click.option(
    "--set",
    multiple=True,
    metavar="PLACE=VALUE",
    help="Fix a place to a number or to an address, as in a1=16 or a0=state.",
)
@click.option(
    "--output", multiple=True, metavar="PLACES", help="The shares of one result, for --property."
)
@click.option(
    "--labels",
    type=_FILE,
    help="Read the labels from this file, in mascon's format or in CocoAlma's.",
)
@click.option("--top", metavar="MODULE", help="The top module of a Verilog design.")
@click.option(
    "--parameter", multiple=True, metavar="NAME=VALUE", help="Set a parameter of the top module."
)
@click.option(
    "--include",
    "-I",
    multiple=True,
    type=_FOLDER,
    help="A folder to search for the design's included files.",
)
@click.option(
    "--define", "-D", multiple=True, metavar="NAME[=TEXT]", help="Define a macro for the design."
)
@click.option(
    "--liberty",
    multiple=True,
    type=_FILE,
    help="A Liberty file that describes the cells of a gate netlist.",
)
@click.option(
    "--stimulus", type=_FILE, help="A file that gives the design's inputs, cycle by cycle."
)
@click.option(
    "--core",
    metavar="NAME",
    help=f"The core to prove the code on: {', '.join(CORES)}, or a FILE.toml that describes a "
    "CPU. The name of a hardware core of `mascon cores` proves that core itself.",
)
@click.option(
    "--order",
    type=int,
    help="The number of probes that the attacker has at once.  [default: the order that is claimed "
    "for the build, or 1]",
)
@click.option(
    "--leakage",
    type=click.Choice(LEAKAGES),
    help="What one probe sees. value is one settled value, and transition adds the value before "
    "it. pipeline adds what meets in a model's hidden registers and buses. glitch-only is "
    "every register that reaches a wire, and glitch adds transitions to that.  [default: the "
    "strongest that the core has]",
)
@click.option(
    "--wires",
    type=click.Choice(WIRES),
    help="The wires of a netlist that are probed.  [default: all]",
)
@click.option(
    "--probe",
    type=click.Choice(PROBES),
    help="Whether a probe sees one bit or a whole word.  [default: bit]",
)
@click.option(
    "--property",
    type=click.Choice(PROPERTIES),
    help="Decide this property instead of probing security. ni, sni and pini let gadgets be "
    "joined, and uniform is about their output shares. sifa holds if no secret influences "
    "whether a fault has an effect.",
)
@click.option(
    "--interrupts",
    type=click.Choice(INTERRUPTS),
    help="The interrupts that the verdict must cover: any number, those whose saved frames do not "
    "overwrite each other, or none.",
)
@click.option(
    "--this-path",
    is_flag=True,
    help="Where a branch or an address depends on a public input, accept a proof of only the path "
    "that this run takes.",
)
@click.option(
    "--timeout",
    type=float,
    metavar="SECONDS",
    help="Give up after this time, with the verdict inconclusive.",
)
@click.option(
    "--max-cycles",
    type=int,
    help="Give up on code that has not returned after this many cycles.  [default: 250,000 for a "
    "function of yours]",
)
@click.option("--max-leaks", type=int, help="Stop looking after this many leaks.  [default: 16]")
@click.option(
    "--export-coco",
    type=_FOLDER,
    help="Write the files that the verifier CocoAlma reads to this folder.",
)
@click.option(
    "--coco",
    type=_FOLDER,
    help="Also run the CocoAlma that is installed in this folder, and report its verdict.",
)
@click.option(
    "--out", type=_FOLDER, help="Write report.html, report.json and report.txt to this folder."
)
@json_option
def verify(out: Path | None, as_json: bool, **options: Any) -> Exit:
    """Prove masked code secure against probes, or show where it leaks.

    Without FILES, this proves the library as the build options describe it. Given an ELF file
    alone, it proves all of the library that the file links. Given labels, which say where the
    secrets and masks are, it proves your own ELF, assembly, C or Verilog.

    PLACES are separated by commas. Each is a register, a data symbol, `symbol+offset:size`, or
    `*register+offset:size` for memory that a register points to.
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
