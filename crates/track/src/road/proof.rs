use super::track::{is_one_line, round, within};
use super::{TrackError, TrackErrorKind};

/// The lap with which a maker proved a track: their time, and the path of their ghost.
///
/// It is kept as places rather than as presses, so it lasts through any change of the rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proof {
    /// The seconds of one lap from the grid.
    pub seconds: f64,
    /// The name of the car.
    pub car: String,
    /// A checksum of the road that was driven. The proof counts for no other.
    pub road: u32,
    /// The car at the green light and every [`Proof::STEP`] seconds after it: its x, y and z in tenths
    /// of a metre from the road's origin, and the angle of its slide in steps of 4°.
    pub path: Vec<[i32; 4]>,
}

impl Proof {
    /// Seconds between the places of the path.
    pub const STEP: f64 = 0.25;
    /// The most seconds that a proving lap can take.
    pub const LONGEST: f64 = 3600.0;
    /// The most places in a path.
    pub(crate) const MAX_PATH: usize = (Self::LONGEST / Self::STEP) as usize + 16;
    /// The most characters in the name of its car.
    const MAX_CAR: usize = 200;

    /// A lap of the road that has a checksum.
    pub fn new(seconds: f64, car: &str, road: u32, path: Vec<[i32; 4]>) -> Self {
        let car = super::track::cut_to_line(car, Self::MAX_CAR);
        Self {
            seconds,
            car,
            road,
            path,
        }
    }

    pub(super) fn check(&mut self) -> Result<(), TrackError> {
        within("time", self.seconds, 0.1..=Self::LONGEST)?;
        self.seconds = round(self.seconds, 1000.0);
        self.path.truncate(Self::MAX_PATH);
        match is_one_line(&self.car, Self::MAX_CAR) {
            true => Ok(()),
            false => Err(TrackErrorKind::Text {
                key: "car",
                most: Self::MAX_CAR,
            }
            .into()),
        }
    }
}
