//! Making cars and pieces of road from the user's own models, and editing their files.

mod car_edit;
mod car_fit;
mod car_save;
mod facing;
pub(crate) mod piece_add;
mod piece_changes;
mod piece_list;

pub use car_edit::{Setting, Value};
pub use piece_add::{NewPiece, PieceWarning, add_piece_with};
pub use piece_changes::{Edit, PieceChanges};
