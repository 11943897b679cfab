"""What another task does to a key while a call copies it: see leveled/key_copies.h."""

from enum import StrEnum

from mascon_verify.labelling.places import Memory, Register
from mascon_verify.programs.run import Run
from mascon_verify.shipped.library import Library, SharedWords

CLAIM_BYTES = 16
KEY_COPIES = 2
# The name that the other task writes into each word of the claim.
_OTHER_NAME = 0x20000004
_CLAIMED = int.from_bytes(_OTHER_NAME.to_bytes(4, "little") * (CLAIM_BYTES // 4), "little")


class Meanwhile(StrEnum):
    REFRESHES = "another task refreshes the key"
    WIPES = "another task wipes the key"


class OtherTask:
    """It acts once, between the first two shares of the first key that the call copies, so that
    this copy is torn. One that refreshes has had the key's claim from the start."""

    def __init__(self, run: Run, library: Library, action: Meanwhile | None) -> None:
        self._run, self._action = run, action
        self._shared = SharedWords(run, library.config.shares, library.config.rotation)
        self.has_seen_key = False
        taking = run.elf.symbols.get(library.symbol("take_key_words"))
        copying = run.elf.symbols.get(library.symbol(f"copy_shares_{library.config.shares}"))
        if taking and copying:
            self._copying = copying.address
            run.hooks[taking.address] = self._on_take

    def _on_take(self) -> None:
        if self.has_seen_key:
            return
        run, self.has_seen_key = self._run, True
        arguments = (run.value(Register(index)) for index in run.convention.arguments[1:4])
        self._words, self._control, self._count = arguments
        if self._action == Meanwhile.REFRESHES:
            run.fix(Memory(self._control, CLAIM_BYTES), _CLAIMED)
        if self._action:
            run.hooks[self._copying] = self._on_first_share

    def _on_first_share(self) -> None:
        self._run.hooks[self._copying] = self._on_second_share

    def _on_second_share(self) -> None:
        del self._run.hooks[self._copying]
        if self._action == Meanwhile.REFRESHES:
            self._refresh()
        else:
            self._run.fix(Memory(self._words, KEY_COPIES * self._count * self._shared.size), 0)
            self._run.fix(Memory(self._control + CLAIM_BYTES, 8), 0)
        self._run.fix(Memory(self._control, CLAIM_BYTES), 0)

    def _refresh(self) -> None:
        run, shared = self._run, self._shared
        place = Memory(self._control + CLAIM_BYTES, 4)
        version = run.value(place)
        run.fix(place, version + 1)
        for index in range(self._count):
            at = self._words + (version % KEY_COPIES * self._count + index) * shared.size
            zero = run.inputs.zero(f"other task's masks {index}", 64, shared.count)
            pairs = zip(shared.read(at), zero, strict=True)
            shared.write(at, [list(map(run.engine.bit_xor, old, masks)) for old, masks in pairs])
