"""The types of the settings, and their loading. Defaults and meanings are in config.yaml."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
import yaml

from engine.errors import DecTSupError

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Days = Annotated[float, msgspec.Meta(gt=0, le=36_500)]
Positive = Annotated[float, msgspec.Meta(gt=0, le=1_000_000)]
Port = Annotated[int, msgspec.Meta(ge=1, le=65_535)]
Country = Literal["any", "US", "CA", "GB", "IE", "AU", "NZ", "IN", "EU"]

PREFIX = "DECTSUP_"
# A wheel carries config.yaml inside the package; a checkout has it at the root.
_PACKAGED = Path(__file__).with_name("config.yaml")
DEFAULTS = _PACKAGED if _PACKAGED.exists() else Path(__file__).parents[1] / "config.yaml"


@dataclass(frozen=True)
class ModelSettings:
    folder: Path


@dataclass(frozen=True)
class AnsweringSettings:
    min_confidence: Share


@dataclass(frozen=True)
class LargeModelSettings:
    name: Annotated[str, msgspec.Meta(pattern=r"^\w+:\S")] | None
    url: Annotated[str, msgspec.Meta(pattern=r"^https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?(/\S*)?$")] | None
    timeout_seconds: Annotated[float, msgspec.Meta(gt=0, le=60)]
    sure_from: Share

    @property
    def provider(self) -> str:
        return (self.name or "").partition(":")[0]


@dataclass(frozen=True)
class EmergencySettings:
    country: Country
    number: str | None
    crisis_line: str | None


@dataclass(frozen=True)
class PracticeSettings:
    contact: str | None
    hours: str | None
    out_of_hours: str | None


@dataclass(frozen=True)
class RedisSettings:
    url: Annotated[str, msgspec.Meta(pattern="^(redis|rediss|unix)://")] | None = field(repr=False)


@dataclass(frozen=True)
class PrivacySettings:
    key: Annotated[str, msgspec.Meta(min_length=32)] | None = field(repr=False)
    key_file: Path
    text_days: Days
    lesson_days: Days
    journal_days: Days | None


@dataclass(frozen=True)
class ReviewSettings:
    low_confidence: Share


@dataclass(frozen=True)
class ConsoleSettings:
    host: str
    port: Annotated[int, msgspec.Meta(ge=0, le=65_535)]
    url: Annotated[str, msgspec.Meta(pattern="^https?://[^/?#@]+/?$")] | None
    token: Annotated[str, msgspec.Meta(pattern="^[!-~]{16,}$")] | None = field(repr=False)
    api_key: Annotated[str, msgspec.Meta(pattern="^[!-~]{16,}$")] | None = field(repr=False)
    api_clinician_documents: bool
    api_keep_text: bool


@dataclass(frozen=True)
class TelegramSettings:
    token: str | None = field(repr=False)
    api_url: Annotated[str, msgspec.Meta(pattern="^https?://")]
    operator: str | None
    clinicians: tuple[int, ...]
    allowed: tuple[int, ...]
    messages_per_minute: Annotated[int, msgspec.Meta(ge=1)]
    backlog: Annotated[int, msgspec.Meta(ge=1)]
    conversation_minutes: Positive
    inbox_hours: Positive
    grow_seconds: Annotated[float, msgspec.Meta(ge=0)]
    sends_per_second: Annotated[int, msgspec.Meta(ge=5)]
    chat_interval_seconds: Positive
    timeout_seconds: Positive
    takeover_seconds: Annotated[float, msgspec.Meta(ge=1)]
    webhook_url: Annotated[str, msgspec.Meta(pattern="^https?://")] | None
    webhook_secret: Annotated[str, msgspec.Meta(pattern="^[A-Za-z0-9_-]{1,256}$")] | None = field(repr=False)
    webhook_host: str
    webhook_port: Port
    monitor_host: str
    monitor_port: Port | None


@dataclass(frozen=True)
class VoiceSettings:
    max_seconds: Annotated[int, msgspec.Meta(ge=0, le=180)]
    model: Literal["base", "small"]


@dataclass(frozen=True)
class SourceSettings:
    medquad_url: Annotated[str, msgspec.Meta(pattern="^https?://")]
    medlineplus_url: Annotated[str, msgspec.Meta(pattern="^https?://")]
    dailymed_url: Annotated[str, msgspec.Meta(pattern="^https?://")]
    timeout_seconds: Positive


@dataclass(frozen=True)
class Settings:
    home: Path
    models: ModelSettings
    sources: SourceSettings
    answering: AnsweringSettings
    large_model: LargeModelSettings
    emergency: EmergencySettings
    practice: PracticeSettings
    redis: RedisSettings
    privacy: PrivacySettings
    review: ReviewSettings
    console: ConsoleSettings
    telegram: TelegramSettings
    voice: VoiceSettings


def load_settings(home: Path | str | None = None, config: Path | str | None = None) -> Settings:
    values = _read(DEFAULTS)
    home = home or os.environ.get(f"{PREFIX}HOME")
    in_home = Path(home or values["home"]).expanduser() / "config.yaml"
    if file := config or (in_home.is_file() and in_home):
        _overlay(values, _read(Path(file)), str(file))
    for variable, layer in _environment(values):
        _overlay(values, layer, variable)
    if home:
        values["home"] = str(home)
    try:
        settings = msgspec.convert(values, Settings, strict=False, dec_hook=_path)
    except msgspec.ValidationError as error:
        problem, _, key = str(error).partition(" - at `$.")
        key = key.rstrip("`")
        fix = f"Choose from: {', '.join(get_args(Country))}" if key == "emergency.country" else "See config.yaml"
        raise DecTSupError(f"Bad setting {key}: {problem}. {fix}.") from None
    if settings.home.exists() and not settings.home.is_dir():
        raise DecTSupError(f"The home {settings.home} is a file. Give --home a folder.")
    return settings


def _read(file: Path) -> Any:
    try:
        return yaml.safe_load(file.read_bytes())
    except OSError as error:
        raise DecTSupError(f"Cannot read the settings in {file}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        # The parser's own message quotes the line, which may hold a token.
        line = re.search(r"line \d+", str(error))
        raise DecTSupError(f"{file} is not valid YAML. Check {line[0] if line else 'its encoding'}.") from None


def _environment(defaults: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    one_underscore = {f"{name}_{key}" for name, keys in defaults.items() if isinstance(keys, dict) for key in keys}
    for variable, text in os.environ.items():
        section, separator, key = variable.removeprefix(PREFIX).lower().partition("__")
        if not variable.startswith(PREFIX) or not text:
            continue
        if section in one_underscore:
            raise DecTSupError(f"Unknown setting {variable}. Put two underscores between the section and the key.")
        if separator:
            known = defaults.get(section)
            is_list = isinstance(known, dict) and isinstance(known.get(key), list)
            yield variable, {section: {key: re.findall(r"[^\s,\[\]\"']+", text) if is_list else text}}


def _overlay(values: dict[str, Any], layer: Any, source: str, section: str = "") -> None:
    if not isinstance(layer, dict | None):
        raise DecTSupError(f"In {source}, {section.rstrip('.') or 'the top level'} must hold `key: value` lines.")
    for key, value in (layer or {}).items():
        if key not in values:
            raise DecTSupError(f"Unknown setting {section}{key} in {source}. Choose from: {', '.join(values)}.")
        if isinstance(values[key], dict):
            _overlay(values[key], value, source, f"{section}{key}.")
        else:
            values[key] = value


def _path(_: type, value: Any) -> Path:
    if not isinstance(value, str) or not value:
        raise ValueError("Expected a path")
    return Path(value).expanduser().absolute()
