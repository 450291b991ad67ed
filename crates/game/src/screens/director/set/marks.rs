//! What the desks draw on the set: where the crowd may stand, and what can be picked up.

use super::{Desk, Desks, Held};
use crate::ui::Canvas;
use crate::ui::style::{INK, RED, WHITE, YELLOW};
use crate::view::scene_player::ScenePlayer;
use glam::{DVec3, Quat, Vec3};

/// The sides of the polygon that a spot is drawn as.
const SIDES: u8 = 20;

/// The canvas's camera must be in the road's space.
pub fn marks(canvas: &Canvas, desks: &Desks, player: &ScenePlayer) {
    let (take, scene) = (&player.take, player.take.scene());
    let handle = |thing: Held, at: [f64; 3], turn: Option<f64>, usual| {
        let (feet, color) = (
            take.local(at.into()),
            if desks.held == Some(thing) {
                YELLOW
            } else {
                usual
            },
        );
        let ahead = turn.and_then(|turn| {
            canvas.project(feet + Quat::from_rotation_y(turn.to_radians() as f32) * Vec3::Z * 2.0)
        });
        let Some(at) = canvas.project(feet) else {
            return;
        };
        canvas.line([at].into_iter().chain(ahead), 3.0, color);
        canvas.arc(at, 11.0, [0.0, 1.0], 5.0, INK);
        canvas.arc(at, 11.0, [0.0, 1.0], 3.0, color);
    };
    match desks.open {
        Some(Desk::Set) => {
            for (index, prop) in scene.props.iter().enumerate() {
                handle(
                    Held::Prop(index),
                    (DVec3::from(prop.at) + player.props.middle(prop)).into(),
                    Some(prop.turn),
                    WHITE,
                );
            }
        }
        Some(Desk::Crowd) => {
            for spot in &scene.audience.spots {
                let corner = |side: u8| {
                    let way = Quat::from_rotation_y(
                        -std::f32::consts::TAU * f32::from(side) / f32::from(SIDES),
                    );
                    canvas.project(take.local(spot.at.into()) + way * Vec3::Z * spot.radius as f32)
                };
                if let Some(corners) = (0..SIDES).map(corner).collect::<Option<Vec<_>>>() {
                    canvas.polygon(&corners, YELLOW.gamma_multiply(0.22));
                }
            }
            for (index, person) in scene.audience.people.iter().enumerate() {
                let is_in_the_way = take.in_the_way().iter().any(|own| own.0 == index);
                handle(
                    Held::Person(index),
                    person.at,
                    person.turn,
                    if is_in_the_way { RED } else { WHITE },
                );
            }
        }
        _ => {}
    }
}
