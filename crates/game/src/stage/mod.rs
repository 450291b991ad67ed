//! Turns whatever is on show into a scene for the renderer.

mod bench;
mod set;
mod show;
mod spectators;

use crate::Quality;
use crate::car_shape::CarShape;
use crate::editor::Editor;
use crate::flying::moved;
use crate::markings;
use crate::piece_shapes::{CELLED, LIVE, Look, PLANNED, PieceShapes, TAKEN_BACK};
use crate::piece_tool::PieceTool;
use crate::play::Cockpit;
use crate::playground;
use crate::scenery::{self, Scenery, Theme, Workbench};
use crate::screening::Screening;
use crate::showroom::Showroom;
use crate::thinker::Thinker;
use glam::{Mat4, Vec3};
use spectators::Spectators;
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_model::Mesh;
use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Shape, Stats, Target, wgpu};
use switchback_track::{Generator, Laid, Piece, PieceSet, Road, Side};

/// Metres from the middle of the gantry that marks a line on a road of pieces to each of its legs.
const GANTRY_REACH: f32 = 8.0;

/// What is on show.
pub enum Subject<'a> {
    Race(Cockpit<'a>, Overlay),
    Thinking(&'a Thinker),
    /// With the model of its rival's car.
    Editing(&'a Editor, &'a Arc<CarModel>),
    Piece(&'a PieceTool),
    Scene(&'a Screening),
    Show(&'a Showroom),
    /// A scene's path on the workbench, with the scene on it once the path is a road.
    Directing(&'a Editor, Option<&'a Screening>),
}

/// What is drawn on top of the road.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub plan: bool,
    pub cells: bool,
    /// The racing line.
    pub guide: bool,
}

/// The renderer, and what it holds of the present race.
pub struct Stage {
    pub renderer: Renderer,
    /// With the track's road. The island far below a road of pieces has none.
    scenery: Option<(Option<Arc<Road>>, Scenery)>,
    theme: Theme,
    bench: Option<Workbench>,
    piece: Option<(Arc<Piece>, [Shape; 3])>,
    pieces: Option<PieceShapes>,
    cars: Vec<(Arc<CarModel>, CarShape)>,
    set: set::Set,
    show: show::Show,
    pub quality: Quality,
    spectators: Spectators,
    cone: Shape,
    gantry: Shape,
}

impl Stage {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, quality: Quality) -> Self {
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

    pub fn draw(&mut self, subject: &Subject, camera: &Camera, target: &Target) -> Stats {
        match subject {
            Subject::Race(play, _) => self.load_race(play),
            Subject::Thinking(thinker) => self.load_pieces(thinker.generator().set()),
            Subject::Editing(editor, model) => {
                return self.draw_editor(editor, model, camera, target);
            }
            Subject::Piece(tool) => return self.draw_piece(tool, camera, target),
            Subject::Show(room) => return self.draw_show(room, camera, target),
            Subject::Scene(screening) => return self.draw_scene(screening, camera, target),
            Subject::Directing(editor, screening) => {
                return self.draw_plan(editor, *screening, camera, target);
            }
        }
        if let Subject::Race(play, _) = subject {
            let stands = self
                .scenery
                .as_ref()
                .map_or(&[][..], |(_, scenery)| &scenery.stands);
            self.spectators
                .seat(&self.renderer, stands, camera, play.drawn_time());
        }
        let mut sky = self.theme.sky;
        if matches!(subject, Subject::Thinking(_)) {
            sky.fog_distance *= 2.0;
        } else {
            sky.fog_distance *= camera.range.sqrt().min(2.0) * self.quality.reach();
        }
        let mut draws: Vec<Draw> = self
            .scenery
            .iter()
            .flat_map(|(_, scenery)| scenery.draws(camera.eye))
            .collect();
        let mut veils = Vec::new();
        match (subject, &self.pieces) {
            (Subject::Race(play, overlay), pieces) => {
                draws.extend(
                    play.cones()
                        .iter()
                        .map(|cone| Draw::new(&self.cone, cone.transform())),
                );
                draws.extend(self.spectators.draws());
                cars(&mut draws, &self.cars, play, camera);
                draws.extend(ghost(&self.cars, play, camera).into_iter().flatten());
                if let Some((shapes, works)) = pieces.as_ref().zip(play.race().works()) {
                    let look = if overlay.plan {
                        Look::Tinted(LIVE)
                    } else {
                        Look::Own
                    };
                    draws.extend(play.flying().pieces().map(|(laid, place)| {
                        let mut draw = shapes.draw(laid, place, look);
                        if play.pack.is_some_and(|pack| {
                            hides(laid, pack.span(), play.race().road(), camera)
                        }) {
                            (draw.opacity, draw.shadow) = (0.18, false);
                        }
                        draw
                    }));
                    draws.extend(
                        lines(play.race().road()).map(|place| Draw::new(&self.gantry, place)),
                    );
                    plan(
                        &mut draws,
                        shapes,
                        works.generator(),
                        works.live(),
                        *overlay,
                    );
                }
                if overlay.guide {
                    markings::guide(play.race(), play.car(), &mut veils);
                }
                if play.shows_cues() || play.pack.is_some() {
                    let last = play
                        .cockpits()
                        .filter(|own| play.pack.is_some() && own.shows_cues())
                        .map(|own| own.car());
                    let span = play.pack.map(|pack| pack.span()).unwrap_or_default();
                    let last = last
                        .filter(|car| span.contains(&car.place().distance))
                        .min_by(|a, b| a.progress().total_cmp(&b.progress()));
                    markings::cues(play.race(), last.unwrap_or(play.car()), &mut veils);
                }
                if self.quality == Quality::Low {
                    markings::blobs(play, &mut veils);
                }
                veils.extend(play.effects().veils(camera));
            }
            (Subject::Thinking(thinker), Some(shapes)) => {
                draws.extend(
                    thinker
                        .live()
                        .map(|laid| shapes.draw(laid, laid.transform(), Look::Tinted(LIVE))),
                );
                let (taken_back, left) = thinker.taken_back();
                let lifted = (1.0 - 2.0 * left).max(0.0);
                draws.extend(taken_back.iter().map(|laid| {
                    shapes.draw(
                        laid,
                        moved(laid, Vec3::Y * 40.0 * lifted, 0.0, 1.0 - lifted),
                        Look::Tinted(TAKEN_BACK),
                    )
                }));
                plan(
                    &mut draws,
                    shapes,
                    thinker.generator(),
                    thinker.live(),
                    Overlay {
                        plan: true,
                        cells: thinker.shows_cells,
                        guide: false,
                    },
                );
            }
            _ => {}
        }
        self.renderer
            .render(&Scene::new(sky, draws, &veils), camera, target)
    }

    fn load_race(&mut self, play: &Cockpit) {
        let race = play.race();
        if let Some(works) = race.works() {
            self.load_pieces(works.generator().set());
        }
        self.load_theme(play.theme);
        self.scenery.take_if(|(road, _)| {
            race.terrain().is_some()
                && road
                    .as_ref()
                    .is_none_or(|road| !Arc::ptr_eq(road, race.road()))
        });
        if let Some(terrain) = race.terrain().filter(|_| self.scenery.is_none()) {
            let paint = if play.is_playground() {
                playground::paint(race.road())
            } else {
                Mesh::default()
            };
            self.scenery = Some((
                Some(race.road().clone()),
                Scenery::new(
                    &self.renderer,
                    (race.road(), terrain),
                    (&self.theme, self.quality),
                    &paint,
                ),
            ));
        }

        let ghost = play.ghost.as_ref().map(|ghost| &ghost.model);
        self.load_cars(play.models().iter().chain(ghost));
    }

    fn load_theme(&mut self, kind: switchback_track::Theme) {
        if self.theme.kind != kind {
            (self.theme, self.scenery) = (Theme::of(kind), None);
        }
    }

    fn load_cars<'a>(&mut self, models: impl Iterator<Item = &'a Arc<CarModel>> + Clone) {
        self.cars
            .retain(|(known, _)| models.clone().any(|model| Arc::ptr_eq(model, known)));
        for model in models {
            if shape_of(&self.cars, model).is_none() {
                self.cars
                    .push((model.clone(), CarShape::new(&self.renderer, model)));
            }
        }
    }

    fn load_pieces(&mut self, set: &Arc<PieceSet>) {
        self.load_theme(Default::default());
        self.scenery.take_if(|(road, _)| road.is_some());
        self.scenery.get_or_insert_with(|| {
            (
                None,
                Scenery::far_below(&self.renderer, &self.theme, self.quality),
            )
        });
        self.pieces.take_if(|shapes| !Arc::ptr_eq(&shapes.set, set));
        self.pieces
            .get_or_insert_with(|| PieceShapes::new(&self.renderer, set));
    }
}

/// Whether a piece that the party is not on lies between it and its camera.
fn hides(laid: &Laid, span: std::ops::Range<f64>, road: &Road, camera: &Camera) -> bool {
    let ((least, most), party) = (
        laid.bounds(),
        road.at(span.start.midpoint(span.end)).position,
    );
    let is_between = |step: u8| {
        let point = party.lerp(camera.eye, f32::from(step) / 6.0);
        point.clamp(least, most).distance(point) < 22.0 - 2.0 * f32::from(step)
    };
    (laid.end() < span.start || laid.start() > span.end)
        && most.y > party.y + 3.0
        && (1..=6).any(is_between)
}

fn cars<'a>(
    draws: &mut Vec<Draw<'a>>,
    shapes: &'a [(Arc<CarModel>, CarShape)],
    play: &Cockpit,
    camera: &Camera,
) {
    let race = play.race();
    // From the bonnet, the cars alongside are the view.
    let reach = (0.7 * play.body(play.followed()).position.distance(camera.eye)).min(5.2);
    for (car, model) in race.cars().iter().zip(play.models()) {
        let body = play.body(car.id());
        // A rival right behind would fill the view, or have the camera inside it.
        let in_the_way = car.id() != play.followed() && body.position.distance(camera.eye) < reach;
        // Three flashes a second show that a rescued car cannot be hit yet.
        let blinks = car.is_ghost() && !car.is_being_rescued() && race.ticks().rem_euclid(40) < 10;
        if let Some(shape) = shape_of(shapes, model).filter(|_| !in_the_way && !blinks) {
            draws.extend(shape.draws(
                car.spec(),
                car.vehicle(),
                body.transform(),
                play.livery(car.id()).paint,
            ));
        }
    }
}

fn shape_of<'a>(
    shapes: &'a [(Arc<CarModel>, CarShape)],
    model: &Arc<CarModel>,
) -> Option<&'a CarShape> {
    shapes
        .iter()
        .find(|(known, _)| Arc::ptr_eq(model, known))
        .map(|(_, shape)| shape)
}

/// The ghost, which fades where it would hide the player's car or the road.
fn ghost<'a>(
    shapes: &'a [(Arc<CarModel>, CarShape)],
    play: &Cockpit,
    camera: &Camera,
) -> Option<[Draw<'a>; 5]> {
    let ghost = play.ghost.as_ref()?;
    let body = ghost.body(play.drawn_time())?;
    let nearest = body
        .position
        .distance(play.body(play.watched()).position)
        .min(body.position.distance(camera.eye) - 4.0);
    let draws = shape_of(shapes, &ghost.model)?.draws(
        &ghost.spec,
        &ghost.vehicle,
        body.transform(),
        switchback_model::Color::hex(0xbfeaff),
    );
    let sheer = |mut draw: Draw<'a>| {
        (draw.opacity, draw.shadow) = (0.6 * (nearest / 5.0).min(1.0), false);
        draw
    };
    (nearest > 0.3).then(|| draws.map(sheer))
}

/// Where the gantries stand: at each line that has road under it.
fn lines(road: &Road) -> impl Iterator<Item = Mat4> {
    let laid = [road.start_line(), road.finish_line()]
        .into_iter()
        .filter(|line| (road.start()..road.end()).contains(line));
    laid.map(|line| road.at(line)).map(|station| {
        station.frame()
            * Mat4::from_scale(Vec3::splat(
                (station.reach(Side::Left).max(station.reach(Side::Right)) + 1.0) / GANTRY_REACH,
            ))
    })
}

fn plan<'a, 'b>(
    draws: &mut Vec<Draw<'a>>,
    shapes: &'a PieceShapes,
    generator: &'b Generator,
    live: impl Iterator<Item = &'b Laid>,
    overlay: Overlay,
) {
    let planned = || generator.planned().filter(|_| overlay.plan);
    draws.extend(planned().map(|laid| shapes.draw(laid, laid.transform(), Look::Tinted(PLANNED))));
    if overlay.cells {
        let all: Vec<&Laid> = live.chain(planned()).collect();
        draws.extend(
            all.iter()
                .rev()
                .take(CELLED)
                .map(|laid| shapes.draw(laid, laid.transform(), Look::Cells)),
        );
    }
}
