//! The debug panel, and the arrows that it draws over the race.

use crate::ui::panel::Panel;
use crate::ui::style::{GREEN, INK, RED, WHITE, YELLOW};
use crate::ui::toolbar::Tool;
use crate::ui::{Canvas, icons};
use crate::view::race::PlayerView;
use crate::view::stage::Overlay;
use eframe::egui::{self, Align2, Color32, Rect, Vec2, vec2};
use glam::Vec3;
use switchback_sim::Car;
use switchback_track::GRAVITY;

const CYAN: Color32 = Color32::from_rgb(0x3c, 0xe0, 0xff);
const PINK: Color32 = Color32::from_rgb(0xff, 0x6f, 0xe0);
const ORANGE: Color32 = Color32::from_rgb(0xff, 0x9a, 0x2e);
/// Metres of arrow for a force as great as the car's weight.
const WEIGHT: f32 = 5.0;
/// Seconds of travel that the velocity's arrow shows.
const LEAD: f32 = 0.25;

/// A layer's label, its colour, and what draws it.
type Layer = (fn() -> String, Color32, fn(&Pen, &PlayerView));

const LAYERS: [Layer; 7] = [
    (|| t!("debug-velocity"), YELLOW, velocity),
    (|| t!("debug-drive"), GREEN, drive),
    (|| t!("debug-friction"), RED, friction),
    (|| t!("debug-target"), PINK, target),
    (|| t!("debug-springs"), CYAN, springs),
    (|| t!("debug-look-ahead"), ORANGE, look_ahead),
    (|| t!("debug-state"), WHITE, state),
];

/// Which layers are drawn while the panel is open.
pub struct DebugPanel {
    layers: [bool; LAYERS.len()],
    pub overlay: Overlay,
    panel: Panel,
}

impl Default for DebugPanel {
    fn default() -> Self {
        Self {
            layers: [true; LAYERS.len()],
            overlay: Overlay {
                plan: true,
                ..Overlay::default()
            },
            panel: Panel::default(),
        }
    }
}

impl DebugPanel {
    /// Draws the arrows on a player's `view`, and the panel at a place. Returns whether it was closed.
    pub fn show(&mut self, view: &Canvas, canvas: &Canvas, place: Rect, play: &PlayerView) -> bool {
        for ((_, color, draw), _) in LAYERS.into_iter().zip(self.layers).filter(|(_, on)| *on) {
            draw(
                &Pen {
                    canvas: view,
                    color,
                },
                play,
            );
        }
        let close = vec![Tool::new(t!("close"), icons::CROSS, ())];
        let closed = self
            .panel
            .show(canvas, place, (&t!("debug"), close), false, |rows| {
                for ((name, color, _), is_on) in LAYERS.into_iter().zip(&mut self.layers) {
                    rows.switch(&name(), is_on, color);
                }
                if play.race().streamer().is_some() {
                    rows.switch(&t!("debug-plan"), &mut self.overlay.plan, WHITE);
                    rows.switch(&t!("occupied-cells"), &mut self.overlay.cells, WHITE);
                }
            });
        closed.is_some()
    }
}

struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    color: Color32,
}

impl Pen<'_> {
    fn line(&self, from: Vec3, to: Vec3, width: f32) -> Option<(egui::Pos2, Vec2)> {
        let (from, to) = (self.canvas.project(from)?, self.canvas.project(to)?);
        self.canvas.line([from, to], width + 2.0, INK);
        self.canvas.line([from, to], width, self.color);
        Some((to, to - from))
    }

    fn arrow(&self, from: Vec3, by: Vec3) {
        if let Some((tip, along)) = self
            .line(from, from + by, 3.0)
            .filter(|line| line.1.length() > 4.0)
        {
            let head = along.normalized() * 6.0;
            self.canvas.polygon(
                &[tip + head * 1.6, tip - head.rot90(), tip + head.rot90()],
                self.color,
            );
        }
    }

    fn aim(&self, play: &PlayerView, car: usize) {
        let target = play.target(car);
        if let Some((end, _)) =
            target.and_then(|target| self.line(play.body(car).position, target, 1.5))
        {
            self.canvas.disc(end, 5.0, self.color);
        }
    }

    /// An arrow at each of the watched car's tyres.
    fn forces(&self, play: &PlayerView, force: fn(&Car, usize) -> Vec3) {
        let car = play.car();
        for index in 0..4 {
            self.arrow(
                tyre(play, index),
                force(car, index) * WEIGHT / (car.spec().mass().total * GRAVITY),
            );
        }
    }
}

/// The bottom of a tyre, where it is drawn.
fn tyre(play: &PlayerView, index: usize) -> Vec3 {
    let (car, body) = (play.car(), play.body(play.watched()));
    let hub = car.vehicle().wheels()[index].hub(car.spec(), index);
    body.transform()
        .transform_point3(hub - Vec3::Y * car.spec().axles()[index / 2].radius)
}

fn velocity(pen: &Pen, play: &PlayerView) {
    let body = play.body(play.watched());
    pen.arrow(
        body.transform()
            .transform_point3(play.car().spec().mass().centre),
        body.velocity * LEAD,
    );
}

fn drive(pen: &Pen, play: &PlayerView) {
    pen.forces(play, |car, index| car.vehicle().wheels()[index].drive_force);
}

fn friction(pen: &Pen, play: &PlayerView) {
    pen.forces(play, |car, index| car.vehicle().wheels()[index].side_force);
}

fn springs(pen: &Pen, play: &PlayerView) {
    let (spec, body) = (play.car().spec(), play.body(play.watched()));
    let ray = Pen {
        color: WHITE,
        ..*pen
    };
    for index in 0..4 {
        let (axle, mount) = (
            spec.axles()[index / 2],
            body.transform().transform_point3(spec.mount(index)),
        );
        ray.line(
            mount,
            mount - body.up() * (axle.max_length + axle.radius),
            6.0,
        );
    }
    pen.forces(play, |car, index| {
        let wheel = &car.vehicle().wheels()[index];
        wheel
            .contact
            .map_or(Vec3::ZERO, |ground| ground.normal * wheel.load)
    });
}

fn target(pen: &Pen, play: &PlayerView) {
    pen.aim(play, play.watched());
    // With full controls there is no target, but there is still where the front wheels point.
    let body = play.body(play.watched());
    for (index, wheel) in play.car().vehicle().wheels()[..2].iter().enumerate() {
        let heading = body.rotation * glam::Quat::from_rotation_y(wheel.steer) * Vec3::Z;
        pen.line(tyre(play, index), tyre(play, index) + heading * 3.0, 1.5);
    }
}

fn look_ahead(pen: &Pen, play: &PlayerView) {
    (0..play.race().cars().len())
        .filter(|&car| car != play.watched())
        .for_each(|car| pen.aim(play, car));
}

fn state(pen: &Pen, play: &PlayerView) {
    let near = play
        .race()
        .neighbours(play.watched(), 10.0, 60.0)
        .map(|(_, car)| car);
    for car in near.chain([play.car()]) {
        let body = play.body(car.id());
        if let Some(at) = pen
            .canvas
            .project(body.position + body.up() * car.spec().body().size[1])
        {
            pen.canvas.shout(
                at - vec2(0.0, 14.0),
                Align2::CENTER_BOTTOM,
                &crate::i18n::term("car-state", car.vehicle().state().name()),
                17.0,
                pen.color,
            );
        }
    }
}

/// Draws on the road what the watched car's driver means to do: the lane that it will take, the point that
/// it steers for, and the `clearance` in metres that it keeps beside its car. Each is named where it is.
pub fn show_intent(canvas: &Canvas, play: &PlayerView, clearance: f32) {
    let (car, body, road) = (play.car(), play.body(play.watched()), play.race().road());
    let name = |at: Vec3, words: String, color| {
        if let Some(at) = canvas.project(at) {
            canvas.shout(
                at - vec2(0.0, 8.0),
                Align2::CENTER_BOTTOM,
                &words,
                15.0,
                color,
            );
        }
    };
    let path = |points: &[Vec3], color| {
        let seen = Vec::from_iter(points.iter().filter_map(|&point| canvas.project(point)));
        canvas.line(seen.iter().copied(), 5.0, INK);
        canvas.line(seen, 3.0, color);
    };
    let on_lane = |step: u8| {
        let distance = car.place().distance + 2.0 * f64::from(step);
        let offset = play.session.driver(car.id())?.lane(play.race(), distance)?;
        Some(road.at(distance).point(offset, 0.05))
    };
    let lane = Vec::from_iter((2..=30).filter_map(on_lane));
    path(&lane, CYAN);
    if let Some(&end) = lane.last() {
        name(end, t!("intent-lane"), CYAN);
    }

    let [width, _, length] = car.spec().body().size;
    let corner = |x: f32, z: f32| {
        body.transform().transform_point3(Vec3::new(
            x * (width / 2.0 + clearance),
            0.05,
            z * length / 2.0,
        ))
    };
    for side in [-1.0, 1.0] {
        path(
            &[
                corner(0.8 * side, 1.0),
                corner(side, 1.0),
                corner(side, -1.0),
                corner(0.8 * side, -1.0),
            ],
            GREEN,
        );
    }
    name(corner(1.0, 1.0), t!("intent-separation"), GREEN);

    if let Some(target) = play.target(car.id()) {
        let pen = Pen {
            canvas,
            color: ORANGE,
        };
        if let Some((end, _)) = pen.line(corner(0.0, 1.0), target, 1.5) {
            canvas.disc(end, 6.0, ORANGE);
            canvas.shout(
                end + vec2(12.0, 0.0),
                Align2::LEFT_CENTER,
                &t!("intent-look-ahead"),
                15.0,
                ORANGE,
            );
        }
    }
}
