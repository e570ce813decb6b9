//! The public API of each release. `.ci/run promises` reads this list of files and commits.
//!
//! To add a release, write one file with what it added, and name that file here with its commit.
//! The blank lines keep rustfmt from sorting the list.

// The releases are pinned with every call that they had.
#![allow(deprecated)]

mod first; // 12f620d

mod second; // 4de42e6

mod third; // 65f0a6b

mod fourth; // 2e2d9a2

mod fifth; // 61e4d82
