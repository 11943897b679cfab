"""A Dask cluster on this machine's loopback, and what can go wrong with one."""

import numpy as np
import pytest

from mascon.errors import MasconError
from mascon_tvla import analyse
from mascon_tvla.campaign import cluster
from support.tvla_reference import noise

distributed = pytest.importorskip("distributed")


def client_with(workers):
    options = {"processes": False, "dashboard_address": None, "host": "127.0.0.1"}
    return distributed.Client(n_workers=workers, threads_per_worker=1, protocol="tcp://", **options)


@pytest.fixture
def leaky(monkeypatch, tmp_path):
    """The name of a file that leaks. Another folder has one of that name which does not."""
    traces, groups = noise()
    for folder, leak in (("old", 0), ("new", 2)):
        (tmp_path / folder).mkdir()
        np.savez(tmp_path / folder / "t.npz", traces=traces + leak * groups[:, None], labels=groups)
    monkeypatch.chdir(tmp_path / "new")
    return "t.npz"


def before_each_task(monkeypatch, action):
    proof = cluster._with_absolute_paths

    def pack(task):
        packed = proof(task)
        action()
        return packed

    monkeypatch.setattr(cluster, "_with_absolute_paths", pack)


def test_workers_in_another_folder_read_the_users_file(leaky, monkeypatch):
    before_each_task(monkeypatch, lambda: monkeypatch.chdir("../old"))
    with client_with(1) as client:
        assert analyse(leaky, cluster=client).verdict == "leak"


def test_a_worker_with_another_file_at_that_path_is_refused(leaky, monkeypatch, tmp_path):
    before_each_task(monkeypatch, lambda: (tmp_path / "old/t.npz").replace(leaky))
    with client_with(1) as client, pytest.raises(MasconError, match="a worker has another file"):
        analyse(leaky, cluster=client)


def test_a_scheduler_without_workers(leaky, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 0.1)
    with client_with(0) as client, pytest.raises(MasconError, match="no worker"):
        analyse(leaky, cluster=client)


def test_a_scheduler_that_goes_away(leaky, monkeypatch):
    with client_with(1) as owner, distributed.Client(owner.scheduler.address, timeout=1) as client:
        before_each_task(monkeypatch, owner.cluster.close)
        with pytest.raises(MasconError, match="scheduler was lost"):
            analyse(leaky, cluster=client)
