import pytest


@pytest.fixture(autouse=True)
def no_model_and_no_cache(monkeypatch, tmp_path):
    """Whatever the developer's shell has set, no test calls their model or touches their cache."""
    monkeypatch.delenv("ANKYRA_MODEL", raising=False)
    monkeypatch.setenv("ANKYRA_CACHE", str(tmp_path / "cache"))
