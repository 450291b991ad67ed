//! Turns whatever is on show into a scene for the renderer.

mod bench;
#[cfg(test)]
mod budget_tests;
mod cars;
#[cfg(test)]
mod crowd_tests;
mod generator;
mod islets;
mod plan;
mod race;
mod set;
mod show;
mod spectators;

use crate::view::generator::GeneratorPreview;
use crate::view::orbit::Orbit;
use crate::view::playground;
use crate::view::quality::Quality;
use crate::view::race::PlayerView;
use crate::view::scene_player::ScenePlayer;
use crate::view::scenery::{Place, Scenery, Site, Workbench};
use crate::view::shapes::car::{LoadedCar, shape_of};
use crate::view::shapes::fixtures::FixtureShapes;

use crate::view::shapes::piece::PieceShapes;
use crate::view::shapes::shortcuts::ShortcutShapes;
use crate::view::showroom::Showroom;
use islets::IsletShapes;
use race::GANTRY_REACH;
use spectators::Spectators;
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_content::scenery::{self, Setting, Theme};
use switchback_model::Mesh;
use switchback_render::{Camera, Finish, Renderer, Shape, Stats, Target, wgpu};
use switchback_sim::Car;
use switchback_track::edit::Review;
use switchback_track::{Piece, PieceSet, Road};

/// What a view shows.
pub enum Subject<'a> {
    Race(PlayerView<'a>, Overlay),
    Generator(&'a GeneratorPreview),
    /// A track in the editor, with the rival that laps it and that car's model.
    Editing(DraftView<'a>, Option<&'a Car>, &'a Arc<CarModel>),
    Piece(PieceView<'a>),
    Scene(&'a ScenePlayer),
    Showroom(&'a Showroom),
    /// A scene's path on the workbench, with the scene on it once the path is a road.
    Directing(DraftView<'a>, Option<&'a ScenePlayer>),
}

/// A road that is being edited.
#[derive(Clone, Copy)]
pub struct DraftView<'a> {
    pub review: &'a Arc<Review>,
    pub orbit: &'a Orbit,
    /// The road is being dragged, so it is meshed again on every frame.
    pub is_moving: bool,
    /// The road has its gantries and barriers.
    pub is_dressed: bool,
    /// The real place round it, if that is shown in place of the workbench.
    pub place: Option<&'a Arc<Place>>,
    /// The race time at which its hazards are shown.
    pub time: f64,
}

/// One piece of road, on its own.
#[derive(Clone, Copy)]
pub struct PieceView<'a> {
    pub piece: &'a Arc<Piece>,
    pub orbit: &'a Orbit,
    pub shows_cells: bool,
}

/// The aids that are drawn on top of the road.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    /// Shows the pieces that the generator has planned, and tints those that are in the road.
    pub plan: bool,
    /// Shows the occupancy cells of the newest pieces.
    pub cells: bool,
    /// Shows the racing line.
    pub guide: bool,
}

/// Scenery on the GPU, with the road that it was built round.
struct LoadedScenery {
    /// `None` for the island that lies far below a road of pieces.
    road: Option<Arc<Road>>,
    scenery: Scenery,
}

/// The renderer, and the shapes that it keeps on the GPU from one frame to the next.
pub struct Stage {
    pub renderer: Renderer,
    scenery: Option<LoadedScenery>,
    /// The setting that `theme` and `scenery` are of.
    setting: Arc<Setting>,
    theme: Theme,
    fixtures: FixtureShapes,
    shortcuts: ShortcutShapes,
    islets: IsletShapes,
    /// The editor's place, with its own fixtures.
    site: Option<(Site, FixtureShapes)>,
    /// What has the fonts that signs may need.
    fonts: eframe::egui::Context,
    bench: Option<Workbench>,
    piece: Option<bench::LoadedPiece>,
    pieces: Option<PieceShapes>,
    cars: Vec<LoadedCar>,
    set: set::Set,
    show: show::Show,
    pub quality: Quality,
    spectators: Spectators,
    cone: Shape,
    gantry: Shape,
}

impl Stage {
    pub fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        quality: Quality,
        fonts: &eframe::egui::Context,
    ) -> Self {
        let renderer = Renderer::new(device, queue, quality.shading());
        let upload = |mesh: Mesh| renderer.upload(&[(&mesh, Finish::default())]);
        Self {
            cone: upload(playground::cone_mesh()),
            gantry: upload(scenery::gantry(
                &Theme::alpine(),
                -GANTRY_REACH,
                GANTRY_REACH,
            )),
            renderer,
            scenery: None,
            theme: Theme::alpine(),
            setting: Arc::default(),
            fixtures: FixtureShapes::default(),
            shortcuts: ShortcutShapes::default(),
            islets: IsletShapes::default(),
            site: None,
            fonts: fonts.clone(),
            bench: None,
            piece: None,
            pieces: None,
            cars: Vec::new(),
            set: set::Set::default(),
            show: show::Show::default(),
            quality,
            spectators: Spectators::new(quality),
        }
    }

    /// Draws a subject into `target`, after uploading whatever it needs that the stage lacks.
    pub fn draw(&mut self, subject: &Subject, camera: &Camera, target: &Target) -> Stats {
        match subject {
            Subject::Race(play, overlay) => race::draw(self, play, *overlay, camera, target),
            Subject::Generator(preview) => generator::draw(self, preview, camera, target),
            Subject::Editing(draft, rival, model) => {
                self.draw_editor(draft, *rival, model, camera, target)
            }
            Subject::Piece(piece) => self.draw_piece(piece, camera, target),
            Subject::Showroom(room) => self.draw_showroom(room, camera, target),
            Subject::Scene(player) => self.draw_scene(player, camera, target),
            Subject::Directing(draft, player) => self.draw_director(draft, *player, camera, target),
        }
    }

    fn load_setting(&mut self, setting: &Arc<Setting>) {
        let is_same = |a: &Setting, b: &Setting| {
            (a.theme, a.time, a.weather) == (b.theme, b.time, b.weather)
                && a.props == b.props
                && a.models.keys().eq(b.models.keys())
        };
        if !Arc::ptr_eq(&self.setting, setting) && !is_same(&self.setting, setting) {
            self.theme = setting.colors();
            (self.scenery, self.fixtures) = Default::default();
        }
        self.setting = setting.clone();
    }

    /// Keeps exactly these models on the GPU.
    fn load_cars<'a>(&mut self, models: impl Iterator<Item = &'a Arc<CarModel>> + Clone) {
        self.cars
            .retain(|car| models.clone().any(|model| car.is_of(model)));
        for model in models {
            if shape_of(&self.cars, model).is_none() {
                self.cars.push(LoadedCar::new(&self.renderer, model));
            }
        }
    }

    /// Uploads a set's pieces, and the island that a road of them hangs over.
    fn load_pieces(&mut self, set: &Arc<PieceSet>) {
        self.load_setting(&Arc::default());
        self.scenery.take_if(|loaded| loaded.road.is_some());
        self.scenery.get_or_insert_with(|| LoadedScenery {
            road: None,
            scenery: Scenery::far_below(&self.renderer, &self.theme),
        });
        self.pieces.take_if(|shapes| !Arc::ptr_eq(&shapes.set, set));
        self.pieces
            .get_or_insert_with(|| PieceShapes::new(&self.renderer, set));
    }
}
