//! The command line's contract.

mod car;
mod program;
mod race;
