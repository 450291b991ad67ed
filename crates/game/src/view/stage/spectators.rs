//! The spectators in the grandstands. One crowd of fifty is posed once and drawn in every near
//! stand.

use crate::view::quality::Quality;
use crate::view::shapes::crowd::CrowdShapes;
use glam::{Mat4, Vec3};
use std::sync::Arc;
use switchback_cinema::{Act, Cast, Crowd, Merging};
use switchback_content::outfits;
use switchback_content::scenery::seats;
use switchback_model::Model;
use switchback_render::{Camera, Draw, Renderer};

/// Metres from the eye within which a stand has spectators.
const RANGE: f32 = 170.0;

pub struct Spectators {
    range: f32,
    /// One seat in every `spacing` is taken.
    spacing: usize,
    /// With the cast that it is made from, unless that is the built-in one.
    crowd: Option<(Option<Arc<Cast>>, CrowdShapes)>,
    /// The transforms of the stands that are in range in this frame.
    stands: Vec<Mat4>,
}

impl Spectators {
    pub fn new(quality: Quality) -> Self {
        Self {
            range: if quality == Quality::Low {
                0.25 * RANGE
            } else {
                RANGE
            },
            spacing: if quality == Quality::Low { 4 } else { 1 },
            crowd: None,
            stands: Vec::new(),
        }
    }

    /// Picks the stands that are near the camera, and poses the crowd for `time`, in seconds. At an
    /// `excitement` of 0 it is idle, and at 1 all of it cheers. With no cast, it is the built-in one.
    pub fn seat(
        &mut self,
        renderer: &Renderer,
        (stands, cast): (&[Mat4], Option<&Arc<Cast>>),
        camera: &Camera,
        (time, excitement): (f64, f32),
    ) {
        let is_near = |stand: &Mat4| {
            stand.w_axis.truncate().distance(camera.eye) < self.range * camera.range.max(1.0)
        };
        self.stands = stands.iter().copied().filter(is_near).collect();
        let is_built = |(own, _): &(Option<Arc<Cast>>, _)| {
            own.as_ref().map(Arc::as_ptr) == cast.map(Arc::as_ptr)
        };
        // The crowd is built with the track, since that would stall the frame in which a stand first came near.
        if !self.stands.is_empty()
            || !(stands.is_empty() || self.crowd.as_ref().is_some_and(is_built))
        {
            // A wave runs along the stand.
            let cheering = |seat: Vec3| {
                (7.0 * excitement - 2.5 + 2.0 * libm::sinf(0.35 * seat.x + 1.5 * time as f32))
                    .clamp(0.0, 1.0)
            };
            let acts: Vec<Act> = seats()
                .enumerate()
                .step_by(self.spacing)
                .map(|(number, seat)| Act::new(number, seat, 0.0, time, cheering(seat)))
                .collect();
            self.crowd.take_if(|crowd| !is_built(crowd));
            let (_, shapes) = self.crowd.get_or_insert_with(|| {
                let (wearing, joints) = (Vec::from_iter(0..acts.len()), Model::JOINTS_IN_A_DRAW);
                let own =
                    cast.and_then(|cast| Crowd::of(cast, &wearing, Merging::Whole, joints).ok());
                let built_in = || {
                    Crowd::new(&outfits(), acts.len(), Merging::Whole, joints)
                        .expect("the built-in crowd is within every limit")
                };
                (
                    cast.cloned(),
                    CrowdShapes::new(renderer, Arc::new(own.unwrap_or_else(built_in))),
                )
            });
            shapes.pose(&acts);
        }
    }

    pub fn draws(&self) -> impl Iterator<Item = Draw<'_>> {
        let all = self
            .crowd
            .iter()
            .flat_map(|(_, crowd)| self.stands.iter().flat_map(|&stand| crowd.draws(stand)));
        all.map(|mut draw| {
            draw.shadow = false;
            draw
        })
    }
}
