"""One configuration of the C library."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mascon import targets
from mascon.errors import MasconError
from mascon.targets import DEFAULT_TARGET, get_target

LIBRARY_TARGETS = tuple(targets.TARGETS)
# Without those that the library runs on, but whose leakage nothing models.
TARGETS = tuple(name for name, target in targets.TARGETS.items() if target.core or target.is_host)
BACKENDS = ("asm", "c")
VARIANTS = ("aead128", "128", "128a", "80pq")
PLAIN_BACKENDS = ("c64", "c32", "bi32", "c8", "neon", "avx512")
COMPILERS = ("gcc", "clang")
OPTIMISATIONS = ("0", "1", "2", "3", "s")
REFRESHES = ("none", "round")
MAX_SHARES = 4
DEFAULT_ROTATION = 5


@dataclass(frozen=True, init=False)
class BuildConfig:
    """One configuration of the C library. The arguments are the commands' build options.

    Args:
        target: The processor to build for.
        shares: The number of shares of the key, from 1 (unmasked) to 4.
        data_shares: The number of shares of the data; by default as many. Fewer make the build
            leveled.
        backend: "asm" or "c"; by default assembly, if the target has it.
        variant: The cipher: "aead128", "128", "128a" or "80pq".
        rotation: How far each share is stored rotated against the one before.
        compiler: "gcc" or "clang".
        optimise: The compiler's -O level.
        plain: The C code for the unmasked permutation; by default the fastest code for the build.
        interleaved_data: Whether whole blocks of data stay bit-interleaved.
        refresh: "round" gives the state fresh masks between its rounds, and "none" does not. The
            default is "round" above two shares.
        mask_interrupts: Whether RV32 code blocks interrupts while registers hold shares.
        redundancy: 2 computes everything twice, against fault attacks.
    """

    target: str
    shares: int
    data_shares: int
    backend: str
    variant: str
    rotation: int
    compiler: str
    optimise: str
    plain: str | None
    interleaved_data: bool
    refresh: str
    mask_interrupts: bool
    redundancy: int

    def __init__(
        self,
        target: str = DEFAULT_TARGET,
        shares: int = 2,
        data_shares: int | None = None,
        backend: str | None = None,
        variant: str = "aead128",
        rotation: int = DEFAULT_ROTATION,
        compiler: str = "gcc",
        optimise: str = "2",
        plain: str | None = None,
        interleaved_data: bool = False,
        refresh: str | None = None,
        mask_interrupts: bool = False,
        redundancy: int = 1,
    ) -> None:
        self.__dict__.update(
            target=target,
            shares=shares,
            data_shares=shares if data_shares is None else data_shares,
            backend=backend or ("asm" if get_target(target).has_assembly(shares) else "c"),
            variant=variant,
            rotation=rotation,
            compiler=compiler,
            optimise=optimise,
            plain=plain,
            interleaved_data=interleaved_data,
            refresh=refresh or ("round" if shares > 2 else "none"),
            mask_interrupts=mask_interrupts,
            redundancy=redundancy,
        )
        self._validate()

    def _validate(self) -> None:
        target = get_target(self.target)
        for name, choices in (
            ("backend", BACKENDS),
            ("variant", VARIANTS),
            ("compiler", COMPILERS),
            ("optimise", OPTIMISATIONS),
            ("refresh", REFRESHES),
        ):
            if (value := getattr(self, name)) not in choices:
                raise MasconError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
        if not 1 <= self.shares <= MAX_SHARES:
            raise MasconError(f"shares must be 1 to {MAX_SHARES}, not {self.shares}")
        if not 1 <= self.data_shares <= self.shares:
            raise MasconError(f"data shares must be 1 to {self.shares}, not {self.data_shares}")
        if not target.has_assembly(self.shares) and self.backend == "asm":
            kind = "masked assembly" if target.has_assembly(1) else "assembly back end"
            raise MasconError(f"{self.target} has no {kind}; use the c back end")
        if self.compiler != "gcc" and not (target.clang_triple or target.is_host):
            raise MasconError(f"{self.target} is built with gcc only")
        if self.plain is not None and self.plain not in PLAIN_BACKENDS:
            raise MasconError(
                f"unknown plain back end {self.plain!r}; choose from {', '.join(PLAIN_BACKENDS)}"
            )
        for other in targets.TARGETS.values():
            if self.plain and self.plain == other.vector_unit and other != target:
                raise MasconError(f"the {self.plain} permutation is for the target {other.name}")
        if self.interleaved_data and self.data_shares != 1:
            raise MasconError("interleaved data needs one data share: use the leveled profile")
        if self.refresh != "none" and self.shares == 1:
            raise MasconError("one share has no masks to refresh")
        if self.mask_interrupts and not (target.is_riscv and self.backend == "asm"):
            raise MasconError(
                "masking interrupts is an option of the RV32 assembly; ARM's always does"
            )
        if self.redundancy not in (1, 2):
            raise MasconError(f"the redundancy must be 1 or 2, not {self.redundancy}")
        if self.redundancy > 1 and self.shares == 1:
            raise MasconError("redundancy compares in shares, so it needs at least 2")
        if not 0 <= self.rotation < 32:
            raise MasconError(f"the rotation must be 0 to 31, not {self.rotation}")

    @property
    def profile(self) -> str:
        return "full" if self.data_shares == self.shares else "leveled"

    @property
    def name(self) -> str:
        """For example `cortex-m4 2-1-2 asm`."""
        counts = f"{self.shares}-{self.data_shares}-{self.shares}"
        words = [self.target, counts, self.backend]
        if self.rotation != DEFAULT_ROTATION:
            words.append(f"rotation {self.rotation}")
        if self.refresh != "none" or self.shares > 2:
            words.append(f"refresh {self.refresh}")
        if self.mask_interrupts:
            words.append("masking interrupts")
        if self.redundancy > 1:
            words.append(f"redundancy {self.redundancy}")
        if self.plain:
            words.append(self.plain)
        if self.interleaved_data:
            words.append("interleaved")
        return " ".join(words)


def build_config(options: Mapping[str, Any], default_target: str) -> BuildConfig:
    """The configuration that the build options name; an option that was not given is None."""
    given = {name: value for name, value in options.items() if value is not None}
    profile = given.pop("profile", None)
    if profile == "leveled":
        given.setdefault("data_shares", 1)
    chosen = BuildConfig(**{"target": default_target, **given})
    if profile == "full" and chosen.profile != "full":
        raise MasconError("--profile full masks the data like the key; drop --data-shares")
    return chosen
