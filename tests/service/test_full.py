from bot.cli.main import main
from tests.journal.turns import record
from tests.service.test_redis import days_ago


def test_a_full_server_can_be_read_erased_and_trimmed_and_says_that_it_is_full(journal, capsys):
    record(journal, time=days_ago(3))
    record(journal)
    journal.redis.config_set("maxmemory", 1)
    assert main(["log"]) == 0 and "cough for a month" in capsys.readouterr().out
    assert main(["trim", "--days", "1"]) == 0 and "deleted: 1" in capsys.readouterr().out
    assert main(["log", "--erase-words"]) == 0 and "Erased the words of 1" in capsys.readouterr().out
    assert main(["log"]) == 0 and "cough for a month" not in capsys.readouterr().out
    assert main(["ask", "How long does a cold last?"]) == 1 and "Redis is full" in capsys.readouterr().err
