"""What a call of the library must satisfy beyond its probes, so that its proof says something
about the next call, and about other arguments."""

from collections.abc import Iterable

from mascon_verify import _engine
from mascon_verify.cores.models.model_machine import ModelMachine
from mascon_verify.labelling.inputs import Bits
from mascon_verify.labelling.places import Memory
from mascon_verify.programs.image import STACK_BYTES
from mascon_verify.programs.run import Run
from mascon_verify.shipped.arguments import Piece, is_sharing
from mascon_verify.shipped.library import Library


def _elsewhere(run: Run, places: Iterable[Memory]) -> Bits:
    """What may hold a share in the core, and in all memory but these places."""
    known = {at for place in places for at in range(place.address, place.address + place.size)}
    bits: Bits = []
    if run.settings.leakage == "value":
        # The next call overwrites the core and the stack, which only a transition would show.
        known.update(range(run.image.stack_pointer - STACK_BYTES, run.image.stack_pointer))
    else:
        bits += run.machine.residue()
    for word in run.machine.labelled_words():
        for at in range(word, word + 4):
            if at not in known and run.is_mapped(at):
                bits += run.get(Memory(at, 1))
    return bits


def demand_clean_end(
    run: Run, pieces: Iterable[tuple[Memory, Piece]], outputs: Iterable[Memory], failed: bool
) -> None:
    """What one call leaves in these `pieces` must be what the proof of the next starts from, and
    it may leave no share anywhere else. The `outputs` are known to be public."""
    # By sharing, bit and whether it is the guard: the stored bit of each share.
    shares: dict[tuple[str, int, bool], dict[int, int]] = {}
    places = list(outputs)
    for place, piece in pieces:
        if is_sharing(piece):
            places.append(place)
            for (share, bit), stored in zip(piece.order, run.get(place), strict=True):
                # A call that failed may have wiped the sharing instead.
                if not failed or run.engine.is_labelled(stored):
                    shares.setdefault((piece.name, bit, piece.is_guard), {})[share] = stored
    masks, whole = [], []
    for (_, _, is_guard), sharing in shares.items():
        masks += [bit for share, bit in sharing.items() if share != 0]
        if not is_guard:
            whole.append(list(sharing.values()))
    run.demand_uniform(masks, _elsewhere(run, places), whole)


def compiled_load(run: Run, library: Library) -> str:
    """Why compiled code is not to be trusted, if it has loaded a share: it could leak that share
    for some other argument, even without a branch."""
    has_assembly = library.is_declared and library.config.backend == "asm"
    if not has_assembly or not isinstance(run.machine, ModelMachine):
        return ""
    held = {
        bit: at
        for at, words in run.machine.processor.loaded.items()
        if not ((symbol := run.elf.symbol_at(at)) and library.is_primitive(symbol.name))
        for word in words
        for bit in word
    }
    for at, masks in zip(held.values(), _engine.masks_of(run.engine, list(held)), strict=True):
        if masks:
            return f"{run.where(at)} loads a share, which only the masked assembly may do"
    return ""
