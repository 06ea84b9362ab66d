from engine.documents.reading import read_paths
from tests.documents.reading import refusal, results, zipped


def test_json_of_another_kind_is_refused_but_harmless_among_other_files(tmp_path):
    assert "openFDA" in refusal("settings.json", '{"theme": "dark"}')
    (tmp_path / "settings.json").write_text("[1, 2]")
    for (skipped,) in (read_paths([tmp_path]), results("all.zip", zipped({"settings.json": "null"}))):
        assert skipped.harmless and skipped.name.endswith("settings.json")


def test_broken_json_is_an_error_with_its_line():
    assert "line 2" in refusal("cut.json", '{"results":\n[{"set_id": ')
