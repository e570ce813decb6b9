//! A whole game of Bulls and Cows, with hard mode, hints and a review. It needs only the crate, so
//! you can copy this file to the `src/main.rs` of a new project.

use std::time::UNIX_EPOCH;

use strikeball::solve::Guesser;
use strikeball::{Board, Candidates, HardMode, Rules, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let all = Candidates::new(Rules::BULLS_AND_COWS)?;
    let secret = all.draw(UNIX_EPOCH.elapsed()?.subsec_nanos().into());
    let mut board = Board::new(secret).with_turn_limit(10).with_hard_mode(HardMode::Consistent);
    let guesser = Guesser::default();

    println!("Find my 4 different digits in 10 turns, or type ? for a hint.");
    println!("Each guess must fit the answers so far. S: right place. B: wrong place.");
    for line in std::io::stdin().lines() {
        let line = line?;
        match board.play_str(&line) {
            Ok(clue) => println!("{}", clue.feedback),
            Err(_) if line.trim() == "?" => println!("Hint: {}", guesser.advise(&all, &board)?),
            Err(error) => println!("{error}"),
        }
        if board.game().status() != Status::Playing {
            break;
        }
    }
    println!("The secret was {}.", secret.reveal());
    for turn in guesser.review(&all, &board)? {
        println!("{turn}");
    }
    Ok(())
}
