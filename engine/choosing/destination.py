"""Where people's words go when a large model is set. In doubt, they are taken to leave the machine."""

from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from engine.settings import LargeModelSettings

OLLAMA_URL = "http://127.0.0.1:11434"
KEEP_TO_THE_URL = ("ollama", "openai")  # Another provider may ignore it.


def url_of(settings: LargeModelSettings) -> str | None:
    return settings.url or (OLLAMA_URL if settings.provider == "ollama" else None)


def outside_destination(settings: LargeModelSettings) -> str | None:
    """The host or the provider, unless there is no model or it runs on this machine."""
    if not settings.name:
        return None
    url = urlsplit(url_of(settings) or "")
    if not url.hostname or settings.provider not in KEEP_TO_THE_URL:
        return ", ".join(filter(None, (settings.provider, url.hostname)))
    if not _is_loopback(url.hostname):
        return url.hostname
    if settings.provider == "ollama" and settings.name.endswith(("-cloud", ":cloud")):
        return "ollama.com"  # The local server passes these on.
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if proxy and not proxy_bypass(url.hostname):
        return urlsplit(proxy if "//" in proxy else f"//{proxy}").hostname
    return None


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
