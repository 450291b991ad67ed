use super::directed::DirectedRoad;
use super::{Features, Piece, PieceError, PlacedPiece};
use std::sync::Arc;

/// The most times that one piece repeats within an escape.
const MOST_REPEATS: usize = 6;
/// The most moves that escapes are made from: the straightest.
const CANDIDATES: usize = 12;

/// A piece, and the end that it is laid from.
#[derive(Clone, Debug)]
pub(super) struct OrientedPiece {
    pub piece: Arc<Piece>,
    pub reversed: bool,
}

impl OrientedPiece {
    pub fn all(piece: &Arc<Piece>) -> impl Iterator<Item = Self> {
        (0..piece.directions.len()).map(|directed| Self {
            piece: piece.clone(),
            reversed: directed == 1,
        })
    }

    pub fn directed(&self) -> &DirectedRoad {
        &self.piece.directions[usize::from(self.reversed)]
    }
}

/// Pieces that are known to make a road with no end.
#[derive(Clone, Debug)]
pub struct PieceSet {
    pieces: Vec<Arc<Piece>>,
    /// Moves that can be repeated for ever, and lead away: a straight, if there is one.
    pub(super) escape: Vec<OrientedPiece>,
    /// Whether the escape turns, and so leads only up or down.
    pub(super) spirals: bool,
    /// Whether some piece turns, and so can bring the road back round.
    pub(super) turns: bool,
    /// Whether some piece climbs, and so can bring the road back up.
    pub(super) climbs: bool,
    /// The mean length of a piece in metres, by weight.
    pub(super) stride: f64,
    pub(super) features: Features,
    /// The figures whose pieces the set has, each with its weight.
    pub(super) figures: Vec<(Vec<OrientedPiece>, f64)>,
}

impl PieceSet {
    /// The most pieces in a set.
    pub const MAX_PIECES: usize = 1000;

    /// Checks that a road can be made.
    pub fn new(pieces: Vec<Arc<Piece>>) -> Result<Self, PieceError> {
        if !(1..=Self::MAX_PIECES).contains(&pieces.len()) {
            return Err(PieceError::SetSize(pieces.len()));
        }
        let choices: Vec<OrientedPiece> = pieces.iter().flat_map(OrientedPiece::all).collect();
        let weights: f64 = pieces.iter().map(|piece| piece.weight).sum();
        let escape = escape(&choices)?;
        Ok(Self {
            spirals: !is_straight(net(&escape).0),
            escape,
            turns: choices
                .iter()
                .any(|oriented| oriented.directed().turn().abs() > 0.3),
            climbs: choices
                .iter()
                .any(|oriented| oriented.directed().advance.position.y > 0.5),
            stride: pieces
                .iter()
                .map(|piece| piece.weight * piece.road().length())
                .sum::<f64>()
                / weights,
            pieces,
            features: Features::default(),
            figures: Vec::new(),
        })
    }

    /// The set with some features. A figure is left out if the set lacks one of its pieces.
    pub fn with_features(mut self, features: Features) -> Self {
        let oriented = |(name, reversed): &(String, bool)| {
            let piece = self.pieces.iter().find(|piece| piece.name == *name)?;
            OrientedPiece::all(piece).find(|oriented| oriented.reversed == *reversed)
        };
        let figures = features
            .figures
            .iter()
            .filter(|figure| !figure.pieces.is_empty() && Piece::WEIGHTS.contains(&figure.weight));
        let resolved = figures.filter_map(|figure| {
            Some((
                figure.pieces.iter().map(oriented).collect::<Option<_>>()?,
                figure.weight,
            ))
        });
        self.figures = resolved.take(super::Figure::MAX).collect();
        Self { features, ..self }
    }

    /// What the set adds to its roads.
    pub fn features(&self) -> &Features {
        &self.features
    }

    /// The pieces.
    pub fn pieces(&self) -> &[Arc<Piece>] {
        &self.pieces
    }

    /// Where in [`Self::pieces`] a piece that was laid from this set is.
    pub fn index_of(&self, placed: &PlacedPiece) -> usize {
        let index = self
            .pieces
            .iter()
            .position(|piece| Arc::ptr_eq(piece, placed.piece()));
        index.unwrap_or_default()
    }
}

/// The plainest cycle of one or two kinds of move that never comes back on itself.
fn escape(choices: &[OrientedPiece]) -> Result<Vec<OrientedPiece>, PieceError> {
    let cost = |oriented: &OrientedPiece| {
        let (directed, road) = (oriented.directed(), &oriented.directed().road);
        let bends: f32 = road
            .stations
            .iter()
            .map(|station| station.curvature.abs() + station.dip.abs())
            .sum();
        let hazards = road.stations.iter().any(|station| {
            !station.edges.iter().all(|edge| edge.is_barrier())
                || station.surface != Default::default()
                || station.widths[0] < road.stations[0].widths[0] - 0.5
        });
        f64::from(bends)
            + directed.advance.position.y.abs()
            + 0.05 * f64::from(hazards)
            + (road.length() - 36.0).abs() / 1000.0
    };
    let mut plain: Vec<&OrientedPiece> = choices
        .iter()
        .filter(|oriented| oriented.directed().road.stunts().is_empty())
        .filter(|oriented| !oriented.directed().has_steep_end())
        .collect();
    if plain.is_empty() {
        return Err(PieceError::NoPlainPiece);
    }
    plain.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    plain.truncate(CANDIDATES);

    let repeated = |oriented: &OrientedPiece, times: usize| vec![oriented.clone(); times];
    let counts = (1..=MOST_REPEATS).flat_map(|a| (1..=MOST_REPEATS).map(move |b| (a, b)));
    let pairs = counts.flat_map(|counts| {
        plain
            .iter()
            .flat_map(|a| plain.iter().map(move |b| (a, b)))
            .map(move |pair| (counts, pair))
    });
    let cycles: Vec<Vec<OrientedPiece>> = plain
        .iter()
        .map(|oriented| repeated(oriented, 1))
        .chain(pairs.map(|((m, n), (a, b))| [repeated(a, m), repeated(b, n)].concat()))
        .collect();

    // A level straight is preferred, then a cycle that climbs, which may spiral, and last one that
    // descends.
    let kinds: [&dyn Fn((f64, f64)) -> bool; 3] = [
        &|(turn, rise)| is_straight(turn) && rise.abs() < 0.05,
        &|(_, rise)| rise >= 0.05,
        &|(_, rise)| rise <= -0.05,
    ];
    let mut found = kinds
        .iter()
        .flat_map(|kind| cycles.iter().filter(|cycle| kind(net(cycle))).take(40));
    found
        .find(|cycle| goes_on(cycle))
        .cloned()
        .ok_or(PieceError::DeadEnd)
}

/// The radians that some moves turn, and the metres that they rise.
fn net(cycle: &[OrientedPiece]) -> (f64, f64) {
    cycle.iter().fold((0.0, 0.0), |(turn, rise), oriented| {
        (
            turn + oriented.directed().turn(),
            rise + oriented.directed().advance.position.y,
        )
    })
}

fn is_straight(turn: f64) -> bool {
    libm::sin(turn / 2.0).abs() < 1e-3
}

fn goes_on(cycle: &[OrientedPiece]) -> bool {
    let mut placed: Vec<PlacedPiece> = Vec::new();
    cycle.iter().cycle().take(48).all(|oriented| {
        let next = PlacedPiece::after(placed.last(), oriented, false);
        let tilt = placed.last().map_or(oriented.directed().tilts[0], |last| {
            last.directed().tilts[1]
        });
        let fits = oriented.directed().joins(tilt) && !placed.iter().any(|other| next.meets(other));
        placed.push(next);
        fits
    })
}
