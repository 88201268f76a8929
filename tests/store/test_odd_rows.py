from hangman.store.database import Database
from hangman.store.school import results


def test_odd_results_are_found_by_their_index_without_reading_the_others(tmp_path):
    with Database(str(tmp_path / "hangman.db")).writing(create=True) as db:
        plan = db.execute(f"EXPLAIN QUERY PLAN SELECT rowid FROM Results WHERE {results.ODD}")
        assert "OddResults" in str(plan.fetchall())
