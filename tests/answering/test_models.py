import numpy as np


def test_a_remembered_output_is_that_of_the_same_words_and_cannot_be_altered(models):
    first = models.embed(["a dry cough"])
    expected = first.copy()
    first[:] = 0
    assert not np.allclose(models.embed(["a wet cough"]), expected)
    assert np.array_equal(models.embed(["a dry cough"]), expected)
