//! Words that players know, ties between words, and rows that the list lacks.

use std::collections::BTreeMap;

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strikeball::solve::Verdict;
use strikeball::words::{Grid, Spelling, WordError, WordGame, WordList};
use strikeball::{Candidates, HardMode, Mark, Marks, Secret};

use crate::brute_force::{BruteForce, Options};
use crate::common::naive_words::random_words;
use crate::common::seeded;
use crate::word_advice::both_kinds;

/// Adds a row for words of the first kind, in a grid of either kind.
fn push(grid: &mut Grid, word: &str, secret: &str) -> Result<(), WordError> {
    let [word, secret] = [word, secret].map(|it| format!("{it:0<0$}", grid.list().length()));
    grid.push(&word, Marks::of(secret.chars(), word.chars()).unwrap())
}

fn short(word: &str) -> &str {
    word.trim_end_matches('0')
}

fn with_common(list: WordList, common: &[impl AsRef<str>]) -> WordList {
    let length = list.length();
    list.with_common(common.iter().map(|word| format!("{:0<length$}", word.as_ref())))
}

#[test]
fn left_goes_on_with_the_common_words_and_only_then_with_the_rest() {
    for list in both_kinds(&["horse", "heron"], &["house", "mouse", "douse", "louse", "sowse"]) {
        let mut grid =
            Grid::new(&with_common(list, &["mouse", "horse", "house", "mouse"])).with_turn_limit(4);
        let state = |grid: &Grid| {
            let left: Vec<_> = grid.left().into_iter().map(short).collect();
            assert_eq!([short(grid.hint()), short(grid.advise().guess())], [left[0]; 2]);
            (left.join(" "), grid.has_answer())
        };
        assert_eq!(state(&grid), ("horse heron".into(), true));
        push(&mut grid, "sowse", "louse").unwrap();
        assert_eq!(state(&grid), ("horse".into(), true));
        push(&mut grid, "horse", "louse").unwrap();
        assert_eq!(state(&grid), ("mouse".into(), false));
        push(&mut grid, "mouse", "louse").unwrap();
        assert_eq!(state(&grid), ("douse louse".into(), false));
    }
}

#[test]
fn the_last_turn_gets_the_most_common_of_any_number_of_words() {
    let words = random_words(900, 5, 20, 1);
    for list in both_kinds(&words, &words) {
        let grid = Grid::new(&with_common(list, &words[500..])).with_turn_limit(1);
        let named =
            [grid.hint(), grid.advise().guess(), grid.best_guesses(3)[0].guess(), grid.left()[0]];
        assert_eq!(named.map(short), [&words[500]; 4]);
    }
}

#[test]
fn a_word_can_be_accepted_and_never_suggested_even_in_a_resumed_game() {
    let answers = ["batch", "latch", "match", "patch"];
    let older = WordList::new(answers, ["blimp", "sassy", "fuzzy"]).unwrap();
    let list = WordList::new(answers, ["blimp", "sassy"]).unwrap();
    assert_eq!(Grid::new(&list).advise().guess(), "blimp");
    for common in [&["sassy"][..], &[]] {
        let known = list.clone().with_common(common);
        let mut game = WordGame::new(&older, "match").unwrap();
        game.play("fuzzy").unwrap();
        let mut game = WordGame::resume(&known, &game.save()).unwrap();
        let grid = game.grid();
        let named = [grid.hint(), grid.advise().guess(), grid.review()[0].best.guess()];
        assert!(named.iter().all(|word| answers.contains(word)), "{named:?}");
        assert_eq!(grid.best_guesses(9).len(), 4 + common.len());
        game.play("blimp").unwrap();
        assert_eq!(game.grid().review()[1].verdict(), Verdict::Best);

        assert!(known.letters().eq(list.letters()) && known.deal(1, 2) == list.deal(1, 2));
        assert_eq!(known.codes().unwrap().guesses(), list.codes().unwrap().guesses());
    }
}

#[test]
fn a_million_entries_of_any_case_and_length_are_read() {
    let (long, list) =
        ("é".repeat(1 << 20), WordList::new(["École", "étude", "crane"], [""]).unwrap());
    let junk = ["", "a", "\0", "ecoles", &long, "zzzzz"].into_iter().cycle().take(1_000_000);
    let list = list.with_common(junk.chain([" ÉTUDE\r", "e\u{301}cole", "étude"]));
    assert_eq!(Grid::new(&list).left(), ["étude", "école", "crane"]);
}

#[test]
fn an_unlisted_row_is_drawn_undone_and_can_win() {
    let keys = Spelling::keyboard(('a'..='z').map(String::from));
    let list = WordList::with_spelling(["força", "farsa", "firme"], ["pomba"], &keys).unwrap();
    let mut grid = Grid::new(&list).with_hard_mode(HardMode::KeepMarks);
    let marks = |text: &str| text.parse::<Marks>().unwrap();
    assert!(matches!(grid.check("firma"), Err(WordError::NotInList { .. })));
    assert!(matches!(grid.push("firm", marks("G-G-")), Err(WordError::WrongLength { .. })));
    assert!(matches!(grid.push("firm7", marks("G-G--")), Err(WordError::NotALetter { .. })));
    assert_eq!(grid.push("firma", marks("-----")), Err(WordError::NoWordFits));
    grid.push(" FÚRIA", marks("G-G-G")).unwrap();
    assert!(matches!(grid.push("tarse", marks("-YG--")), Err(WordError::StrikeMoved { .. })));
    grid.push("f-e-r-v-a", marks("G-G-G")).unwrap();
    assert!(grid.rows().map(|row| row.word).eq(["fúria", "ferva"]));
    assert_eq!((grid.left(), grid.best_mark("v")), (vec!["farsa", "força"], Some(Mark::Miss)));
    assert_eq!(list.written_tiles("ferva").unwrap(), ["f", "e", "r", "v", "a"]);

    assert_eq!(grid.push("firma", marks("GGGGG")), Err(WordError::NoWordFits));
    grid.push("forma", marks("GGGGG")).unwrap();
    let named =
        [grid.left()[0], grid.hint(), grid.advise().guess(), grid.best_guesses(2)[0].guess()];
    assert_eq!((named, grid.has_answer(), grid.review()[2].has_won), (["forma"; 4], false, true));
    assert!(grid.undo() && grid.undo() && grid.rows().map(|row| row.word).eq(["fúria"]));
    grid.push("farda", marks("GGG-G")).unwrap();
    assert!(grid.rows().map(|row| row.word).eq(["fúria", "farda"]));
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A listed word that is never suggested is as good as an unlisted one. All the grids share one memory.
    #[test]
    fn an_unlisted_row_counts_as_a_listed_one(seed in any::<u64>(), mode in prop::sample::select(HardMode::ALL)) {
        let words = random_words(60, 4, 5, seed);
        let (listed, secret) = (&words[..50], &words[0]);
        let kinds = both_kinds(&words[..30], listed).into_iter().zip(both_kinds(&words[..30], &words));
        for (lacking, whole) in kinds.filter(|(a, b)| a.letters().eq(b.letters())) {
            let lists = [lacking, whole].map(|list| with_common(list, listed));
            for rows in words[50..].chunks(2) {
                let [lacking, whole] = lists.each_ref().map(|list| {
                    let mut grid = Grid::new(list).with_hard_mode(mode).with_turn_limit(4).with_effort(u64::MAX);
                    let pushed: Vec<_> = rows.iter().map(|word| push(&mut grid, word, secret)).collect();
                    let turns: Vec<_> = grid.review().iter().map(|it| (it.played, it.best.outlook(), it.after)).collect();
                    format!("{pushed:?} {:?} {} {:?} {turns:?}", grid.left(), grid.hint(), grid.advise())
                });
                prop_assert_eq!(lacking, whole);
            }
        }
    }

    #[test]
    fn the_advice_is_the_preferred_word_of_those_that_brute_force_finds_best(
        (answers, length, letters, seed) in (3..13_usize, 2..5_usize, 4..14_u32, any::<u64>()),
        (mode, limit) in (prop::sample::select(HardMode::ALL), 2..6_u32),
        common in prop::option::of(prop::collection::vec(0..40_usize, 0..40)),
    ) {
        // The first answers differ in one place, so that other words are often better than they are.
        let mut words = random_words(40, length, letters, seed);
        let ending: String = words[0].chars().skip(1).collect();
        words[..answers].iter_mut().for_each(|word| *word = word.chars().take(1).chain(ending.chars()).collect());
        let (answers, opening) = (&words[..answers + 12], &words[39]);
        let common = common.map(|it| it.iter().map(|&index| &words[index]).collect::<Vec<_>>());
        let [mut with, mut without] = both_kinds(answers, &words).map(|list| {
            let list = common.iter().fold(list, |list, common| with_common(list, common));
            Grid::new(&list).with_hard_mode(mode).with_turn_limit(limit).with_effort(u64::MAX)
        });
        prop_assert_eq!(push(&mut with, opening, &words[0]), push(&mut without, opening, &words[0]));
        let (left, codes) = (with.left(), with.list().codes().unwrap());
        let rarity = |word: &String| {
            let place = common.iter().flatten().position(|&it| it == word);
            place.unwrap_or(if answers.contains(word) { 100 } else { 101 })
        };
        let may_be_named = |word: &&String| with.check(word).is_ok() && (common.is_none() || rarity(word) <= 100);
        let named: Vec<_> = words.iter().filter(may_be_named).collect();

        let (rules, code) = (codes.secrets().rules(), |word: &str| codes.code(word).unwrap());
        let secrets = left.iter().map(|word| Secret::from_guess(rules, code(word)).unwrap());
        let secrets = Candidates::from_secrets(rules, secrets).unwrap();
        let list = Some(named.iter().map(|word| code(word)).collect());
        let options = Options { by_marks: true, mode, list, turns: limit - 1, ..Options::default() };
        let orders: BTreeMap<_, _> = named.iter().map(|&word| {
            let outcome = BruteForce::best(&secrets, &Options { opening: Some(code(word)), ..options.clone() });
            (word.as_str(), (outcome, !left.contains(&word.as_str()), rarity(word)))
        }).collect();
        for grid in [&with, &without].into_iter().filter(|_| !orders.is_empty()) {
            prop_assert_eq!(orders.get(short(grid.advise().guess())), orders.values().min());
            prop_assert!(grid.best_guesses(99).iter().all(|it| orders.contains_key(short(it.guess()))));
        }
    }
}
