//! Turns a race into what is heard of it.

use crate::view::race::PresentedRace;
use glam::Vec3;
use switchback_render::Camera;
use switchback_sim::{Blip, Car, CarSpec, EventKind, Race, TICK, TICK_RATE};
use switchback_sound::{Cue, ENGINES, EngineSound, Soundscape};
use switchback_track::{Surface, Weather};

/// In m/s, for the Doppler shift of other cars' engines.
const SPEED_OF_SOUND: f32 = 340.0;
/// The most cues that wait, in case there are no speakers to take them.
const BACKLOG: usize = 16;
/// Ticks between two beeps while Survival's edge is near.
const WARNING_TICKS: i64 = 48;

/// Metres within which a hazard is heard.
const EARSHOT: f32 = 280.0;

#[derive(Default)]
pub struct Listener {
    cues: Vec<Cue>,
    /// The id of the car that each engine voice plays. A car keeps its voice for as long as it is
    /// among the nearest.
    voices: [Option<usize>; ENGINES],
    /// The race time, in seconds, at which a player last touched a wall.
    last_scrape: Option<f64>,
    /// The race time, in seconds, of the last impact that was heard.
    last_impact: Option<f64>,
}

/// The sound of a car's engine at `speed` in m/s, under a `load` from 0 to 1. A heavy car's is low
/// and rough.
pub(super) fn engine(spec: &CarSpec, speed: f32, load: f32) -> EngineSound {
    let weight = (spec.body().mass / 1000.0).clamp(0.1, 4.0);
    let revs = (speed.abs() / spec.body().top_speed).min(1.4);
    EngineSound {
        pitch: (42.0 + 150.0 * revs + 12.0 * load) / weight.sqrt(),
        load,
        roughness: (weight - 0.6).clamp(0.0, 1.0),
        level: 1.0,
        pan: 0.0,
    }
}

/// The level of the crowd at the start line, from 0 to 1. A road of pieces has no crowd.
fn crowd_level(race: &Race, eye: Vec3) -> f32 {
    if race.terrain().is_none() {
        return 0.0;
    }
    let start = race.road().at(race.road().start_line()).position;
    1.0 / (1.0 + start.distance_squared(eye) / 2500.0)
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

    /// Queues the cues for the tick that the race has just run.
    pub fn tick(&mut self, play: &PresentedRace) {
        let (race, time) = (play.race(), play.race().time());
        match race.ticks() {
            0 => self.cue(Cue::Go),
            ticks @ ..0 if ticks.rem_euclid(TICK_RATE.into()) == 1 => self.cue(Cue::Count),
            _ => {}
        }
        if race.ticks() % WARNING_TICKS == 0 && play.player_views().any(|own| own.is_near_edge()) {
            self.cue(Cue::Warning);
        }
        self.ring_hazards(play);
        for event in play
            .session
            .events()
            .iter()
            .filter(|event| play.player_views().any(|own| own.watched() == event.car))
        {
            let force = match event.kind {
                EventKind::Wall { impact, .. } => {
                    self.last_scrape = Some(time);
                    impact / 10.0
                }
                EventKind::Bump(speed) => speed / 4.0,
                EventKind::Landing(speed) => speed / 12.0,
                EventKind::Hazard(_) => 1.0,
                _ => 0.0,
            };
            if force > 0.1
                && self
                    .last_impact
                    .is_none_or(|last| (time - last).abs() > 0.15)
            {
                self.last_impact = Some(time);
                self.cue(Cue::Impact(force.min(1.0)));
            }
            match event.kind {
                EventKind::DriftTier(tier) => self.cue(Cue::Tier(tier)),
                EventKind::Judged(verdict) => self.cue(Cue::Judged {
                    quality: verdict.quality(),
                    streak: verdict.streak,
                }),
                EventKind::Blip(blip, _) if !blip.is_boost() => self.cue(Cue::Miss),
                EventKind::Blip(Blip::Pass | Blip::Shove, _) => {
                    self.cue(Cue::Horn(play.livery(event.car).horn))
                }
                EventKind::Trap(_) => self.cue(Cue::Bell(1.0)),
                EventKind::SideRoadChosen => self.cue(Cue::Fork),
                EventKind::Stray => self.cue(Cue::Miss),
                EventKind::NearMiss | EventKind::LifeRegained(_) => self.cue(Cue::Lap),
                EventKind::Boost => self.cue(Cue::Boost),
                EventKind::State(_, switchback_sim::CarState::Finished) => self.cue(Cue::Finish),
                EventKind::Lap(_) if race.cars()[event.car].finish_time().is_none() => {
                    self.cue(Cue::Lap)
                }
                EventKind::Rescue | EventKind::LifeLost(_) | EventKind::Towed(_) => {
                    self.cue(Cue::Fall)
                }
                _ => {}
            }
        }
    }

    /// Sounds the rhythm of the next moving hazard ahead of the first player, more loudly as it nears.
    fn ring_hazards(&mut self, play: &PresentedRace) {
        let (race, car) = (play.race(), &play.race().cars()[play.own().followed()]);
        let mut ahead = race
            .route(car)
            .road
            .hazards_from(car.place().distance - 20.0)
            .take_while(|(metres, _)| *metres < EARSHOT);
        let Some((metres, hazard)) = ahead.find(|(_, hazard)| hazard.kind.is_moving()) else {
            return;
        };
        let [before, now] =
            [race.time() - f64::from(TICK), race.time()].map(|time| hazard.beat(time).1);
        let level = 1.0 - 0.8 * metres / EARSHOT;
        for (moment, cue) in [
            (-0.9, Cue::Bell(level)),
            (-0.6, Cue::Bell(level)),
            (-0.3, Cue::Slam(level)),
        ] {
            if before < moment && moment <= now {
                self.cue(cue);
            }
        }
    }

    /// The sound of a race as heard from `camera`, the first player's. The other players' cars are
    /// heard as if they were near.
    pub fn race(&mut self, play: &PresentedRace, camera: &Camera) -> Soundscape {
        let (race, own) = (play.race(), &play.race().cars()[play.own().followed()]);
        let is_played = |car: &Car| play.player_views().any(|seat| seat.followed() == car.id());
        let distance = |car: &Car| {
            if is_played(car) {
                0.0
            } else {
                car.body().position.distance(camera.eye)
            }
        };
        let mut nearest: Vec<&Car> = race
            .cars()
            .iter()
            .filter(|car| !car.is_out() && distance(car) < 120.0)
            .collect();
        nearest.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.truncate(ENGINES);
        for slot in &mut self.voices {
            slot.take_if(|id| nearest.iter().all(|car| car.id() != *id));
        }
        for car in &nearest {
            let slot = self
                .voices
                .iter()
                .position(|&id| id == Some(car.id()))
                .or(self.voices.iter().position(Option::is_none));
            if let Some(slot) = slot {
                self.voices[slot] = Some(car.id());
            }
        }

        let right = camera.forward.cross(camera.up).normalize_or(Vec3::X);
        // The players' engines together have the power of one.
        let player_level = 1.0 / (play.player_views().len() as f32).sqrt();
        let running = |car: &Car| {
            let mut running = engine(
                car.spec(),
                car.body().speed(),
                car.vehicle().controls().throttle_fraction(),
            );
            if is_played(car) {
                return EngineSound {
                    level: player_level,
                    ..running
                };
            }
            let direction = (car.body().position - camera.eye).normalize_or_zero();
            let receding_speed = (car.body().velocity - own.body().velocity).dot(direction);
            running.pitch /= 1.0 + (receding_speed / SPEED_OF_SOUND).clamp(-0.3, 0.3);
            EngineSound {
                level: 0.55 / (1.0 + distance(car) / 12.0),
                pan: 0.85 * direction.dot(right),
                ..running
            }
        };
        let speed_factor = (own.body().speed() / 25.0).min(1.0);
        let tyres = |level: &dyn Fn(Surface, f32) -> f32| {
            own.vehicle()
                .wheels()
                .iter()
                .filter_map(|wheel| Some(level(wheel.contact?.surface, wheel.skid)))
                .sum::<f32>()
                / 4.0
                * speed_factor
        };
        Soundscape {
            engines: self
                .voices
                .map(|id| id.map(|id| running(&race.cars()[id])).unwrap_or_default()),
            squeal: tyres(&|surface, skid| {
                1.6 * skid
                    * f32::from(matches!(
                        surface,
                        Surface::Tarmac | Surface::Boost | Surface::Wet
                    ))
            })
            .min(1.0),
            gravel: tyres(&|surface, skid| {
                (0.5 + 0.5 * skid)
                    * f32::from(matches!(
                        surface,
                        Surface::Dirt | Surface::Grass | Surface::Snow
                    ))
            }),
            hiss: tyres(&|surface, skid| {
                (0.3 + skid) * f32::from(matches!(surface, Surface::Ice | Surface::Wet))
            }),
            wind: (own.body().velocity.length_squared() / 2500.0).min(1.0),
            boost: f32::from(own.vehicle().boost() > 0.0),
            scrape: speed_factor
                * f32::from(
                    self.last_scrape
                        .is_some_and(|last| (race.time() - last).abs() < 0.08),
                ),
            crowd: crowd_level(race, camera.eye),
            rain: f32::from(play.setting.weather == Weather::Rain && !own.place().station.tunnel),
            echo: f32::from(own.place().station.tunnel),
            tune: super::music(play.setting.theme),
            ..Soundscape::default()
        }
    }

    /// The sound of one car cruising, which is played while the engines' volume is set.
    pub fn cruising(spec: &CarSpec) -> [EngineSound; ENGINES] {
        let mut engines = <[EngineSound; ENGINES]>::default();
        engines[0] = engine(spec, 0.6 * spec.body().top_speed, 0.8);
        engines
    }

    /// The sound of a cinematic scene, `time` seconds from its start.
    pub fn scene(take: &switchback_cinema::Take, spec: &CarSpec, time: f64) -> Soundscape {
        let (pose, audience) = (take.drive().at(time), &take.scene().audience);
        let mut soundscape = Soundscape {
            tune: super::music(take.scene().layout.theme),
            ..Soundscape::default()
        };
        soundscape.engines[0] = engine(
            spec,
            pose.speed as f32 * 1.6,
            if pose.is_braking { 0.0 } else { 0.8 },
        );
        soundscape.squeal = (pose.slide.abs() * pose.speed.abs()).min(1.0) as f32;
        soundscape.crowd = f32::from(audience.count > 0)
            * if audience.cheer.is_some_and(|cheer| time > cheer) {
                1.0
            } else {
                0.3
            };
        soundscape
    }
}
