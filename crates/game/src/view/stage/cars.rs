//! Draws the cars of a race, with their shadows and their lights.

use crate::view::effects::lights;
use crate::view::quality::Quality;
use crate::view::race::{PlayerView, SharedCamera};
use crate::view::roster;
use crate::view::shapes::car::{Appearance, Detail, LoadedCar, shape_of};
use glam::{Mat4, Vec3};
use switchback_content::scenery::Theme;
use switchback_model::Color;
use switchback_render::{Camera, Draw, Spotlight, TransparentVertex};
use switchback_sim::Car;
use switchback_track::GRAVITY;

/// What the cars of one view are drawn with.
pub(super) struct Field<'a, 'b> {
    pub loaded: &'a [LoadedCar],
    pub play: &'b PlayerView<'b>,
    pub theme: &'b Theme,
    pub quality: Quality,
    pub camera: &'b Camera,
    /// The picture's width over its height.
    pub aspect: f32,
}

impl<'a> Field<'a, '_> {
    pub fn add(&self, draws: &mut Vec<Draw<'a>>, vertices: &mut Vec<TransparentVertex>) {
        let (play, race) = (self.play, self.play.race());
        for (car, model) in race.cars().iter().zip(play.models()) {
            // Three flashes a second show that a rescued car cannot be hit yet.
            let blinks =
                car.is_ghost() && !car.is_being_rescued() && race.ticks().rem_euclid(40) < 10;
            let (transform, opacity) = (self.transform(car), self.opacity(car));
            let Some(shape) = shape_of(self.loaded, model).filter(|_| opacity > 0.0 && !blinks)
            else {
                continue;
            };
            let look = self.appearance(car, opacity);
            draws.extend(
                shape
                    .draws(car.spec(), car.vehicle(), transform, look)
                    .into_iter()
                    .map(|mut draw| {
                        draw.opacity = opacity;
                        draw
                    }),
            );
            if look.detail > Detail::Speck {
                let is_marked =
                    play.shared_camera().is_some() && play.session.party_seat(car.id()).is_some();
                lights::contact_shadow(car, transform, is_marked.then_some(look.paint), vertices);
                lights::car_lamps(
                    car,
                    transform,
                    shape.lamps,
                    (self.theme, opacity),
                    self.camera,
                    vertices,
                );
            }
        }
        draws.extend(self.ghost().into_iter().flatten());
    }

    /// The headlights of the car that is followed, after dark.
    pub fn headlights(&self) -> Option<Spotlight> {
        let body = self.play.body(self.play.followed());
        self.theme.is_dark().then(|| Spotlight {
            position: body.position + body.forward() + 1.1 * body.up(),
            direction: body.forward() - 0.08 * body.up(),
            light: Color(Vec3::new(5.0, 4.3, 2.8) * self.theme.darkness * self.theme.darkness),
        })
    }

    fn transform(&self, car: &Car) -> Mat4 {
        let body = self.play.body(car.id());
        let scale = self.play.shared_camera().map_or(1.0, |_| {
            SharedCamera::magnification(self.camera, self.aspect, body.position)
        });
        body.transform() * Mat4::from_scale(Vec3::splat(scale))
    }

    fn opacity(&self, car: &Car) -> f32 {
        match car.id() == self.play.followed() {
            true => 1.0,
            false => self
                .play
                .sight(self.camera)
                .rival_opacity(car.spec().body().size, self.play.body(car.id()).transform()),
        }
    }

    fn appearance(&self, car: &Car, opacity: f32) -> Appearance {
        let (play, body) = (self.play, self.play.body(car.id()));
        // A long lens brings a car nearer.
        let away = body.position.distance(self.camera.eye)
            * libm::tanf(self.camera.field_of_view / 2.0).min(0.6)
            / 0.6;
        let [near, far] = if self.quality == Quality::Low {
            [13.0, 70.0]
        } else {
            [55.0, 260.0]
        };
        let is_placed = play
            .race()
            .standings()
            .iter()
            .take(3)
            .any(|&id| id == car.id());
        let livery = play.livery(car.id());
        Appearance {
            paint: livery.paint,
            decal: Some(livery.decal),
            lamps: 0.6 * self.theme.darkness,
            lean: (body.spin.dot(body.up()) * body.forward_speed() / (2.0 * GRAVITY))
                .clamp(-1.0, 1.0),
            cheer: car
                .finish_time()
                .filter(|_| is_placed)
                .map(|time| (play.drawn_time() - time + car.tow_penalty()) as f32),
            detail: if away < near && opacity == 1.0 {
                Detail::Near
            } else if away < far {
                Detail::Far
            } else {
                Detail::Speck
            },
        }
    }

    /// The ghost's body and wheels, which fade where they would hide the player's car or the road.
    fn ghost(&self) -> Option<Vec<Draw<'a>>> {
        let (play, ghost) = (self.play, self.play.ghost()?);
        let body = ghost.body(play.drawn_time())?;
        let from_player = body.position.distance(play.body(play.watched()).position);
        let nearest = from_player.min(body.position.distance(self.camera.eye) - 4.0);
        let look = Appearance {
            detail: Detail::Far,
            ..Appearance::of(Color::hex(
                ghost.medal.map_or(0xbfeaff, roster::medal_colour),
            ))
        };
        let mut draws = shape_of(self.loaded, &ghost.model)?.draws(
            &ghost.spec,
            &ghost.vehicle,
            body.transform(),
            look,
        );
        for draw in &mut draws {
            (draw.opacity, draw.shadow) = (0.6 * (nearest / 5.0).min(1.0), false);
        }
        (nearest > 0.3).then_some(draws)
    }
}
