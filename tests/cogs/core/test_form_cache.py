from cogs.core.form_cache import FormCache


def test_one_persons_forms_push_out_only_their_own():
    cache = FormCache()
    cache.keep(1, 1, {"base": "kings skip"})
    for table in range(2000):
        cache.keep(2, table, {"base": "spam"})
    assert (cache.of(1, 1), cache.of(2, 0), cache.of(2, 1999)) == ({"base": "kings skip"}, {}, {"base": "spam"})
