"""pyproject.toml holds the version, and `make version` copies it."""

from manual.version import outdated_files, project_version


def test_every_copy_of_the_version_is_current():
    assert not outdated_files(project_version()), "run `make version`"


def test_a_new_version_would_reach_each_file():
    texts = outdated_files("7.8.9")
    assert len(texts) == 6
    assert all("7.8.9" in text for text in texts.values())
