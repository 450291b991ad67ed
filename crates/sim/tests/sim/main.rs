//! What a driver would notice. One program, since each that links Rapier is slow to build.

mod any_car;
mod car_file;
mod determinism;
mod drawing;
mod duels;
mod generator;
mod gestures;
mod host;
mod in_code;
mod line;
mod one_button;
mod piece;
mod piece_ends;
mod race;
mod racecraft;
mod setup;
mod states;
mod suspension;
