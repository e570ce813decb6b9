//! Advice and reviews as English sentences. A figure that is not proven gets the word "about".

use core::fmt::{self, Display, Formatter, Write};

use super::review::Review;
use super::verdict::Verdict;
use crate::chars::display::pad;
use crate::solve::hint::rating::Rating;
use crate::solve::outcome::Outlook;

/// One English sentence for a player, such as `1123 is a sure win, in 4.3 turns on average.` The turns
/// count from this one.
impl<G: Display> Display for Rating<G> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let figures = Rating::new((), self.figures);
        pad(f, |out| {
            write!(out, "{} ", self.guess)?;
            match self.outlook {
                Some(outlook) if outlook.wins() < outlook.secrets() => chance(out, outlook)?,
                _ if figures.can_win() && figures.parts() == 1 => {
                    out.write_str("is the only secret left")?;
                }
                Some(outlook) => {
                    write!(out, "is a sure win, in {}", about(outlook.is_proven()))?;
                    mean(out, outlook.total_turns(), outlook)?;
                    out.write_str(" turns on average")?;
                }
                None => {
                    let most = figures.largest_part();
                    write!(
                        out,
                        "leaves at most {most} {}",
                        if most == 1 { "secret" } else { "secrets" }
                    )?;
                }
            }
            out.write_char('.')
        })
    }
}

/// One English sentence for a player, such as `1111 was 0.5 turns slower than 1123.` For another language,
/// match on the [`verdict`](Self::verdict).
impl<G: Display> Display for Review<G> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (better, is_proven) = (&self.best.guess, self.is_proven());
        pad(f, |out| {
            write!(out, "{} ", self.played.guess)?;
            let Some([own, best]) = self.outlooks() else {
                return out.write_str("could not be judged, because the end was too far away.");
            };
            match self.verdict() {
                Verdict::Best if is_proven => out.write_str("was as good as any guess")?,
                Verdict::Best => out.write_str("was as good as any guess that was found")?,
                Verdict::Good | Verdict::Unknown => write!(out, "was nearly as good as {better}")?,
                Verdict::Slower => {
                    write!(out, "was {}", about(is_proven))?;
                    mean(out, own.total_turns() - best.total_turns(), own)?;
                    write!(out, " turns slower than {better}")?;
                }
                Verdict::LessLikely => {
                    chance(out, own)?;
                    write!(
                        out,
                        ", and {better} wins for {}{}",
                        about(best.is_proven()),
                        best.wins()
                    )?;
                }
                Verdict::GaveUpSureWin => {
                    let gave_up = if is_proven { "gave up" } else { "may have given up" };
                    write!(out, "{gave_up} a sure win with {better}: it ")?;
                    chance(out, own)?;
                }
            }
            out.write_char('.')
        })
    }
}

fn chance(out: &mut dyn Write, outlook: Outlook) -> fmt::Result {
    match (outlook.wins(), outlook.secrets()) {
        (0, 1) => out.write_str("cannot win in the turns that are left"),
        (0, secrets) => write!(out, "cannot win for any of the {secrets} secrets left"),
        (wins, secrets) => {
            write!(
                out,
                "wins for {}{wins} of the {secrets} secrets left",
                about(outlook.is_proven())
            )
        }
    }
}

/// Writes a number of turns divided by the secrets, rounded to tenths. It uses no floating point, because
/// the code that writes that is large.
fn mean(out: &mut dyn Write, turns: u64, outlook: Outlook) -> fmt::Result {
    let secrets = outlook.secrets() as u64;
    let tenths = (10 * turns + secrets / 2) / secrets;
    write!(out, "{}.{}", tenths / 10, tenths % 10)
}

fn about(is_proven: bool) -> &'static str {
    if is_proven { "" } else { "about " }
}
