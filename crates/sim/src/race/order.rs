//! Who is ahead of whom: in the race, and on the road.

use super::Car;
use std::cmp::Ordering;
use switchback_track::Road;

#[derive(Clone)]
pub(super) struct Order {
    pub standings: Vec<usize>,
    /// Each car's distance into its lap, and its id, sorted. Finding a car's neighbours from this
    /// costs the same however many cars there are.
    on_road: Vec<(f64, usize)>,
    /// Where each car is in `on_road`.
    rank: Vec<usize>,
    /// The length of the road if it is closed.
    lap: Option<f64>,
}

impl Order {
    pub fn new(road: &Road, cars: &[Car]) -> Self {
        let mut order = Self {
            standings: (0..cars.len()).collect(),
            on_road: (0..cars.len()).map(|id| (0.0, id)).collect(),
            rank: vec![0; cars.len()],
            lap: road.is_closed().then(|| road.length()),
        };
        order.update(road, cars);
        order
    }

    pub fn update(&mut self, road: &Road, cars: &[Car]) {
        self.standings
            .sort_unstable_by(|&a, &b| ahead(&cars[a], &cars[b]).then(a.cmp(&b)));
        for (distance, id) in &mut self.on_road {
            *distance = road.between(
                0.0,
                cars[*id].routing.progress(road, cars[*id].place.distance),
            );
        }
        self.on_road
            .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for (rank, (_, id)) in self.on_road.iter().enumerate() {
            self.rank[*id] = rank;
        }
    }

    pub fn neighbours(
        &self,
        id: usize,
        behind: f32,
        ahead: f32,
    ) -> impl Iterator<Item = (f32, usize)> {
        let (before, rest) = self.on_road.split_at(self.rank[id]);
        let (own, after) = (rest[0].0, &rest[1..]);
        // An open road does not wrap round, which is the same as a lap of infinite length.
        let lap = self.lap.unwrap_or(f64::INFINITY);
        let half = (lap / 2.0) as f32;
        let gap = move |laps: f64| {
            move |&(distance, other): &(f64, usize)| ((distance + laps - own) as f32, other)
        };

        let forwards = after
            .iter()
            .map(gap(0.0))
            .chain(before.iter().map(gap(lap)));
        let backwards = before
            .iter()
            .rev()
            .map(gap(0.0))
            .chain(after.iter().rev().map(gap(-lap)));
        let forwards = forwards.take_while(move |&(gap, _)| gap < ahead.min(half));
        forwards.chain(backwards.take_while(move |&(gap, _)| -gap < behind.min(half)))
    }
}

/// Orders two cars by their standing: `Less` if `a` leads `b`.
fn ahead(a: &Car, b: &Car) -> Ordering {
    let time = |car: &Car| car.finish_time().unwrap_or(f64::INFINITY);
    let lasted = |car: &Car| car.out_time().unwrap_or(f64::INFINITY);
    let driven = |car: &Car| car.progress() - car.towed.metres;
    time(a)
        .total_cmp(&time(b))
        .then(lasted(b).total_cmp(&lasted(a)))
        .then(driven(b).total_cmp(&driven(a)))
}
