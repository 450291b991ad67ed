use super::way::Way;
use super::{Laid, Piece, PieceError};
use std::sync::Arc;

/// The most times that one piece repeats within an escape.
const MOST_REPEATS: usize = 6;
/// The most moves that escapes are made from: the straightest.
const CANDIDATES: usize = 12;

/// A piece, and the end that it is laid from.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub piece: Arc<Piece>,
    pub reversed: bool,
}

impl Move {
    pub fn all(piece: &Arc<Piece>) -> impl Iterator<Item = Self> {
        (0..piece.ways.len()).map(|way| Self {
            piece: piece.clone(),
            reversed: way == 1,
        })
    }

    pub fn way(&self) -> &Way {
        &self.piece.ways[usize::from(self.reversed)]
    }
}

/// Pieces that are known to make a road with no end.
#[derive(Clone, Debug)]
pub struct PieceSet {
    pieces: Vec<Arc<Piece>>,
    /// Moves that can be repeated for ever, and lead away: a straight, if there is one.
    pub(super) escape: Vec<Move>,
    /// The escape turns, and so leads only up or down.
    pub(super) spirals: bool,
    /// Some piece can always bring the road round, or back up.
    pub(super) turns: bool,
    pub(super) climbs: bool,
    /// The metres of a usual piece, by weight.
    pub(super) stride: f64,
}

impl PieceSet {
    /// The most pieces in a set.
    pub const MAX_PIECES: usize = 1000;

    /// Checks that a road can be made.
    pub fn new(pieces: Vec<Arc<Piece>>) -> Result<Self, PieceError> {
        if !(1..=Self::MAX_PIECES).contains(&pieces.len()) {
            return Err(PieceError::Unfit(format!(
                "a set needs from 1 to {} pieces, not {}",
                Self::MAX_PIECES,
                pieces.len()
            )));
        }
        let moves: Vec<Move> = pieces.iter().flat_map(Move::all).collect();
        let weights: f64 = pieces.iter().map(|piece| piece.weight).sum();
        let escape = escape(&moves)?;
        Ok(Self {
            spirals: !is_straight(net(&escape).0),
            escape,
            turns: moves.iter().any(|how| how.way().turn().abs() > 0.3),
            climbs: moves.iter().any(|how| how.way().advance.position.y > 0.5),
            stride: pieces
                .iter()
                .map(|piece| piece.weight * piece.road().length())
                .sum::<f64>()
                / weights,
            pieces,
        })
    }

    /// The pieces.
    pub fn pieces(&self) -> &[Arc<Piece>] {
        &self.pieces
    }

    /// Where in [`Self::pieces`] a piece that was laid from this set is.
    pub fn index_of(&self, laid: &Laid) -> usize {
        let index = self
            .pieces
            .iter()
            .position(|piece| Arc::ptr_eq(piece, laid.piece()));
        index.unwrap_or_default()
    }
}

/// The plainest cycle of one or two kinds of move that never comes back on itself.
fn escape(moves: &[Move]) -> Result<Vec<Move>, PieceError> {
    let cost = |how: &Move| {
        let (way, road) = (how.way(), &how.way().road);
        let bends: f32 = road
            .stations
            .iter()
            .map(|station| station.curvature.abs() + station.dip.abs())
            .sum();
        let hazards = road.stations.iter().any(|station| {
            station.barriers != [true; 2]
                || station.surface != Default::default()
                || station.widths[0] < road.stations[0].widths[0] - 0.5
        });
        f64::from(bends)
            + way.advance.position.y.abs()
            + 0.05 * f64::from(hazards)
            + (road.length() - 36.0).abs() / 1000.0
    };
    let mut plain: Vec<&Move> = moves
        .iter()
        .filter(|how| how.way().road.stunts().is_empty())
        .collect();
    if plain.is_empty() {
        return Err(PieceError::DeadEnd("each needs a run-up; add a straight"));
    }
    plain.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    plain.truncate(CANDIDATES);

    let repeated = |how: &Move, times: usize| vec![how.clone(); times];
    let counts = (1..=MOST_REPEATS).flat_map(|a| (1..=MOST_REPEATS).map(move |b| (a, b)));
    let pairs = counts.flat_map(|counts| {
        plain
            .iter()
            .flat_map(|a| plain.iter().map(move |b| (a, b)))
            .map(move |pair| (counts, pair))
    });
    let cycles: Vec<Vec<Move>> = plain
        .iter()
        .map(|how| repeated(how, 1))
        .chain(pairs.map(|((m, n), (a, b))| [repeated(a, m), repeated(b, n)].concat()))
        .collect();

    // Level first; then a way up, a spiral too; and last a way down.
    let kinds: [&dyn Fn((f64, f64)) -> bool; 3] = [
        &|(turn, rise)| is_straight(turn) && rise.abs() < 0.05,
        &|(_, rise)| rise >= 0.05,
        &|(_, rise)| rise <= -0.05,
    ];
    let mut found = kinds
        .iter()
        .flat_map(|kind| cycles.iter().filter(|cycle| kind(net(cycle))).take(40));
    found.find(|cycle| goes_on(cycle)).cloned().ok_or(PieceError::DeadEnd(
        "they only turn one way, and so run into themselves, or their ends do not match; add a straight, or let a corner be laid from either end",
    ))
}

/// The radians that some moves turn, and the metres that they rise.
fn net(cycle: &[Move]) -> (f64, f64) {
    cycle.iter().fold((0.0, 0.0), |(turn, rise), how| {
        (turn + how.way().turn(), rise + how.way().advance.position.y)
    })
}

fn is_straight(turn: f64) -> bool {
    libm::sin(turn / 2.0).abs() < 1e-3
}

fn goes_on(cycle: &[Move]) -> bool {
    let mut laid: Vec<Laid> = Vec::new();
    cycle.iter().cycle().take(48).all(|how| {
        let next = Laid::after(laid.last(), how, false);
        let tilt = laid
            .last()
            .map_or(how.way().tilts[0], |last| last.way().tilts[1]);
        let fits = how.way().joins(tilt) && !next.meets_any(laid.iter());
        laid.push(next);
        fits
    })
}
