//! The command line's contract.

mod backup;
mod car;
mod cinema;
mod faults;
mod interrupted;
mod limits;
mod models;
mod mutation;
mod overwriting;
mod piece_add;
mod pieces;
mod program;
mod race;
mod replay;
mod rigs;
mod sharing;
mod stored;
mod stored_home;
