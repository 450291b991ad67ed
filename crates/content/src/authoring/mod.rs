//! Making cars, rivals and sets of pieces from the user's own models, and editing their files.

mod car_edit;
mod car_fit;
mod car_save;
mod facing;
pub(crate) mod piece_add;
mod piece_changes;
mod piece_list;
mod piece_set;
mod piece_width;
pub(crate) mod references;
mod rival_edit;

pub use car_edit::{Setting, Value};
pub use piece_add::{NewPiece, PieceWarning, add_piece_with};
pub use piece_changes::{Edit, PieceChanges};
pub use piece_set::{SetRow, change_piece, new_set, remove_piece, set_rows};
pub use references::{Role, bring, gather, moved_to, named_files, plain_name};
