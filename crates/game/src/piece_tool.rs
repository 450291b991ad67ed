//! A model that was dropped on the window, on its way into a set of pieces.

use crate::orbit::Orbit;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_content::{ContentError, Files, NewPiece, add_piece, load_pieces, saved_piece_sets};
use switchback_track::{Piece, PieceOptions};

const WEIGHTS: [f64; 9] = [0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0];

/// A change to the piece. A number is how many places to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Weight(isize),
    Set(isize),
    OneWay,
    Cells,
}

pub struct PieceTool {
    path: PathBuf,
    /// The user's sets and then a new one, and which is picked.
    sets: Vec<PathBuf>,
    set: usize,
    pub options: PieceOptions,
    pub piece: Arc<Piece>,
    pub warnings: Vec<String>,
    pub shows_cells: bool,
    pub orbit: Orbit,
}

impl PieceTool {
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        let (mut sets, folder) = (saved_piece_sets(files), files.folder("pieces")?);
        sets.extend(
            (1..)
                .map(|number| folder.join(format!("my-set-{number}")))
                .find(|set| !files.exists(set)),
        );
        // A model of another kit may be no use at one set's scale, so it is offered to the first that it fits.
        let options = PieceOptions::default();
        let fit =
            |set: usize| NewPiece::new(files, path, &sets[set], &options).map(|new| (set, new));
        let (set, new) = (0..sets.len() - 1)
            .find_map(|set| fit(set).ok())
            .map_or_else(|| fit(sets.len() - 1), Ok)?;
        let orbit = Orbit {
            yaw: 0.6,
            pitch: 0.65,
            ..Orbit::default()
        };
        let mut tool = Self {
            path: path.to_owned(),
            sets,
            set,
            options,
            piece: Arc::new(new.piece),
            warnings: new.warnings,
            shows_cells: false,
            orbit,
        };
        tool.frame();
        Ok(tool)
    }

    fn frame(&mut self) {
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
            format!("{name} (new)")
        } else {
            name.into()
        }
    }

    pub fn adjust(
        &mut self,
        files: &dyn Files,
        adjustment: Adjustment,
    ) -> Result<(), ContentError> {
        match adjustment {
            Adjustment::Weight(step) => {
                let index = WEIGHTS.partition_point(|&weight| weight < self.options.weight);
                self.options.weight =
                    WEIGHTS[index.saturating_add_signed(step).min(WEIGHTS.len() - 1)];
            }
            Adjustment::OneWay => self.options.one_way ^= true,
            Adjustment::Cells => self.shows_cells ^= true,
            Adjustment::Set(step) => {
                self.set = (self.set as isize + step).rem_euclid(self.sets.len() as isize) as usize;
                let new = NewPiece::new(files, &self.path, &self.sets[self.set], &self.options)?;
                (self.piece, self.warnings) = (Arc::new(new.piece), new.warnings);
                self.frame();
            }
        }
        Ok(())
    }

    /// Adds it, and says what can be done with the set now.
    pub fn add(&self, files: &dyn Files) -> Result<String, ContentError> {
        let set = &self.sets[self.set];
        let added = add_piece(files, &self.path, set, &self.options)?;
        Ok(match load_pieces(files, set) {
            Ok(set) => format!(
                "Added {} to {}. Pick that set for a Sprint or a Survival.",
                added.piece.name(),
                set.name()
            ),
            Err(_) => format!(
                "Added {}. The set needs more pieces, such as a straight, to make a road.",
                added.piece.name()
            ),
        })
    }
}
