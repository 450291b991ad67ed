//! The state of the tool that adds a dropped model to a set of pieces.

use crate::view::orbit::Orbit;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_content::authoring::{NewPiece, PieceChanges, PieceWarning, add_piece_with};
use switchback_content::{ContentError, Files, load_pieces, saved_piece_sets};
use switchback_track::Piece;

const WEIGHTS: [f64; 9] = [0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0];

/// The weight on offer that is next above another, or with a negative `step` next below it.
pub fn next_weight(weight: f64, step: isize) -> f64 {
    let mut all = WEIGHTS.into_iter();
    let next = if step < 0 {
        all.rfind(|&own| own < weight)
    } else {
        all.find(|&own| own > weight)
    };
    next.unwrap_or(weight)
}

/// A folder among the user's sets that is not yet one.
pub fn new_set_folder(files: &dyn Files) -> Result<PathBuf, ContentError> {
    let folder = files.folder("pieces")?;
    let mut all = (1..).map(|number| folder.join(format!("my-set-{number}")));
    Ok(all.find(|set| !files.exists(set)).unwrap_or_default())
}

/// A change in the tool. `Weight` and `Set` hold how many places to step through their lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Weight(isize),
    Set(isize),
    OneWay,
    Cells,
}

pub struct PieceTool {
    path: PathBuf,
    /// The folders of the user's sets, and last the folder for a new set.
    sets: Vec<PathBuf>,
    /// The index in `sets` of the set that is picked.
    set: usize,
    /// What the player has changed. The rest stays as the set has it.
    changes: PieceChanges,
    pub piece: Arc<Piece>,
    pub warnings: Vec<PieceWarning>,
    pub shows_cells: bool,
    pub orbit: Orbit,
}

impl PieceTool {
    /// Offers a model to the set in `wanted`, or else to the first that it suits.
    pub fn open(
        files: &dyn Files,
        path: &Path,
        wanted: Option<&Path>,
    ) -> Result<Self, ContentError> {
        let mut sets = saved_piece_sets(files);
        sets.push(new_set_folder(files)?);
        // A model from another kit may not suit a set's scale, so it is offered to the first set
        // that it fits.
        let changes = PieceChanges::default();
        let fit =
            |set: usize| NewPiece::new(files, path, &sets[set], &changes).map(|new| (set, new));
        let new_set = sets.len() - 1;
        let is_rescaled = |warning: &PieceWarning| matches!(warning, PieceWarning::Width { .. });
        let suits = |set| {
            fit(set)
                .ok()
                .filter(|(_, new)| !new.warnings.iter().any(is_rescaled))
        };
        let (set, new) = match sets.iter().position(|set| Some(&**set) == wanted) {
            Some(set) => fit(set)?,
            None => (0..new_set)
                .find_map(suits)
                .map_or_else(|| fit(new_set), Ok)?,
        };
        let orbit = Orbit {
            yaw: 0.6,
            pitch: 0.65,
            ..Orbit::default()
        };
        let mut tool = Self {
            path: path.to_owned(),
            sets,
            set,
            changes,
            piece: Arc::new(new.piece),
            warnings: new.warnings,
            shows_cells: false,
            orbit,
        };
        tool.frame_piece();
        Ok(tool)
    }

    fn frame_piece(&mut self) {
        let corners = self
            .piece
            .cells()
            .flat_map(|(least, greatest)| [least.as_dvec3(), greatest.as_dvec3()]);
        self.orbit.frame(corners, 1.0);
        self.orbit.distance *= 0.75;
    }

    pub fn set_name(&self) -> String {
        let name = self.sets[self.set]
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        if self.set + 1 == self.sets.len() {
            t!("piece-new-set", name = name)
        } else {
            name.into()
        }
    }

    pub fn weight(&self) -> f64 {
        self.changes.weight.unwrap_or(self.piece.weight())
    }

    pub fn is_one_way(&self) -> bool {
        self.changes.one_way.unwrap_or(self.piece.is_one_way())
    }

    pub fn adjust(
        &mut self,
        files: &dyn Files,
        adjustment: Adjustment,
    ) -> Result<(), ContentError> {
        match adjustment {
            Adjustment::Weight(step) => {
                self.changes.weight = Some(next_weight(self.weight(), step));
            }
            Adjustment::OneWay => self.changes.one_way = Some(!self.is_one_way()),
            Adjustment::Cells => self.shows_cells = !self.shows_cells,
            Adjustment::Set(step) => {
                self.set = (self.set as isize + step).rem_euclid(self.sets.len() as isize) as usize;
                let new = NewPiece::new(files, &self.path, &self.sets[self.set], &self.changes)?;
                self.piece = Arc::new(new.piece);
                self.warnings = new.warnings;
                self.frame_piece();
            }
        }
        Ok(())
    }

    /// Adds the piece to the picked set, and returns a message that says whether the set can now be
    /// raced.
    pub fn add(&self, files: &dyn Files) -> Result<String, ContentError> {
        let set = &self.sets[self.set];
        let added = add_piece_with(files, &self.path, set, &self.changes)?;
        Ok(match load_pieces(files, set) {
            Ok(set) => t!("piece-added", piece = added.piece.name(), set = set.name()),
            Err(_) => t!("piece-added-too-few", piece = added.piece.name()),
        })
    }
}
