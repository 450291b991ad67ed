//! What the maker has in hand: a thing on the track, a tray of tools, and a brush.

use switchback_track::edit::{Brush, Clip, Edit, Review};
use switchback_track::{Part, Prop, Side};

/// A set of tools that takes the place of the usual ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tray {
    Stunts,
    Forks,
    Hazards,
    /// With the side that its edges are put on, or `None` for both.
    Edges(Option<Side>),
    More,
    Scenery,
    Land,
    Author,
}

/// What a tap or a drag on the ground does, in place of adding a point or panning.
#[derive(Clone, Debug, PartialEq)]
pub enum Pen {
    /// A tap puts down a copy of this prop. A drag scatters its kind, if that comes in numbers.
    Prop(Prop),
    Brush(Brush),
    /// A tap on a point ends the stretch that starts at the held one.
    StretchEnd,
}

pub struct Hand {
    pub held: Option<Part>,
    /// The other end of a stretch that starts at the held point.
    pub until: Option<usize>,
    pub tray: Option<Tray>,
    pub pen: Option<Pen>,
    /// The radius of the land's brushes, in metres.
    pub radius: f64,
    /// The stretch that was last copied.
    pub clip: Option<Clip>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            held: None,
            until: None,
            tray: None,
            pen: None,
            radius: 70.0,
            clip: None,
        }
    }
}

impl Hand {
    /// Takes hold of something else, or of nothing. The scenery's tray stays open under a prop.
    pub fn hold(&mut self, part: Option<Part>) {
        (self.held, self.until) = (part, None);
        let is_for_ground = matches!(self.tray, Some(Tray::Scenery | Tray::Land | Tray::Author));
        if !is_for_ground || !matches!(part, None | Some(Part::Prop(_))) {
            (self.tray, self.pen) = (None, None);
        }
    }

    /// The first and the last point of the held stretch.
    pub fn stretch(&self) -> Option<std::ops::RangeInclusive<usize>> {
        let (Some(Part::Point(point)), Some(until)) = (self.held, self.until) else {
            return None;
        };
        Some(point.min(until)..=point.max(until))
    }
}

/// A point of the main road or of a side road.
#[derive(Clone, Copy)]
pub struct RoadPoint<'a> {
    /// The road that it is on.
    pub review: &'a Review,
    pub index: usize,
    pub side_road: Option<usize>,
}

impl<'a> RoadPoint<'a> {
    pub fn of(main: &'a Review, part: Part) -> Option<Self> {
        let (review, index, side_road) = match part {
            Part::Point(index) => (main, index, None),
            Part::SidePoint(road, index) => (main.side(road)?, index, Some(road)),
            _ => return None,
        };
        (index < review.layout().points.len()).then_some(Self {
            review,
            index,
            side_road,
        })
    }

    /// An edit of a point, made to this one's road.
    pub fn edit(&self, edit: Edit) -> Edit {
        match self.side_road {
            Some(road) => Edit::OnSideRoad(road, Box::new(edit)),
            None => edit,
        }
    }

    /// The handle that moves it.
    pub fn handle(&self) -> Part {
        let handle = self.review.handle(self.index);
        self.side_road
            .map_or(Part::Point(handle), |road| Part::SidePoint(road, handle))
    }
}
