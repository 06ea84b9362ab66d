from tests.corrections.conftest import engine, home  # noqa: F401 - fixtures
