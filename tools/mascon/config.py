"""One configuration of the C library."""

from dataclasses import dataclass

from mascon.errors import MasconError

TARGETS = ("host", "armv6", "cortex-m0", "cortex-m4", "rv32i", "rv32zbb")
# The library runs on these too, but nothing models their leakage.
LIBRARY_TARGETS = (*TARGETS, "armv7a", "avr")
BACKENDS = ("asm", "c")
VARIANTS = ("aead128", "128", "128a", "80pq")
PLAIN_BACKENDS = ("c64", "c32", "bi32", "c8", "neon", "avx512")
COMPILERS = ("gcc", "clang")
OPTIMISATIONS = ("0", "1", "2", "3", "s")
MAX_SHARES = 4
DEFAULT_ROTATION = 5
_WITHOUT_ASSEMBLY = ("host", "avr")
_PLAIN_TARGETS = {"neon": "armv7a", "avx512": "host"}


@dataclass(frozen=True, init=False)
class BuildConfig:
    """`data_shares` defaults to `shares` (fully masked), `backend` to assembly if there is one,
    and `plain`, the unmasked permutation, to the fastest for the target and back end."""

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

    def __init__(
        self,
        target: str = "cortex-m4",
        shares: int = 2,
        data_shares: int | None = None,
        backend: str | None = None,
        variant: str = "aead128",
        rotation: int = DEFAULT_ROTATION,
        compiler: str = "gcc",
        optimise: str = "2",
        plain: str | None = None,
        interleaved_data: bool = False,
    ) -> None:
        self.__dict__.update(
            target=target,
            shares=shares,
            data_shares=shares if data_shares is None else data_shares,
            backend=backend or ("c" if target in _WITHOUT_ASSEMBLY else "asm"),
            variant=variant,
            rotation=rotation,
            compiler=compiler,
            optimise=optimise,
            plain=plain,
            interleaved_data=interleaved_data,
        )
        self._validate()

    def _validate(self) -> None:
        for name, choices in (
            ("target", LIBRARY_TARGETS),
            ("backend", BACKENDS),
            ("variant", VARIANTS),
            ("compiler", COMPILERS),
            ("optimise", OPTIMISATIONS),
        ):
            if (value := getattr(self, name)) not in choices:
                raise MasconError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")
        if not 1 <= self.shares <= MAX_SHARES:
            raise MasconError(f"shares must be 1 to {MAX_SHARES}, not {self.shares}")
        if not 1 <= self.data_shares <= self.shares:
            raise MasconError(f"data shares must be 1 to {self.shares}, not {self.data_shares}")
        if self.target in _WITHOUT_ASSEMBLY and self.backend == "asm":
            raise MasconError(f"{self.target} has no assembly back end; use the c back end")
        if self.target == "avr" and self.compiler != "gcc":
            raise MasconError("avr is built with gcc only")
        if self.plain is not None and self.plain not in PLAIN_BACKENDS:
            raise MasconError(
                f"unknown plain back end {self.plain!r}; choose from {', '.join(PLAIN_BACKENDS)}"
            )
        if self.target != (needed := _PLAIN_TARGETS.get(self.plain or "", self.target)):
            raise MasconError(f"the {self.plain} permutation is for the target {needed}")
        if self.interleaved_data and self.data_shares != 1:
            raise MasconError("interleaved data needs one data share: use the leveled profile")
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
        if self.plain:
            words.append(self.plain)
        if self.interleaved_data:
            words.append("interleaved")
        return " ".join(words)
