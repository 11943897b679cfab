"""One configuration of the C library."""

from dataclasses import dataclass

from mascon.errors import MasconError

TARGETS = ("host", "armv6", "cortex-m0", "cortex-m4", "rv32i", "rv32zbb")
BACKENDS = ("asm", "c")
VARIANTS = ("aead128", "128", "128a", "80pq")
COMPILERS = ("gcc", "clang")
OPTIMISATIONS = ("0", "1", "2", "3", "s")
MAX_SHARES = 4
DEFAULT_ROTATION = 5


@dataclass(frozen=True, init=False)
class BuildConfig:
    """`data_shares` defaults to `shares` (fully masked), `backend` to assembly if there is one."""

    target: str
    shares: int
    data_shares: int
    backend: str
    variant: str
    rotation: int
    compiler: str
    optimise: str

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
    ) -> None:
        self.__dict__.update(
            target=target,
            shares=shares,
            data_shares=shares if data_shares is None else data_shares,
            backend=backend or ("c" if target == "host" else "asm"),
            variant=variant,
            rotation=rotation,
            compiler=compiler,
            optimise=optimise,
        )
        self._validate()

    def _validate(self) -> None:
        for name, choices in (
            ("target", TARGETS),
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
        if self.target == "host" and self.backend == "asm":
            raise MasconError("the host has no assembly back end; use the c back end")
        if not 0 <= self.rotation < 32:
            raise MasconError(f"the rotation must be 0 to 31, not {self.rotation}")

    @property
    def profile(self) -> str:
        return "full" if self.data_shares == self.shares else "leveled"

    @property
    def name(self) -> str:
        """For example `cortex-m4 2-1-2 asm`."""
        rotation = "" if self.rotation == DEFAULT_ROTATION else f" rotation {self.rotation}"
        counts = f"{self.shares}-{self.data_shares}-{self.shares}"
        return f"{self.target} {counts} {self.backend}{rotation}"
