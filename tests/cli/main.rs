//! The command line's contract.

mod backup;
mod car;
mod challenges;
mod cinema;
mod clip;
mod faults;
mod film;
mod interrupted;
mod limits;
mod models;
mod mutation;
mod overwriting;
mod piece_add;
mod piece_sets;
mod pieces;
mod presses;
mod program;
mod race;
mod replay;
mod rigs;
mod rivals;
mod sharing;
mod stored;
mod stored_home;
