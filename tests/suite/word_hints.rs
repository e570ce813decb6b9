//! The hints of a grid: on its last turn, and for very large lists.

use strikeball::solve::{Rating, Verdict};
use strikeball::words::{Grid, WordGame, WordList};
use strikeball::{HardMode, Status};

use crate::common::naive_words::{self as naive, random_words};

/// The same words twice: as a list with codes, and as one with too many letters for them.
fn both_kinds(answers: &str, guesses: &str) -> [WordList; 2] {
    let [answers, guesses] = [answers, guesses].map(|words| words.split(' ').collect::<Vec<_>>());
    [
        WordList::new(&answers, &guesses).unwrap(),
        crate::common::list_without_codes(&answers, &guesses),
    ]
}

#[test]
fn on_the_last_turn_only_a_word_that_can_win_is_best() {
    for list in both_kinds("batch latch match patch", "blimp sassy") {
        let mut game = WordGame::new(&list, "match").unwrap().with_turn_limit(2);
        assert_eq!(game.grid().hint(), "blimp");
        game.play("sassy").unwrap();
        assert_eq!([game.grid().hint(), game.grid().advise().guess()], ["batch"; 2]);
        let best = game.grid().best_guesses(9).into_iter().map(Rating::guess);
        assert!(best.eq(["batch", "latch", "match", "patch", "blimp", "sassy"]));
        assert_eq!([0, 4, 5].map(|count| game.grid().best_guesses(count).len()), [0, 4, 5]);
        for (word, best) in [("patch", "patch"), ("match", "match"), ("blimp", "batch")] {
            game.play(word).unwrap();
            let review = game.grid().review();
            assert_eq!(
                (review[1].best.guess(), review[1].verdict() == Verdict::Best),
                (best, word == best)
            );
            assert_eq!(review[0].best.guess(), "blimp");
            game.undo();
        }
    }
}

#[test]
fn each_row_is_reviewed_against_the_words_that_were_left_then() {
    for list in both_kinds("heron", "crane") {
        let mut grid = Grid::new(&list);
        grid.push("crane", "GGGGG".parse().unwrap()).unwrap();
        assert_eq!(grid.review()[0].verdict(), Verdict::Slower);
    }
    for list in both_kinds("heron", "blimp batch bunch") {
        let mut grid = Grid::new(&list);
        grid.push("blimp", "G----".parse().unwrap()).unwrap();
        assert_eq!((grid.review()[0].before, grid.review()[0].after), (1, 2));
    }
}

#[test]
fn advice_wins_the_games_that_hints_lose() {
    // "batch" tells the most, but the mode then accepts nothing that tells the other words in -atch
    // apart.
    let [list, _] = both_kinds("batch latch match patch bunch bathe tacos chute abbot", "blimp");
    let losses = |choose: fn(&Grid) -> &str| {
        let is_lost = |secret: &&str| {
            let game = WordGame::new(&list, secret).unwrap();
            let mut game = game.with_turn_limit(3).with_hard_mode(HardMode::KeepMarks);
            while game.status() == Status::Playing {
                let word = choose(game.grid()).to_owned();
                game.play(&word).unwrap();
            }
            game.status() == Status::Lost
        };
        list.answers().filter(is_lost).count()
    };
    assert_eq!([losses(Grid::hint), losses(|grid| grid.advise().guess())], [1, 0]);
}

#[test]
fn advice_is_for_the_other_words_when_no_answer_fits() {
    let words = "batch latch match patch hatch catch bunch bathe tacos chute abbot blimp";
    let [lists, answers] = [both_kinds("zzzzz", words), both_kinds(words, "zzzzz")];
    let [grid, wanted] = [&lists[0], &answers[0]].map(|list| {
        let mut grid = Grid::new(list).with_hard_mode(HardMode::KeepMarks).with_turn_limit(5);
        grid.push("zzzzz", "-----".parse().unwrap()).unwrap();
        grid
    });
    assert_ne!(wanted.advise().guess(), wanted.hint());
    assert_eq!(grid.advise().guess(), wanted.advise().guess());
}

#[test]
fn a_hint_is_exact_up_to_its_limit_and_then_comes_from_a_sample() {
    // At this length the limit is about 2,400 words. Only the first four letters differ.
    let list = |count| {
        let words = random_words(count, 4, 30, 1).into_iter().map(|word| word + &"x".repeat(60));
        WordList::new(words, [""]).unwrap()
    };
    let short = |list: &WordList| {
        Grid::new(&WordList::new(list.answers().map(|word| &word[..12]), [""]).unwrap())
    };
    let (small, large) = (list(2400), list(9000));
    assert!(Grid::new(&small).hint().starts_with(short(&small).hint()));
    assert_eq!(Grid::new(&small).best_guesses(usize::MAX).len(), small.answers().len());

    // A sample leaves words out, but finds one that is nearly the best.
    let (grid, exact) = (Grid::new(&large), short(&large));
    let best = grid.best_guesses(usize::MAX);
    assert!(
        best.len() < large.answers().len()
            && best[0].guess() == grid.hint()
            && is_in_order(&best[1..])
    );
    assert!(best[0].entropy() > exact.best_guesses(1)[0].entropy() - 0.01);
}

#[test]
fn a_sample_holds_both_answers_and_other_words() {
    let words: Vec<_> =
        random_words(14_000, 4, 30, 1).into_iter().map(|word| word + &"x".repeat(60)).collect();
    for count in [500, 4000] {
        let list = WordList::new(&words[..count], &words[count..]).unwrap();
        let (grid, answers) = (Grid::new(&list), list.answers().collect::<Vec<_>>());
        let best = grid.best_guesses(usize::MAX);
        let own = best.iter().filter(|it| answers.binary_search(&it.guess()).is_ok()).count();
        // The answers get half of the sample, or less if they are all in it.
        assert!(
            own > answers.len().min(best.len() / 2) * 3 / 4 && own < best.len() * 2 / 3,
            "{own}"
        );
    }
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn a_list_whose_hint_is_exact_has_all_its_guesses_in_order() {
    let list = WordList::new(random_words(14_000, 8, 14, 1), [""]).unwrap();
    let best = Grid::new(&list);
    let best = best.best_guesses(usize::MAX);
    assert!(best.len() == list.answers().len() && is_in_order(&best));
}

fn is_in_order(ratings: &[Rating<&str>]) -> bool {
    ratings.is_sorted_by(|a, b| a.entropy() >= b.entropy())
}

#[test]
fn the_memory_of_a_hint_does_not_grow_with_the_alphabet() {
    let grid = Grid::new(&WordList::new(random_words(6000, 4, 20_000, 1), [""]).unwrap());
    let bytes = allocation_counter::measure(|| _ = grid.hint()).bytes_max;
    assert!(bytes < 6000 * 200, "{bytes}");
}

#[test]
fn hints_for_a_short_list_take_little_memory_at_any_length() {
    for length in (1..=16).chain([64]) {
        let list = WordList::new(random_words(200, length, 300, 1), [""]).unwrap();
        let mut game = WordGame::new(&list, list.deal(1, 0)).unwrap();
        let used = allocation_counter::measure(|| {
            let hint = game.grid().best_guesses(3)[0].guess().to_owned();
            game.play(&hint).unwrap();
            assert!(game.grid().check(game.grid().hint()).is_ok());
        });
        assert!(used.bytes_max < 100_000, "{length}: {}", used.bytes_max);
    }
}

#[test]
fn large_lists_of_any_alphabet_are_won_by_hints() {
    for (count, length, letters) in [(8291, 5, 145), (3000, 12, 40), (5000, 4, 3000)] {
        let list = WordList::new(random_words(count, length, letters, 1), [""]).unwrap();
        let mut game = WordGame::new(&list, list.deal(1, 0)).unwrap().with_turn_limit(60);
        game = game.with_hard_mode(HardMode::KeepMarks);
        while game.status() == Status::Playing {
            let hint = game.grid().hint().to_owned();
            game.play(&hint).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
        // With no effort, the advice is the hint wherever the end is not obvious.
        let grid = game.grid().clone().with_effort(0);
        let review = grid.review();
        assert_eq!(review[0].best, review[0].played);

        let all: Vec<_> = list.answers().collect();
        let is_better =
            |word: &&&str| naive::entropy(&all, word) > review[0].played.entropy() + 1e-6;
        assert_eq!(all.iter().step_by(count / 20).find(is_better), None);
    }
}
