//! The memory of `Candidates` and of a `WordList` never changes a result.

use std::fmt::Debug;
use std::thread;

use allocation_counter::measure;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::StdRng};
use strikeball::solve::{Guesser, Strategy};
use strikeball::{Board, Candidates, Guess, HardMode, Rules};

use crate::common::*;

/// Asks every question of a new value. Then threads ask them all of one value, each in its own order.
fn assert_same_answers<T: Clone + Sync, Q: Debug + Sync>(
    new: impl Fn() -> T,
    questions: &[Q],
    ask: impl Fn(&T, &Q) -> String + Sync,
) {
    let (wanted, shared) =
        (questions.iter().map(|it| (it, ask(&new(), it))).collect::<Vec<_>>(), new());
    thread::scope(|scope| {
        for seed in 0..3 {
            let (mut order, shared, ask) = (wanted.clone(), &shared, &ask);
            scope.spawn(move || {
                order.shuffle(&mut StdRng::seed_from_u64(seed));
                for (question, answer) in order {
                    assert_eq!(ask(&shared.clone(), question), answer, "{question:?}");
                }
            });
        }
    });
}

/// Each of these differs from the others in one part of a key, and in some answer.
#[test]
fn candidates_give_every_guesser_and_board_its_own_answer() {
    let rules: Rules = "3 of 1-4, repeats anywhere".parse().unwrap();
    let lists = [["111", "122"], ["111", "123"]].map(|list| list.map(|it| guess(rules, it)));
    let (usual, low) = (Guesser::default(), Guesser::default().with_effort(0));
    let guessers = [
        usual,
        usual.with_marks(),
        usual.only_candidates(),
        usual.with_guesses(&lists[0]),
        usual.with_guesses(&lists[1]),
        usual.with_effort(200_000),
        low,
        low.with_seed(0),
        low.with_seed(1),
        Guesser::new(Strategy::Minimax).with_effort(3000),
        Guesser::new(Strategy::First).with_effort(3000),
    ];
    let mut questions = Vec::new();
    for (held, played) in [
        ("123", "112 341"),
        ("213", "112 341"),
        ("441", "112 341"),
        ("334", "112 341"),
        ("224", "113 341"),
    ] {
        for (&mode, limit) in HardMode::ALL.iter().flat_map(|mode| [(mode, 3), (mode, 4)]) {
            for free_turns in 0..2 {
                let mut board = Board::new(secret(rules, held)).with_turn_limit(limit);
                for (turn, text) in played.split(' ').enumerate() {
                    board = if turn == free_turns { board.with_hard_mode(mode) } else { board };
                    _ = board.play_str(text);
                }
                questions.extend(guessers.map(|guesser| (guesser, board.clone())));
            }
        }
    }
    assert_same_answers(
        || Candidates::new(rules).unwrap(),
        &questions,
        |all, (guesser, board)| {
            format!("{:?} {:?}", guesser.review(all, board), guesser.advise(all, board))
        },
    );
}

/// A search allocates for each set that it visits.
fn is_searched(ask: impl FnOnce()) -> bool {
    measure(ask).count_total > 100
}

#[test]
fn clones_share_the_memory_and_a_narrowed_set_starts_anew() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    let mut board = Board::new(secret(all.rules(), "3456"));
    let advise = |all: &Candidates, board: &Board| Guesser::default().advise(all, board).unwrap();
    let clone = all.clone();
    assert!(
        is_searched(|| _ = advise(&all, &board)) && !is_searched(|| _ = advise(&clone, &board))
    );

    let (mut narrowed, mut retained, start) = (all.clone(), all.clone(), board.clone());
    let clue = board.play(Guess::parse(all.rules(), "1122").unwrap()).unwrap();
    narrowed.narrow(clue).unwrap();
    retained.retain(|secret| clue.admits(secret)).unwrap();
    for (set, secrets) in [(narrowed, 256), (retained, 256), (clone, 1296)] {
        assert_eq!(advise(&set, &start).outlook().unwrap().secrets(), secrets);
    }
}

#[cfg(feature = "words")]
mod lists {
    use strikeball::words::{WordGame, WordList};

    use super::*;
    use crate::common::naive_words::random_words;

    #[test]
    fn a_list_gives_every_grid_its_own_answer() {
        // The second list has no codes, and marks that need more than 64 bits.
        for prefix in [0, 36] {
            let words = random_words(70, 3, 9, 1).into_iter().map(|it| "0".repeat(prefix) + &it);
            let words: Vec<_> = words.collect();
            let mut questions = Vec::new();
            for (&mode, limit) in HardMode::ALL.iter().flat_map(|mode| [(mode, 3), (mode, 4)]) {
                for (effort, game) in
                    [0, 1 << 30].into_iter().flat_map(|it| (0..32).map(move |game| (it, game)))
                {
                    questions.push((mode, limit, effort, game));
                }
            }
            let new = || WordList::new(&words[..40], &words).unwrap();
            assert_same_answers(new, &questions, |list, &(mode, limit, effort, number)| {
                let mut game =
                    WordGame::new(list, &words[10 + number / 4]).unwrap().with_turn_limit(limit);
                game = game.with_hard_mode(mode);
                _ = game.play(&words[number % 4]);
                _ = game.play(&words[number]);
                let grid = game.grid().clone().with_effort(effort);
                format!("{:?} {:?}", grid.review(), grid.advise())
            });
        }
    }

    #[test]
    fn a_resumed_game_shares_the_memory_of_its_list() {
        let words = random_words(300, 4, 9, 1);
        let list = WordList::new(&words, [""]).unwrap();
        let game = WordGame::new(&list, &words[0]).unwrap();
        let resumed = WordGame::resume(&list.clone(), &game.save()).unwrap();
        assert!(
            is_searched(|| _ = game.grid().advise())
                && !is_searched(|| _ = resumed.grid().advise())
        );
    }
}
