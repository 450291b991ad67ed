//! A maker's proving lap: from its replay into the track, and from the track back into a ghost.

use super::Replay;
use crate::assets::road_key::RoadKey;
use crate::{Entry, Mode};
use switchback_model::glam::{Quat, Vec3};
use switchback_sim::{Body, CarRecording, Controls, Race, RecordedPose, TICK_RATE, Tape};
use switchback_track::{Place, Proof, Road, Track};

/// Steps in a metre of a proof's path, and in a radian of its slide.
const METRE: f32 = 10.0;
const RADIAN: f32 = 45.0 / std::f32::consts::PI;

/// The proof that a track holds, if it is of the road as it now is.
pub fn proof_of(track: &Track) -> Option<&Proof> {
    let proof = track.layout().proof.as_ref()?;
    (proof.road == RoadKey::of_track(track).checksum()).then_some(proof)
}

impl Replay {
    /// The first lap as a proof of its track, if it is a time trial in a stock car that got that far.
    pub fn proof(&self) -> Option<Proof> {
        let recording = self.recording();
        let is_fit = self.entry.mode == Mode::TimeTrial && self.had_stock_car;
        let seconds = *recording
            .laps
            .first()
            .filter(|&&seconds| is_fit && seconds <= Proof::LONGEST)?;
        let place = |step: usize| {
            let body = recording.body(Proof::STEP * step as f64);
            let [x, y, z] = (body.position * METRE).round().as_ivec3().to_array();
            let slide = if body.speed() > 5.0 {
                body.slip_angle()
            } else {
                0.0
            };
            [x, y, z, (slide * RADIAN).round() as i32]
        };
        Some(Proof::new(
            seconds,
            self.entry.car(self.player()).spec().name(),
            RoadKey::of_track(&self.entry.track).checksum(),
            (0..=(seconds / Proof::STEP).ceil() as usize)
                .map(place)
                .collect(),
        ))
    }

    /// The maker's ghost for a time trial of a proved track. It drives one lap, and can only be watched.
    pub fn of_proof(entry: &Entry) -> Option<Self> {
        let proof = proof_of(&entry.track)
            .filter(|proof| entry.mode == Mode::TimeTrial && proof.path.len() > 1)?;
        let road = entry.track.road();
        let mut recording = CarRecording::default();
        let (mut progress, poses_each) = (
            road.start_line(),
            (Proof::STEP * f64::from(TICK_RATE)) as usize / Tape::POSE_TICKS,
        );
        for pose in 0..=(proof.path.len() - 1) * poses_each {
            let (position, heading, slide) = along(&proof.path, pose as f32 / poses_each as f32);
            let place = follow(road, position, &mut progress);
            let up = place.station.up;
            let forward =
                Quat::from_axis_angle(up, slide) * heading.normalize_or(place.station.forward);
            let left = up.cross(forward).normalize_or(place.station.left());
            let rotation = Quat::from_mat3(&switchback_model::glam::Mat3::from_cols(
                left,
                forward.cross(left),
                forward,
            ));
            recording.poses.push(RecordedPose::new(
                &Body::new(position, rotation, 0.0),
                progress,
                0,
            ));
        }
        let waiting =
            vec![recording.poses[0]; (Race::COUNTDOWN * TICK_RATE) as usize / Tape::POSE_TICKS];
        recording.poses.splice(0..0, waiting);
        recording.controls =
            vec![Controls::button(true); (recording.poses.len() - 1) * Tape::POSE_TICKS];
        recording.laps = vec![proof.seconds];
        recording.finish = (entry.laps == 1 || !road.is_closed()).then_some(proof.seconds);
        let mut tape = Tape::default();
        tape.cars.push(recording);
        Some(Self::new(entry, tape))
    }
}

/// The position, the direction of travel and the slide some steps along a path, on a smooth curve. The
/// direction is zero at a crawl.
fn along(path: &[[i32; 4]], steps: f32) -> (Vec3, Vec3, f32) {
    let rows = [-1, 0, 1, 2].map(|by| {
        path[(steps as usize)
            .saturating_add_signed(by)
            .min(path.len() - 1)]
        .map(|value| value as f32)
    });
    let [before, from, to, after] = rows.map(|row| Vec3::from_slice(&row) / METRE);
    let (t, start, end) = (steps.fract(), (to - before) / 2.0, (after - from) / 2.0);
    let position = from.lerp(to, t) + (start - end) * t * (1.0 - t) / 2.0;
    let heading = Some(start.lerp(end, t)).filter(|heading| heading.length() > 1.5);
    (
        position,
        heading.unwrap_or_default(),
        (rows[1][3] + (rows[2][3] - rows[1][3]) * t) / RADIAN,
    )
}

/// The place of a position on whichever road is nearest to it, and moves `progress` on to there.
fn follow(main: &Road, position: Vec3, progress: &mut f64) -> Place {
    let on_main = main.locate(position, *progress);
    let fork = main
        .forks()
        .iter()
        .find(|fork| (fork.main.leaves..fork.main.joins).contains(progress));
    let on_side = fork.map(|fork| {
        let place = fork.route().locate(position, fork.distance(*progress));
        (place, fork.progress(place.distance))
    });
    let miss = |place: &Place| place.station.position.distance(position);
    let (place, reached) = on_side
        .filter(|(place, _)| miss(place) < miss(&on_main))
        .unwrap_or((on_main, on_main.distance));
    *progress = reached;
    place
}
