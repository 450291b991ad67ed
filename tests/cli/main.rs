//! The command line's contract.

mod car;
mod cinema;
mod pieces;
mod program;
mod race;
mod sharing;
mod stored;
