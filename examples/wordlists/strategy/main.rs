//! Computes a whole game plan, shows how well it plays, and writes it out.

#[path = "../../common/mod.rs"]
mod common;
mod game;
#[path = "../list/mod.rs"]
mod list;
mod output;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use common::console::say;
use common::{Error, flags};
use game::Setup;
use indicatif::{ProgressBar, ProgressStyle};
use lexopt::ValueExt;
use strikeball::solve::{Answer, Node, Planner, Strategy, Tree};
use strikeball::{Guess, HardMode, Rules, Secret, mark, score};

const USAGE: &str = "usage: strategy [FLAGS]; the default is mastermind, optimal
With no flags at all, it proves the optima of Mastermind and of Bulls and Cows.
  --strategy NAME      optimal, first, minimax, most-parts, expected-size or
                       entropy
  --turns N            the best plan with no game longer than N turns
  --hard               play only guesses that could be the secret
  --hard-mode NAME     play only guesses that this mode accepts: 'consistent',
                       'keep marks' or 'consistent marks'
  --threads N          use N threads for a proof; the default is all cores
  --marks              each guess gets a mark for each place, as in Wordle
  --list FILE          the secrets and the guesses are the words in FILE
  --guesses FILE       play the words in FILE too, and no other guesses
  --opening WORD       play this guess first
  --out FILE           write the tree as bytes, for a solve::Node
  --dot FILE           write the tree for Graphviz";

fn main() -> ExitCode {
    let usage = [USAGE, flags::VARIANT_USAGE, list::USAGE].join("\n");
    common::run(&usage, parse, |jobs| jobs.iter().try_for_each(run))
}

#[derive(Default)]
struct Job {
    variant: flags::Variant,
    lists: list::Lists,
    opening: Option<String>,
    /// `None` for the optimum.
    greedy: Option<Strategy>,
    turns: Option<u32>,
    is_hard: bool,
    hard_mode: HardMode,
    threads: Option<NonZeroUsize>,
    has_marks: bool,
    out: Option<PathBuf>,
    dot: Option<PathBuf>,
}

fn parse(mut args: lexopt::Parser) -> Result<Vec<Job>, Error> {
    if std::env::args_os().len() <= 1 {
        let within_five = Job { turns: Some(5), ..Job::default() };
        let bulls = Job { variant: flags::Variant::of(Rules::BULLS_AND_COWS), ..Job::default() };
        return Ok(vec![Job::default(), within_five, bulls]);
    }
    let mut job = Job::default();
    while let Some(flag) = flags::next(&mut args)? {
        match flag.as_str() {
            "strategy" => {
                let name = args.value()?;
                job.greedy =
                    if name.eq_ignore_ascii_case("optimal") { None } else { Some(name.parse()?) };
            }
            "hard" => job.is_hard = true,
            "hard-mode" => job.hard_mode = args.value()?.parse()?,
            "threads" => job.threads = Some(args.value()?.parse()?),
            "marks" => job.has_marks = true,
            "turns" => job.turns = Some(args.value()?.parse()?),
            "opening" => job.opening = Some(args.value()?.string()?),
            "out" => job.out = Some(args.value()?.into()),
            "dot" => job.dot = Some(args.value()?.into()),
            _ if job.lists.take(&flag, &mut args)? => {}
            _ => job.variant.take(&flag, &mut args)?,
        }
    }
    if job.greedy.is_some() && job.turns.is_some() {
        return Err("--turns goes only with the optimal strategy".into());
    } else if matches!(job.hard_mode, HardMode::KeepMarks | HardMode::ConsistentMarks)
        && !job.has_marks
    {
        return Err(format!("the hard mode \"{}\" needs --marks", job.hard_mode).into());
    } else if job.lists.secrets.is_none() {
        job.variant.rules(Rules::MASTERMIND)?;
    }
    Ok(vec![job])
}

fn run(job: &Job) -> Result<(), Error> {
    job.out.iter().chain(&job.dot).try_for_each(|path| output::check_writable(path))?;
    let setup = match job.lists.secrets {
        Some(_) => Setup::of_words(&job.lists, job.variant)?,
        None => Setup::of_rules(job.variant.rules(Rules::MASTERMIND)?, &job.lists)?,
    };
    let threads = job.threads.or(thread::available_parallelism().ok());
    let mut planner = Planner::new(&setup.candidates)
        .with_hard_mode(job.hard_mode)
        .with_threads(threads.unwrap_or(NonZeroUsize::MIN));
    if let Some(guesses) = &setup.guesses {
        planner = planner.with_guesses(guesses);
    }
    if let Some(text) = &job.opening {
        planner = planner.with_opening(setup.parse(text).map_err(|e| format!("--opening: {e}"))?);
    }
    if job.is_hard {
        planner = planner.only_candidates();
    }
    if job.has_marks {
        report(job, &setup, &plan(job, planner.with_marks())?, mark)
    } else {
        report(job, &setup, &plan(job, planner)?, score)
    }
}

/// Writes the files, and plays the tree against every secret to chart the turns that they take.
fn report<A: Answer>(
    job: &Job,
    setup: &Setup,
    tree: &Tree<A>,
    answer: fn(Secret, Guess) -> A,
) -> Result<(), Error> {
    if let Some(path) = &job.out {
        output::write_file(path, tree.as_bytes())?;
    }
    if let Some(path) = &job.dot {
        output::write_file(path, output::dot(tree.root(), setup)?.as_bytes())?;
    }

    let how = match (job.greedy, job.turns) {
        (Some(strategy), _) => strategy.to_string(),
        (None, Some(turns)) => format!("proven optimal within {turns} turns"),
        (None, None) => "proven optimal".into(),
    };
    let kind = if job.has_marks { " by marks" } else { "" };
    let opening = if job.opening.is_some() { " after its opening" } else { "" };
    let mode = match job.hard_mode {
        _ if job.is_hard => " in hard mode".into(),
        HardMode::Off => String::new(),
        mode => format!(" in the hard mode \"{mode}\""),
    };
    let total = u32::try_from(tree.total_turns())?;
    let mean = f64::from(total) / f64::from(u32::try_from(setup.candidates.count())?);
    let (worst, first) = (tree.worst_case(), setup.spell(tree.root().guess()));
    say(textwrap::fill(&format!("{}: {how}{kind}{opening}{mode}", setup.title()), 79))?;
    say(format_args!("total {total}, mean {mean:.4}, worst case {worst}, opens {first}"))?;

    let mut games = vec![0_usize; worst as usize];
    for secret in &setup.candidates {
        games[turns_to_find(secret, tree.root(), answer).ok_or("the tree misses a secret")? - 1] +=
            1;
    }
    let most = games.iter().copied().max().unwrap_or(1);
    for (turns, games) in (1..).zip(games) {
        say(format_args!("{turns:>3} {games:>7} {}", "█".repeat((games * 50).div_ceil(most))))?;
    }
    Ok(())
}

/// Shows a progress bar, at a terminal, once the work has taken a noticeable time.
fn plan<A: Answer>(job: &Job, planner: Planner<'_, A>) -> Result<Tree<A>, Error> {
    const STEPS: u16 = 1000;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}")?;
    let bar = ProgressBar::new(STEPS.into()).with_style(style);
    let (start, shown) = (Instant::now(), bar.clone());
    let planner = planner.on_progress(move |progress| {
        if start.elapsed() > Duration::from_millis(200) {
            #[expect(clippy::cast_sign_loss, reason = "a fraction is never negative")]
            shown.set_position((progress.fraction() * f64::from(STEPS)) as u64);
        }
        ControlFlow::Continue(())
    });
    let tree = match (job.greedy, job.turns) {
        (Some(strategy), _) => planner.greedy(strategy),
        (None, Some(turns)) => planner.optimal_within(turns),
        (None, None) => planner.optimal(),
    };
    bar.finish_and_clear();
    Ok(tree?)
}

/// Plays the tree against a secret. `None` if it ends on another code.
fn turns_to_find<A: Answer>(
    secret: Secret,
    root: Node<'_, A>,
    answer: fn(Secret, Guess) -> A,
) -> Option<usize> {
    let game = std::iter::successors(Some(root), |node| node.after(answer(secret, node.guess())));
    game.zip(1..).last().filter(|(last, _)| last.guess() == secret.reveal()).map(|(_, turns)| turns)
}
