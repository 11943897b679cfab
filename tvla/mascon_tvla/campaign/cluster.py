"""Summing on a Dask cluster, whose workers read the files themselves."""

import contextlib
import hashlib
import io
import itertools
import math
import pickle
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

from mascon.errors import MasconError, import_extra
from mascon_tvla.campaign.feeding import OnRead, feed
from mascon_tvla.campaign.parts import TraceRun
from mascon_tvla.repair.repairer import Repairer
from mascon_tvla.sums.accumulator import Accumulator
from mascon_tvla.sums.plan import Plan

_PATIENCE_SECONDS = 10
_BATCHES_A_TASK = 64
_PROOF_BLOCKS, _PROOF_BLOCK_BYTES = 256, 1 << 16


@contextlib.contextmanager
def connected(cluster: Any) -> Iterator[Any]:
    """A client, given one, a scheduler's address, or `local` for a new cluster."""
    if not isinstance(cluster, str):
        yield cluster
        return
    distributed = import_extra("distributed", "dask")
    if cluster == "local":
        client = distributed.Client(threads_per_worker=1, dashboard_address=None, host="127.0.0.1")
    else:
        try:
            client = distributed.Client(cluster, timeout=_PATIENCE_SECONDS)
        except (OSError, ValueError) as error:
            raise MasconError(f"no Dask scheduler answers at {cluster}: {error}") from error
    with client:
        yield client


def feed_on_cluster(
    client: Any,
    runs: list[tuple[TraceRun, Repairer]],
    plan: Plan,
    threads: int | None,
    on_read: OnRead,
) -> Iterator[Accumulator]:
    """The sums of each run."""
    with _explained():
        workers = _wait_for_workers(client)
        portions = [_portions(run, math.ceil(workers / len(runs))) for run, _ in runs]
        proofs: dict[Path, str] = {}

        def submitted() -> Iterator[Any]:
            for (_, repairer), cut in zip(runs, portions, strict=True):
                for portion in cut:
                    files = _files_of(portion)
                    proofs.update({file: _proof(file) for file in files if file not in proofs})
                    expected = {file: proofs[file] for file in files}
                    is_first = portion is portions[0][0]
                    task = _with_absolute_paths((portion, plan, repairer, is_first, expected))
                    yield client.submit(_work, task, pure=False)

        # A few at a time, since each finished task holds an accumulator until it is merged.
        futures = submitted()
        running = list(itertools.islice(futures, 2 * workers))
        for cut in portions:
            sums = Accumulator.following(plan, threads)
            for portion in cut:
                sums.absorb(_result(client, running.pop(0)))
                running += itertools.islice(futures, 1)
                sums.checkpoint()
                on_read(portion.size)
            yield sums


def _portions(run: TraceRun, fewest: int) -> list[TraceRun]:
    batches = max(part.size / part.traces.batch_rows for part in run.parts)
    count = max(fewest, math.ceil(batches / _BATCHES_A_TASK))
    return [run.portion(index, count) for index in range(count)]


def _files_of(run: TraceRun) -> Iterable[Path]:
    """Those of its inputs, but for files that hold only other traces."""
    files = []
    for part in run.parts:
        stop = part.start + part.size
        others = {e.name for e in part.source.extents if e.stop <= part.start or e.start >= stop}
        files += [file.absolute() for file in part.source.files if str(file) not in others]
    return list(dict.fromkeys(files))


def _proof(path: Path) -> str:
    """The size and a SHA-256: of a file up to 16 MB, or of that much from all over a larger one."""
    size, digest = path.stat().st_size, hashlib.sha256()
    step = max(_PROOF_BLOCK_BYTES, size // _PROOF_BLOCKS)
    with path.open("rb") as file:
        for start in (*range(0, size, step), max(size - _PROOF_BLOCK_BYTES, 0)):
            file.seek(start)
            digest.update(file.read(_PROOF_BLOCK_BYTES))
    return f"{size}:{digest.hexdigest()}"


class _AbsolutePickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        return (Path, (str(value.absolute()),)) if isinstance(value, Path) else NotImplemented


def _with_absolute_paths(task: object) -> bytes:
    """A worker has another current folder, where a file may have the same name."""
    buffer = io.BytesIO()
    _AbsolutePickler(buffer).dump(task)
    return buffer.getvalue()


def _work(task: bytes) -> Accumulator:
    """Runs on a worker."""
    run, plan, repairer, notes_growth, proofs = pickle.loads(task)
    remedy = "the workers must see the same files at the same paths"
    for path, expected in proofs.items():
        try:
            found = _proof(path)
        except OSError as error:
            raise MasconError(f"a worker cannot read {path}: {error.strerror}; {remedy}") from None
        if found != expected:
            raise MasconError(f"a worker has another file at {path}; {remedy}")
    return feed(run, plan, repairer, 1, notes_growth)


def _wait_for_workers(client: Any) -> int:
    """How many threads they have."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (threads := sum(client.nthreads().values())):
        if time.monotonic() > deadline:
            raise MasconError(
                f"the Dask scheduler has had no worker for {_PATIENCE_SECONDS} s; "
                "start one with `dask worker ADDRESS`"
            )
        time.sleep(0.2)
    return int(threads)


def _result(client: Any, future: Any) -> Accumulator:
    while True:
        try:
            sums: Accumulator = future.result(timeout=2)
        except TimeoutError:
            if client.status != "running":
                raise ConnectionError("it no longer answers") from None
            _wait_for_workers(client)
        else:
            return sums


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    distributed = import_extra("distributed", "dask")
    closed = distributed.client.ClosedClientError
    try:
        yield
    except distributed.KilledWorker as error:
        raise MasconError("the Dask workers died on these traces; give them more memory") from error
    except (CancelledError, OSError, closed) as error:
        if isinstance(error, OSError) and error.filename:
            raise
        raise MasconError(f"the connection to the Dask scheduler was lost: {error}") from error
