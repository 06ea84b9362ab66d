from dataclasses import fields, is_dataclass
from typing import get_args

import pytest
import yaml

from bot import wording
from engine.answering.reply import Note, Reason
from engine.errors import DecTSupError
from engine.settings import DEFAULTS, Country, EmergencySettings, load_settings


def test_config_yaml_lists_every_setting_and_no_other(settings):
    def names(section):
        return {f.name: names(getattr(section, f.name)) for f in fields(section)} if is_dataclass(section) else None

    def keys(section):
        return {name: keys(value) for name, value in section.items()} if isinstance(section, dict) else None

    assert keys(yaml.safe_load(DEFAULTS.read_bytes())) == names(settings)


def test_the_environment_beats_the_file_which_beats_the_defaults(tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text("answering:\n  min_confidence: 0.5\nemergency:\n  country: GB\nredis:\n")
    monkeypatch.setenv("DECTSUP_ANSWERING__MIN_CONFIDENCE", "0.7")
    monkeypatch.setenv("DECTSUP_TELEGRAM__TOKEN", "12:34")
    monkeypatch.setenv("DECTSUP_TELEGRAM__CLINICIANS", "[1, 2]")
    settings = load_settings(tmp_path)
    assert (settings.home, settings.answering.min_confidence, settings.emergency.country) == (tmp_path, 0.7, "GB")
    assert (settings.telegram.token, settings.telegram.clinicians, settings.redis.url) == ("12:34", (1, 2), None)
    assert "12:34" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("answering: {min_confidance: 1}", "answering.min_confidance"),
        ("anwsering: {}", "anwsering"),
        ("answering: {min_confidence: 2}", "answering.min_confidence"),
        ("answering: {min_confidence: .nan}", "answering.min_confidence"),
        ("answering: 3", "answering"),
        ("emergency: {country: Atlantis}", "emergency.country.*GB"),
        ("emergency: {number: 000}", "emergency.number"),
        ("redis: {url: localhost}", "redis.url"),
        ("privacy: {key: hunter2}", "privacy.key"),
        ("models: {folder: }", "models.folder"),
        ("home: 5", "home"),
        ("[a, list]", "top level"),
        ("telegram:\n  token: 'hunter2", "line 2"),
    ],
)
def test_a_bad_file_is_refused_by_name_without_its_secrets(tmp_path, monkeypatch, text, named):
    monkeypatch.delenv("DECTSUP_HOME")
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(DecTSupError, match=named) as raised:
        load_settings(config=tmp_path / "bad.yaml")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("variable", ["DECTSUP_TELEGRAM__TOKN", "DECTSUP_TELEGRAM_TOKEN"])
def test_a_misspelt_variable_is_refused(monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    with pytest.raises(DecTSupError, match=variable):
        load_settings()


def test_every_reason_note_and_country_has_words():
    assert (set(wording.REASONS), set(wording.NOTES)) == (set(get_args(Reason)), set(get_args(Note)))
    notices = {c: wording.urgent_notice("crisis", EmergencySettings(c, None, None)) for c in get_args(Country)}
    assert "988" in notices["US"] and "call 000 now" in notices["AU"]
    assert "Call 2222 now" in wording.urgent_notice("emergency", EmergencySettings("US", "2222", None))
