//! Works out the perfect opponent on the host, for the firmware to include.

use std::path::PathBuf;

use strikeball::solve::Planner;
use strikeball::{Candidates, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tree = Planner::new(&Candidates::new(Rules::BASEBALL)?).optimal()?;
    std::fs::write(
        PathBuf::from(std::env::var("OUT_DIR")?).join("baseball.tree"),
        tree.as_bytes(),
    )?;

    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
