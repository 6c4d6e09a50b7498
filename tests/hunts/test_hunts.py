"""Long searches: checkpoints and clusters, with real processes killed."""

import os
import signal
import subprocess

import pytest
from conftest import COMMAND, run, wait_until
from distributed import Client, LocalCluster

from wordindex import BadInput, TimedOut

HUNT = ["square", "--size", "7", "--all"]


def test_a_killed_hunt_resumes_with_nothing_lost_or_doubled(enable, tmp_path):
    record = tmp_path / "hunt.jsonl"
    line = [*COMMAND, *HUNT, "--checkpoint", record, "--db", enable.path]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL) as first:
        wait_until(lambda: record.exists() and record.stat().st_size > 20_000)
        first.kill()
    assert first.returncode != 0
    with record.open("ab") as file:
        file.write(b"[999,tr")  # as if it died in the middle of a line
    resumed = run(*HUNT, "--checkpoint", record, db=enable.path)
    assert "Resumed after" in resumed.stderr
    assert resumed.stdout == run(*HUNT, db=enable.path).stdout
    assert len(set(resumed.stdout.splitlines())) == 10_501


def test_a_checkpoint_serves_one_query_on_one_index(index_of, tmp_path):
    record, index = tmp_path / "hunt.jsonl", index_of("at to ta")
    assert [index.squares(size=2, checkpoint=record).count() for _ in range(2)] == [3, 3]
    before = record.read_bytes()
    with pytest.raises(BadInput, match="different query"):
        index.squares(size=2, distinct=True, checkpoint=record).count()
    with pytest.raises(BadInput, match="different index"):
        index_of("at to ta cat").squares(size=2, checkpoint=record).count()
    assert record.read_bytes() == before


def test_a_checkpoint_never_overwrites_another_file(index_of, tmp_path):
    (tmp_path / "notes").write_text("precious")
    with pytest.raises(BadInput, match="not a checkpoint"):
        index_of("at to").squares(size=2, checkpoint=tmp_path / "notes").count()
    assert (tmp_path / "notes").read_text() == "precious"


def test_a_cluster_survives_the_death_of_a_worker(enable):
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        victims = list(client.run(os.getpid).values())[:1]

        def progress(_, done, total):
            if victims and done > total // 10:
                os.kill(victims.pop(), signal.SIGKILL)

        found = list(enable.squares(size=7, scheduler=cluster.scheduler_address, progress=progress, timeout=300))
    assert not victims
    assert len(found) == 10_501 and found == list(enable.squares(size=7))


def test_a_cluster_with_no_workers_or_another_dask_is_explained(index_of, caplog, monkeypatch):
    index = index_of("cat are ten")
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        with pytest.raises(TimedOut):
            list(index.squares(size=3, scheduler=cluster.scheduler_address, timeout=2))
        assert "has no workers" in caplog.text
        versions = {side: {"packages": {"distributed": side}} for side in ("client", "scheduler")} | {"workers": {}}
        monkeypatch.setattr(Client, "get_versions", lambda _: versions)
        with pytest.raises(BadInput, match="has Dask version scheduler, but this machine has client"):
            list(index.squares(size=3, scheduler=cluster.scheduler_address))
