//! Turns a race into what is heard of it.

use crate::play::Play;
use glam::Vec3;
use switchback_render::Camera;
use switchback_sim::{Car, CarSpec, EventKind, TICK_RATE};
use switchback_sound::{Cue, ENGINES, Running, Soundscape};
use switchback_track::Surface;

/// m/s.
const SPEED_OF_SOUND: f32 = 340.0;
/// The most cues that wait, in case there are no speakers to take them.
const BACKLOG: usize = 16;

#[derive(Default)]
pub struct Listener {
    cues: Vec<Cue>,
    /// The car that has each engine, which it keeps for as long as it is among the nearest.
    heard: [Option<usize>; ENGINES],
    /// The race time of the last scrape, and of the last impact.
    scraped: Option<f64>,
    struck: Option<f64>,
}

/// An engine at a speed. A heavy car's is low and rough.
pub(super) fn engine(spec: &CarSpec, speed: f32, load: f32) -> Running {
    let weight = (spec.body().mass / 1000.0).clamp(0.1, 4.0);
    let revs = (speed.abs() / spec.body().top_speed).min(1.4);
    Running {
        pitch: (42.0 + 150.0 * revs + 12.0 * load) / weight.sqrt(),
        load,
        roughness: (weight - 0.6).clamp(0.0, 1.0),
        level: 1.0,
        pan: 0.0,
    }
}

impl Listener {
    pub fn cue(&mut self, cue: Cue) {
        if self.cues.len() < BACKLOG {
            self.cues.push(cue);
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Answers one tick of a race.
    pub fn tick(&mut self, play: &Play) {
        let (race, time) = (play.race(), play.race().time());
        match race.ticks() {
            0 => self.cue(Cue::Go),
            ticks @ ..0 if ticks.rem_euclid(TICK_RATE.into()) == 1 => self.cue(Cue::Count),
            _ => {}
        }
        for event in race
            .events()
            .iter()
            .filter(|event| play.cockpits().any(|own| own.watched() == event.car))
        {
            let force = match event.kind {
                EventKind::Wall { impact, .. } => {
                    self.scraped = Some(time);
                    impact / 10.0
                }
                EventKind::Bump(speed) => speed / 4.0,
                EventKind::Landing(speed) => speed / 12.0,
                _ => 0.0,
            };
            if force > 0.1 && self.struck.is_none_or(|last| (time - last).abs() > 0.15) {
                self.struck = Some(time);
                self.cue(Cue::Impact(force.min(1.0)));
            }
            match event.kind {
                EventKind::DriftTier(tier) => self.cue(Cue::Tier(tier)),
                EventKind::Boost => self.cue(Cue::Boost),
                EventKind::State(_, switchback_sim::CarState::Finished) => self.cue(Cue::Finish),
                EventKind::Lap(_) if race.cars()[event.car].finish_time().is_none() => {
                    self.cue(Cue::Lap)
                }
                EventKind::Rescue | EventKind::LifeLost(_) => self.cue(Cue::Fall),
                _ => {}
            }
        }
    }

    /// From the first player's camera. The other players' cars are heard as if they were near.
    pub fn race(&mut self, play: &Play, camera: &Camera) -> Soundscape {
        let (race, own) = (play.race(), &play.race().cars()[play.own().followed()]);
        let is_played = |car: &Car| play.cockpits().any(|seat| seat.followed() == car.id());
        let away = |car: &Car| {
            if is_played(car) {
                0.0
            } else {
                car.body().position.distance(camera.eye)
            }
        };
        let mut nearest: Vec<&Car> = race
            .cars()
            .iter()
            .filter(|car| !car.is_out() && away(car) < 120.0)
            .collect();
        nearest.sort_by(|a, b| away(a).total_cmp(&away(b)));
        nearest.truncate(ENGINES);
        self.heard
            .iter_mut()
            .for_each(|slot| _ = slot.take_if(|id| nearest.iter().all(|car| car.id() != *id)));
        for car in &nearest {
            let slot = self
                .heard
                .iter()
                .position(|&id| id == Some(car.id()))
                .or(self.heard.iter().position(Option::is_none));
            slot.into_iter()
                .for_each(|slot| self.heard[slot] = Some(car.id()));
        }

        let (right, share) = (
            camera.forward.cross(camera.up).normalize_or(Vec3::X),
            1.0 / (play.cockpits().len() as f32).sqrt(),
        );
        let running = |car: &Car| {
            let mut running = engine(
                car.spec(),
                car.body().speed(),
                car.vehicle().controls().throttle_share(),
            );
            if is_played(car) {
                return Running {
                    level: share,
                    ..running
                };
            }
            let way = (car.body().position - camera.eye).normalize_or_zero();
            running.pitch /= 1.0
                + ((car.body().velocity - own.body().velocity).dot(way) / SPEED_OF_SOUND)
                    .clamp(-0.3, 0.3);
            Running {
                level: 0.55 / (1.0 + away(car) / 12.0),
                pan: 0.85 * way.dot(right),
                ..running
            }
        };
        let pace = (own.body().speed() / 25.0).min(1.0);
        let tyres = |level: &dyn Fn(Surface, f32) -> f32| {
            own.vehicle()
                .wheels()
                .iter()
                .filter_map(|wheel| Some(level(wheel.contact?.surface, wheel.skid)))
                .sum::<f32>()
                / 4.0
                * pace
        };
        Soundscape {
            engines: self
                .heard
                .map(|id| id.map(|id| running(&race.cars()[id])).unwrap_or_default()),
            squeal: tyres(&|surface, skid| {
                1.6 * skid * f32::from(matches!(surface, Surface::Tarmac | Surface::Boost))
            })
            .min(1.0),
            gravel: tyres(&|surface, skid| {
                (0.5 + 0.5 * skid) * f32::from(matches!(surface, Surface::Dirt | Surface::Grass))
            }),
            hiss: tyres(&|surface, skid| (0.3 + skid) * f32::from(surface == Surface::Ice)),
            wind: (own.body().velocity.length_squared() / 2500.0).min(1.0),
            boost: f32::from(own.vehicle().boost() > 0.0),
            scrape: pace
                * f32::from(
                    self.scraped
                        .is_some_and(|last| (race.time() - last).abs() < 0.08),
                ),
            crowd: race.terrain().map_or(0.0, |_| {
                1.0 / (1.0
                    + race
                        .road()
                        .at(race.road().start_line())
                        .position
                        .distance_squared(camera.eye)
                        / 2500.0)
            }),
            tune: super::music(play.theme),
            ..Soundscape::default()
        }
    }

    /// A scene, at a time.
    pub fn scene(take: &switchback_cinema::Take, spec: &CarSpec, time: f64) -> Soundscape {
        let (pose, audience) = (take.drive().at(time), take.scene().audience);
        let mut scape = Soundscape {
            tune: super::music(take.scene().layout.theme),
            ..Soundscape::default()
        };
        scape.engines[0] = engine(
            spec,
            pose.speed as f32 * 1.6,
            if pose.is_braking { 0.0 } else { 0.8 },
        );
        scape.squeal = (pose.slide.abs() * pose.speed.abs()).min(1.0) as f32;
        scape.crowd = f32::from(audience.count > 0)
            * if audience.cheer.is_some_and(|cheer| time > cheer) {
                1.0
            } else {
                0.3
            };
        scape
    }
}
