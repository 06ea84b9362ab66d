from dataclasses import replace

from engine.api import Engine
from engine.library import draft
from tests.console.conftest import running, sign_in
from tests.growth.test_grow import answer, record
from tests.library.building import add, new_version, upgraded
from tests.review.test_upgrade import HIGH, OLD, SUGAR, miner


def test_links_to_old_trees_and_paths_open_after_an_upgrade(settings, models, monkeypatch):
    add(settings, SUGAR, compile=miner())
    with Engine(settings, models=models) as engine, running(engine) as client:
        record(engine.journal, replace(answer(SUGAR, HIGH), confidence=0.1), open_branch=OLD)
        old, plant = engine.library.tree_id("sugar", OLD), draft.plant
        monkeypatch.setattr(draft, "plant", lambda *given: [replace(p, tree=f"new-{p.tree}") for p in plant(*given)])
        new_version(monkeypatch)
        upgraded(settings, miner(mark="2"))
        sign_in(client)
        assert "drink water" in client.get(f"/trees/{old}", params={"path": OLD}).raise_for_status().text
        for page in (
            client.get("/"),
            client.get("/gaps"),
            client.get("/source", params={"document": "sugar", "path": OLD}),
        ):
            assert f"/trees/new-{old}" in page.text, page.url
