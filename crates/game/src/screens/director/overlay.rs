//! What the director draws on the scene: its cameras, and the geometry that steers the car.

use super::scene_edit::TimelineItem;
use super::state::{Director, Tab};
use crate::i18n::format::decimal;
use crate::ui::style::{GLASS, GREEN, INK, RED, WHITE, YELLOW};
use crate::ui::{Canvas, icons};
use crate::view::scene_player::ScenePlayer;
use eframe::egui::{Align2, Color32, Pos2, pos2};
use glam::{DQuat, DVec3};
use switchback_cinema::{CameraRig, CarPose};
use switchback_model::{Cost, Model};

/// Metres of each line that would go on to a centre that is far away.
const REACH: f64 = 60.0;
const BLUE: Color32 = Color32::from_rgb(0x5a, 0xd4, 0xff);

pub fn icon(rig: CameraRig) -> icons::Icon {
    match rig {
        CameraRig::Chase => icons::CAR,
        CameraRig::Orbit => icons::ORBIT,
        CameraRig::Crane => icons::CRANE,
        _ => icons::CAMERA,
    }
}

/// Draws in the road's space.
struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    origin: DVec3,
}

impl Pen<'_> {
    fn place(&self, point: DVec3) -> Option<Pos2> {
        self.canvas.project((self.origin + point).as_vec3())
    }

    /// Leaves out what is behind the camera.
    fn line(&self, points: impl Iterator<Item = DVec3>, width: f32, color: Color32) {
        let places: Vec<Option<Pos2>> = points.map(|point| self.place(point)).collect();
        for run in places.split(Option::is_none) {
            self.canvas
                .line(run.iter().flatten().copied(), width, color);
        }
    }

    fn ray(&self, from: DVec3, to: DVec3, width: f32, color: Color32) {
        let way = (to - from).clamp_length_max(REACH);
        self.line(
            (0..=24).map(|step| from + way * f64::from(step) / 24.0),
            width,
            color,
        );
    }

    fn dot(&self, point: DVec3, radius: f32, color: Color32) -> Option<Pos2> {
        let at = self.place(point)?;
        self.canvas.disc(at, radius + 2.0, INK);
        self.canvas.disc(at, radius, color);
        Some(at)
    }
}

pub fn overlay(canvas: &Canvas, director: &Director) -> Option<()> {
    let (take, time) = (&director.scene_player()?.take, director.time());
    let anchor = director
        .in_landscape()
        .map_or(director.editor.orbit.anchor(), |_| take.road().origin());
    let (pen, pose) = (
        Pen {
            canvas,
            origin: take.road().origin() - anchor,
        },
        take.drive().at(time),
    );
    if director.tab == Tab::Plan && !director.shows_geometry {
        super::set::marks(canvas, &director.desks, director.scene_player()?);
        let eye = take.frame(time).eye.as_dvec3();
        pen.ray(eye, take.subject(time).position.as_dvec3(), 2.0, RED);
        for (index, shot) in director
            .scene()
            .shots
            .iter()
            .enumerate()
            .filter(|(_, shot)| shot.rig.is_placed())
        {
            let fill = if director.selected == Some(TimelineItem::Shot(index)) {
                YELLOW
            } else {
                WHITE
            };
            if let Some(at) = pen.dot(shot.at - take.road().origin(), 18.0, fill) {
                icons::draw(canvas, icon(shot.rig), at, INK);
            }
        }
        pen.dot(eye, 5.0, RED);
    }
    (director.shows_geometry && director.tab != Tab::Path).then(|| geometry(&pen, &pose))
}

fn geometry(pen: &Pen, pose: &CarPose) {
    let (turn, last) = (pose.turn, pose.turn.points[2]);
    let side = turn.curvature.signum();
    for (middle, left) in turn.bisectors() {
        pen.ray(
            middle - left * side,
            turn.centre().unwrap_or(middle + left * side * REACH),
            2.0,
            BLUE,
        );
    }
    if let Some(centre) = turn.centre() {
        let half = (REACH * turn.curvature.abs()).min(std::f64::consts::PI);
        let round = |step: i8| {
            centre
                + DQuat::from_axis_angle(turn.up, half * f64::from(step) / 48.0) * (last - centre)
        };
        pen.line((-48..=48).map(round), 2.0, WHITE);
        pen.dot(centre, 6.0, WHITE);
    }
    // Each axle is drawn from its wheel's own angle, so that they can be seen to meet at the centre.
    for (wheel, steer) in pose.steer.into_iter().enumerate() {
        let hub = pose.position + (pose.rotation * pose.hubs[wheel].with_y(0.0)).as_dvec3();
        let axle =
            pose.rotation.as_dquat() * DQuat::from_rotation_y(steer.into()) * DVec3::X * side;
        pen.ray(
            hub,
            hub + axle * turn.centre().map_or(REACH, |centre| centre.distance(hub)),
            2.0,
            GREEN,
        );
    }
    pen.line(turn.points.into_iter(), 4.0, YELLOW);
    for point in turn.points {
        pen.dot(point, 4.0, YELLOW);
    }

    let radius = if turn.curvature.abs() < 1e-3 {
        t!("geometry-straight")
    } else {
        t!(
            "geometry-radius",
            metres = decimal(1.0 / turn.curvature.abs(), 1)
        )
    };
    let [left, right] = pose.steer.map(f32::to_degrees);
    let size = pen.canvas.size();
    pen.canvas.paragraph(
        pos2(40.0, if size.x < 940.0 { 200.0 } else { 130.0 }),
        Align2::LEFT_TOP,
        &t!(
            "geometry-figures",
            radius = radius,
            left = decimal(left, 1),
            right = decimal(right, 1)
        ),
        GLASS,
    );
}

/// What the film costs to draw: its car, its props and its crowd.
pub fn figures(player: &ScenePlayer) -> String {
    let (crowd, props) = (
        player.crowd.models().map(Model::cost),
        player.props.cost(&player.take.scene().props),
    );
    let costs = Vec::from_iter(crowd.chain([props, player.model.cost()]));
    let sum = |of: fn(&Cost) -> u64| costs.iter().map(of).sum::<u64>();
    // Four bytes a pixel, and a third more for mipmaps.
    let megabytes = sum(|cost| cost.pixels) as f64 * 16.0 / 3.0 / f64::from(1 << 20);
    t!(
        "director-figures",
        draws = sum(|cost| cost.draws as u64),
        crowd = player
            .crowd
            .models()
            .map(|model| model.cost().draws)
            .sum::<usize>(),
        joints = sum(|cost| cost.joints as u64),
        triangles = sum(|cost| cost.triangles as u64),
        megabytes = decimal(megabytes, 1)
    )
}
