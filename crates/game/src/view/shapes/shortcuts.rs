//! The shortcuts of a road of pieces, and the pieces whose barriers they open.

use super::crowd::upload;
use glam::Mat4;
use switchback_model::Color;
use switchback_render::{Draw, Finish, Renderer, Shape};
use switchback_sim::RoadStreamer;
use switchback_track::{Junctions, MeshOptions, PlacedPiece, Road};

#[derive(Default)]
pub struct ShortcutShapes {
    /// Each shortcut, by its junctions.
    roads: Vec<(Junctions, Shape)>,
    /// Each opened piece in the world's space, by its index in the road.
    pieces: Vec<(usize, Shape)>,
}

impl ShortcutShapes {
    /// Holds exactly the shortcuts of a road.
    pub fn load(&mut self, renderer: &Renderer, road: &Road, streamer: &RoadStreamer) {
        if self
            .roads
            .iter()
            .map(|known| known.0)
            .eq(road.forks().iter().map(|fork| fork.own))
        {
            return;
        }
        let mut options = MeshOptions::default();
        options.palette.barrier = Color::hex(0x2fd46a);
        let shape = |fork: &switchback_track::Fork| {
            (
                fork.own,
                renderer.upload(&[(&fork.mesh(&options), Finish::default())]),
            )
        };
        self.roads = road.forks().iter().map(shape).collect();
        let opened = streamer
            .live()
            .filter(|placed| road.forks().iter().any(|fork| placed.is_opened_by(fork)));
        self.pieces = opened
            .map(|placed| (placed.index(), upload(renderer, &placed.parts(road))))
            .collect();
    }

    pub fn draws(&self) -> impl Iterator<Item = Draw<'_>> {
        self.roads
            .iter()
            .map(|(_, shape)| Draw::new(shape, Mat4::IDENTITY))
    }

    /// What is drawn in place of a piece that has a transform, if a shortcut has opened it.
    pub fn opened(&self, placed: &PlacedPiece, transform: Mat4) -> Option<Draw<'_>> {
        let (_, shape) = self.pieces.iter().find(|known| known.0 == placed.index())?;
        Some(Draw::new(shape, transform * placed.transform().inverse()))
    }
}
