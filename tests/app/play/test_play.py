from dataclasses import replace
from random import Random

import pytest

from hangman.app import high_scores, options
from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.play import saves
from hangman.app.play.game import LEVEL, Game, two_player_game
from hangman.app.play.moves import Play, interrupted_game, level_game, next_game
from hangman.app.visit import Visit
from hangman.core.game.levels import LEVELS
from hangman.core.game.round import Round
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import GUEST
from hangman.core.units import Word


def sit(classroom, name=None, seed=1):
    return Visit(classroom, Random(seed), classroom.pupil_called(name) if name else GUEST)


def deal(visit, count, shuffle=False):
    dealer = Dealer(visit)
    words = [dealer.next_word(shuffle)[1].text for _ in range(count)]
    visit.classroom.writer.settle()
    return words


def finish(visit, game, guesses):
    play = Play(visit, game)
    for guess in guesses:
        play.guess(guess)
    visit.classroom.writer.settle()
    return play


def test_the_first_run_makes_a_database_with_the_starter_units(tmp_path):
    classroom = Classroom(str(tmp_path / "new.db"))
    assert len(Dealer(sit(classroom)).all_units()) == 37
    classroom.close()


def test_words_come_in_order_from_this_weeks_unit_and_wrap_round(classroom, add_unit):
    add_unit("Old", "ant")
    add_unit("Birds", "heron", "wren")
    assert deal(sit(classroom), 5) == ["heron", "wren", "heron", "wren", "heron"]


def test_with_no_unit_set_all_units_are_played_but_the_challenge_words(classroom, add_unit):
    for name, words in {"A": "a b", "Challenge words": "x", "Empty": "", "B": "c"}.items():
        add_unit(name, *words.split(), this_week=False)
    assert deal(sit(classroom), 3) == ["a", "b", "c"]
    assert Dealer(sit(classroom)).unit().name == "B"
    assert deal(sit(classroom), 2) == ["a", "b"]


def test_each_pupil_keeps_their_own_place(classroom, add_unit):
    add_unit("Birds", "heron", "wren", "owl")
    assert deal(sit(classroom, "Ana Li"), 2) == ["heron", "wren"]
    assert deal(sit(classroom, "Ben"), 1) == deal(sit(classroom), 1) == ["heron"]
    assert deal(sit(classroom, " ana  LI"), 1) == ["owl"]


def test_a_pupil_can_have_their_own_unit_and_fewer_of_its_words(classroom, add_unit, sql):
    easier = add_unit("Easier", "cat", "dog", "pig")
    add_unit("Birds", "heron")
    sql("INSERT INTO Pupils (ID, Name) VALUES ('ana', 'Ana')")
    sql("INSERT INTO PupilSettings VALUES ('ana', 'word_limit', 2)")
    sql("INSERT INTO Plans SELECT 'ana', '2026-01-05', GlobalID, 0 FROM Units WHERE ID = ?", easier)
    assert deal(sit(classroom, "Ana"), 3) == ["cat", "dog", "cat"]


def test_shuffled_words_are_all_played_before_one_repeats(classroom, add_unit):
    add_unit("Letters", *"abcdefgh")
    words = deal(sit(classroom), 8, shuffle=True)
    assert sorted(words) == list("abcdefgh") != words


def test_a_word_with_no_letters_is_passed_over_or_named(classroom, add_unit):
    add_unit("Mixed", "123", "cat")
    assert deal(sit(classroom), 2) == ["cat", "cat"]
    dealer = Dealer(sit(classroom))
    dealer.unit()
    assert dealer.notice == "“123” has no letters, so it is left out."
    add_unit("Sums", "1+1")
    with pytest.raises(Refusal, match="No word in “Sums” has any letters"):
        deal(sit(classroom), 1)


@pytest.mark.parametrize(("level", "size"), list(zip(LEVELS, (35, 28, 57), strict=True)))
def test_a_level_uses_up_its_shipped_pool_before_repeating(classroom, level, size):
    def words(seed):
        dealer = Dealer(sit(classroom, seed=seed))
        return [level_game(dealer, level, False).round.word.text for _ in range(size)]

    assert len(set(words(1))) == size
    assert {len(word) for word in words(1)} == {level.letters}
    assert words(1) == words(1) != words(2)


def test_a_level_takes_the_teachers_challenge_words_or_the_classs_own(classroom, add_unit):
    add_unit("Challenge words", "zigzag")
    add_unit("Birds", "falcon", "wren")
    dealer = Dealer(sit(classroom))
    assert level_game(dealer, LEVELS[2], own_words=False).round.word.text == "zigzag"
    assert level_game(dealer, LEVELS[2], own_words=True).round.word.text == "falcon"
    with pytest.raises(Refusal, match="no words of 10 letters"):
        level_game(dealer, LEVELS[0], own_words=True)


def test_a_finished_round_is_recorded_once(classroom, add_unit, sql):
    add_unit("Birds", "owl")
    visit = sit(classroom, "Ana")
    finish(visit, next_game(visit, Dealer(visit), False), "oxwlz")
    assert sql("SELECT PupilID, Day, Activity, Unit, Word, Typed, Outcome FROM Results") == [
        (visit.pupil.id, "2026-09-07", "play", "Birds", "owl", "oxwl", "won")
    ]


def test_two_players_swap_and_keep_the_tally_and_nothing_is_stored(classroom, sql):
    first = finish(sit(classroom), two_player_game("ox", ""), "ox").game
    assert first.tally == (0, 1)
    second = finish(sit(classroom), two_player_game("a", "", after=first), "bcdefgh").game
    assert (second.guesser, second.tally) == (0, (0, 2))
    assert sql("SELECT * FROM Results") == sql("SELECT * FROM Words") == []


GAME = Game(LEVEL, Round(Word("héron", "a bird"), 4, ("h", "x"), 1, 1), "Birds", "Hard", 12.5)


def test_a_saved_game_resumes_exactly_and_does_not_show_the_answer(tmp_path):
    path = tmp_path / "a.hangman"
    saves.save(GAME, str(path))
    assert saves.load(str(path)) == replace(GAME, loaded=True)
    assert b"ron" not in path.read_bytes()
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))  # Notepad
    assert saves.load(str(path)) == replace(GAME, loaded=True)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: text[:60] + text[60:].swapcase(), "damaged"),
        (lambda text: text.replace(f"format {saves.VERSION}", "format 99"), "newer Hangman"),
        (lambda text: "", "not a saved Hangman game"),
        (lambda text: "\x89PNG\0\0", "not a saved Hangman game"),
    ],
)
def test_a_damaged_or_foreign_save_is_refused(spoil, cause):
    with pytest.raises(Refusal, match=cause):
        saves.from_text(spoil(saves.to_text(GAME)), "a.hangman")


def test_an_interrupted_round_is_kept_for_its_own_pupil_until_it_is_finished(classroom):
    finish(sit(classroom, "Ana"), GAME, "e")
    assert interrupted_game(sit(classroom, "Ben")) is interrupted_game(sit(classroom)) is None
    kept = interrupted_game(sit(classroom, "Ana"))
    assert kept.round == GAME.round.guess("e")
    finish(sit(classroom, "Ana"), kept, "ron")
    assert interrupted_game(sit(classroom, "Ana")) is None


def test_high_scores_rank_by_misses_hints_and_time_and_ignore_an_edited_one(classroom, sql):
    finish(sit(classroom), GAME, "eron")
    finish(sit(classroom), replace(GAME, round=Round(Word("ox")), seconds=99), "ox")
    finish(sit(classroom), GAME, "qz")
    best = high_scores.best(classroom, "hangman Hard")
    assert [(score.figures[:2], score.day) for score in best] == [
        ((0, 0), "2026-09-07"),
        ((1, 2), "2026-09-07"),
    ]
    sql("UPDATE Scores SET Sealed = substr(Sealed, 1, 20) || 'AAAA' || substr(Sealed, 25)")
    assert high_scores.best(classroom, "hangman Hard") == []


@pytest.mark.parametrize("text", ["{", "[1]", "7", '{"picture": 3, "timer": "yes"}'])
def test_a_spoiled_options_file_gives_the_defaults(classroom, text):
    classroom.writer.put_file("options.json", text)
    assert options.load(classroom) == options.Options()


def test_loading_a_level_game_after_seeing_its_word_scores_nothing(classroom, sql):
    visit = sit(classroom)
    game = level_game(Dealer(visit), LEVELS[2], own_words=False)
    Play(visit, game).give_up()
    assert finish(visit, game, game.round.letters).round.won
    assert high_scores.best(classroom, "hangman Hard") == []
    assert sql("SELECT Outcome FROM Results ORDER BY At") == [("lost",), ("won",)]


def saved_by(visit, game, path):
    play = Play(visit, game)
    play.solve("zorp")
    saves.save(play.game, str(path))
    return saves.load(str(path))


def test_another_pupils_saved_game_counts_for_no_one(classroom, sql, tmp_path):
    game = saved_by(sit(classroom, "Ana"), Game("play", Round(Word("ox"), 2)), tmp_path / "a")
    assert game.round.wrong_tries == ("zorp",)
    for other in ("Ben", None):
        assert finish(sit(classroom, other), game, "z").round.over
    Play(sit(classroom, "Ben"), game).keep()
    finish(sit(classroom, "Ben"), interrupted_game(sit(classroom, "Ben")), "z")
    assert sql("SELECT * FROM Results") == []
    finish(sit(classroom, "Ana"), game, "z")
    assert sql("SELECT Name, Outcome FROM Results JOIN Pupils ON PupilID = Pupils.ID") == [
        ("Ana", "lost")
    ]


def test_a_loaded_game_sets_no_high_score_even_when_it_is_resumed(classroom, tmp_path):
    visit = sit(classroom, "Ana")
    game = level_game(Dealer(visit), LEVELS[0], own_words=False)
    Play(visit, saved_by(visit, game, tmp_path / "a")).keep()
    assert finish(visit, interrupted_game(visit), game.round.letters).round.won
    assert high_scores.best(classroom, "hangman Easy") == []
