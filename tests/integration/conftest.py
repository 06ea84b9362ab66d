from tests.console.conftest import client, dectsup, engine, stocked_home  # noqa: F401 - fixtures
