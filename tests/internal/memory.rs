//! The memory, with limits that are small enough to reach.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::prelude::rust_2024::*;
use std::sync::mpsc::channel;
use std::{thread, vec};

use allocation_counter::measure;

use super::{Found, MOST_BYTES, Memory};

/// Asks for the square of a number, and returns whether it was remembered.
fn remembers(memory: &Memory, number: u64, work: u64) -> bool {
    let was_found = Cell::new(false);
    let find = || {
        was_found.set(true);
        Found { finding: number * number, work }
    };
    assert_eq!(memory.recall(vec![0, number], find), number * number);
    !was_found.get()
}

#[test]
fn it_stays_within_its_limit_and_uses_at_least_a_quarter_of_it() {
    for (limit, key_words) in [(1 << 16, 2), (1 << 20, 2), (1 << 20, 500), (MOST_BYTES, 7)] {
        let memory = Memory::with_limit(limit);
        let used = measure(|| {
            for number in 0..(limit / (40 + 4 * key_words)) as u64 {
                memory.recall(vec![number; key_words], || Found {
                    finding: [0_u8; 112],
                    work: number,
                });
            }
        });
        assert!((limit / 4..=limit).contains(&(used.bytes_max as usize)), "{limit}: {used:?}");
    }
    assert_eq!(Memory::default().lock().most_bytes, 32 << 20);
}

#[test]
fn costly_findings_and_those_that_are_often_needed_outlast_the_others() {
    let memory = Memory::with_limit(1 << 14);
    assert!(!remembers(&memory, 5000, 1 << 30) && !remembers(&memory, 5001, 1 << 10));
    for number in 2..2000 {
        assert!(!remembers(&memory, number, 1 << 10) && remembers(&memory, 5001, 0));
    }
    assert!(remembers(&memory, 5000, 0) && remembers(&memory, 1999, 0));
    assert!((2..2000).filter(|&number| remembers(&memory, number, 1 << 10)).count() < 100);
}

#[test]
fn a_search_that_is_running_keeps_its_place_while_others_fill_the_memory() {
    let memory = Memory::with_limit(1 << 12);
    let slow = || {
        assert!((0..200).all(|number| !remembers(&memory, number, 1)));
        Found { finding: 1_000_000_u64, work: 1 }
    };
    assert_eq!(memory.recall(vec![0, 1000], slow), 1_000_000);
    assert!(remembers(&memory, 1000, 1));
}

#[test]
fn a_key_that_does_not_fit_is_answered_and_drops_nothing() {
    let memory = Memory::with_limit(1 << 12);
    assert!(!remembers(&memory, 1, 1));
    for finding in [1, 2] {
        assert_eq!(memory.recall(vec![7; 300], || Found { finding, work: u64::MAX }), finding);
    }
    assert!(remembers(&memory, 1, 1));
    let none = Memory::with_limit(0);
    assert!(!remembers(&none, 1, 1) && !remembers(&none, 1, 1));
}

#[test]
fn two_lists_never_share_a_number() {
    for limit in [0, 1 << 10, 1 << 20] {
        let memory = Memory::with_limit(limit);
        let numbers: Vec<_> = (0..60).map(|list| memory.number_of(0..list % 20)).collect();
        for (a, b) in (0..60).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let (is_same_list, is_same_number) = (a % 20 == b % 20, numbers[a] == numbers[b]);
            assert!(is_same_list == is_same_number || (is_same_list && limit < 1 << 20));
        }
    }
}

#[test]
fn a_slow_search_does_not_hold_up_another_question() {
    let (memory, (started, has_started), (finish, may_finish)) =
        (&Memory::default(), channel(), channel());
    thread::scope(|scope| {
        scope.spawn(move || {
            memory.recall(vec![0, 3], || {
                started.send(()).unwrap();
                Found { finding: may_finish.recv().unwrap(), work: 1 }
            })
        });
        has_started.recv().unwrap();
        assert!(!remembers(memory, 2, 1));
        // The same question waits for the first thread, and is not searched twice.
        let same = scope.spawn(|| remembers(memory, 3, 1));
        finish.send(9_u64).unwrap();
        assert!(same.join().unwrap());
    });
}

#[test]
fn a_panic_in_a_search_or_under_the_lock_leaves_it_usable() {
    let memory = Memory::default();
    assert!(!remembers(&memory, 2, 1));
    let in_a_search = || memory.recall::<u64>(vec![0, 3], || std::panic!("in a search"));
    let under_the_lock = || {
        let _held = memory.lock();
        std::panic!("under the lock")
    };
    assert!(catch_unwind(AssertUnwindSafe(in_a_search)).is_err());
    assert!(catch_unwind(AssertUnwindSafe(under_the_lock)).is_err());
    assert!(remembers(&memory, 2, 1) && !remembers(&memory, 3, 1) && remembers(&memory, 3, 1));
}

/// The library has no call that sets the limit, so only these tests can try a tiny memory.
#[cfg(feature = "words")]
#[test]
fn a_review_is_the_same_with_any_size_of_memory() {
    use crate::words::{WordGame, WordList};

    let words: Vec<_> = (100..700).step_by(7).map(|it: u32| it.to_string()).collect();
    let list = || WordList::new(&words[..50], &words).unwrap();
    let lists = [0, 1 << 10, 1 << 12, 1 << 20].map(|limit| {
        let list = list();
        list.memory.lock().most_bytes = limit;
        list
    });
    for seed in 0..120 {
        let review = |list: &WordList| {
            let mut game = WordGame::new(list, &words[seed * 7 % 50]).unwrap().with_turn_limit(4);
            for word in [seed % 3, 50 + seed % 11, seed % 49] {
                _ = game.play(&words[word]);
            }
            std::format!("{:?}", game.grid().review())
        };
        let wanted = review(&list());
        assert!(lists.iter().all(|list| review(list) == wanted), "{seed}");
    }
}
