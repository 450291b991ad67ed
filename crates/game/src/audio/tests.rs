use super::listener::engine;
use super::*;
use crate::input::Player;
use crate::session::Session;
use crate::view::camera::View;
use crate::view::race::PresentedRace;
use switchback_content::scenery::Setting;
use switchback_content::{Entry, Memory, car_names, load_car, load_track};
use switchback_sound::{EngineSound, Mixer};

const RATE: usize = 48_000;

fn render(mixer: &mut Mixer, scape: &Soundscape, samples: usize) -> Vec<[f32; 2]> {
    (0..samples)
        .map(|_| mixer.next(scape, 1.0 / RATE as f32))
        .collect()
}

/// The strongest frequency from 30 to 500 Hz in the last quarter of a second.
fn pitch(running: EngineSound) -> u32 {
    let mut scape = Soundscape {
        volumes: [1.0, 0.0, 0.0],
        ..Soundscape::default()
    };
    scape.engines[0] = running;
    let samples = render(&mut Mixer::default(), &scape, RATE).split_off(3 * RATE / 4);
    let strength = |hertz: u32| {
        let turn = |(index, sample): (usize, &[f32; 2])| {
            glam::Vec2::from_angle(
                std::f32::consts::TAU * (hertz as usize * index % RATE) as f32 / RATE as f32,
            ) * sample[0]
        };
        samples
            .iter()
            .enumerate()
            .step_by(8)
            .map(turn)
            .sum::<glam::Vec2>()
            .length()
    };
    (30..500)
        .map(|hertz| (hertz, strength(hertz)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
        .0
}

#[test]
fn an_engines_pitch_rises_with_speed_and_differs_by_car() {
    let mut tops = Vec::new();
    for name in car_names() {
        let car = load_car(&Memory::default(), name).unwrap();
        let pitches =
            [0.0, 10.0, 20.0, 30.0, 40.0].map(|speed| pitch(engine(car.spec(), speed, 1.0)));
        assert!(
            pitches.is_sorted_by(|a, b| a + 10 < *b),
            "{name}: {pitches:?}"
        );
        assert!(
            tops.iter()
                .all(|other: &u32| other.abs_diff(pitches[4]) > 4),
            "{name}: {pitches:?}"
        );
        tops.push(pitches[4]);
    }
}

/// The largest distance of any sample from the curve through those before it, as a multiple of the
/// usual such distance in the 10 ms round it. A click makes this large.
fn worst_click(samples: &[[f32; 2]]) -> f32 {
    let breaks: Vec<f32> = samples
        .windows(3)
        .map(|own| (own[2][0] - 2.0 * own[1][0] + own[0][0]).abs())
        .collect();
    let ratio = |window: &[f32]| {
        window[120..360].iter().copied().fold(0.0, f32::max)
            / (window.iter().sum::<f32>() / 480.0 + 2e-4)
    };
    breaks
        .windows(480)
        .step_by(240)
        .map(ratio)
        .fold(0.0, f32::max)
}

/// Eight scripted thumbs on a built-in track, heard from the last of them.
fn race_on(track: &str) -> PresentedRace {
    let mut entry = Entry::new(load_track(&Memory::default(), track).unwrap());
    entry.drivers = vec!["tap".parse().unwrap()];
    let models = vec![Default::default(); entry.field()];
    let mut play = PresentedRace::new(
        Session::new(&entry).unwrap(),
        models,
        Setting::of(entry.track.layout()),
    );
    play.seat(&[Player::alone(Default::default())], true);
    play
}

#[test]
fn ticks_that_are_run_again_give_the_same_race_and_no_second_sound_or_spark() {
    let run = |rewinds: bool| {
        let (mut play, mut listener, mut cues) =
            (race_on("meadow-classic"), Listener::default(), Vec::new());
        let mut step = |play: &mut PresentedRace| {
            if play.step(&[]) {
                listener.tick(play);
            }
            cues.extend(listener.take_cues());
        };
        for _ in 0..60 {
            let saved = play.session.clone();
            for _ in 0..36 {
                step(&mut play);
            }
            if rewinds {
                play.session = saved;
                for _ in 0..36 {
                    step(&mut play);
                }
            }
        }
        let camera = play.own().camera(View::Chase, 1.8);
        let particles = play.effects().vertices(&camera).len();
        (
            play.race().hash(),
            format!("{cues:?}"),
            particles,
            camera.eye,
        )
    };
    let straight = run(false);
    assert!(
        straight.1.contains("Go") && straight.1.contains("Boost") && straight.2 > 0,
        "{straight:?}"
    );
    assert_eq!(run(true), straight);
}

/// If `SWITCHBACK_SOUND` is set to a folder, this test also writes each race's sound there.
#[test]
fn a_race_in_each_theme_at_full_volume_neither_clips_nor_clicks() {
    for name in ["meadow", "dunes", "loop", "coaster"] {
        let mut play = race_on(name);
        let (mut listener, mut mixer, mut samples) =
            (Listener::default(), Mixer::default(), Vec::new());
        // The race runs at ten frames a second, and is paused for one frame now and then.
        for frame in 0..240 {
            for _ in 0..12 {
                play.step(&[]);
                listener.tick(&play);
            }
            let scape = if frame % 100 == 99 {
                Soundscape::default()
            } else {
                listener.race(&play, &play.own().camera(View::Chase, 1.8))
            };
            for cue in listener.take_cues() {
                mixer.cue(cue);
            }
            samples.extend(render(
                &mut mixer,
                &Soundscape {
                    volumes: [1.0; 3],
                    tune: music(play.setting.theme),
                    ..scape
                },
                RATE / 10,
            ));
        }
        if let Some(folder) = std::env::var_os("SWITCHBACK_SOUND") {
            let format = hound::WavSpec {
                channels: 2,
                sample_rate: RATE as u32,
                bits_per_sample: 32,
                sample_format: hound::SampleFormat::Float,
            };
            let mut file = hound::WavWriter::create(
                std::path::Path::new(&folder)
                    .join(name)
                    .with_extension("wav"),
                format,
            )
            .unwrap();
            for &sample in samples.iter().flatten() {
                file.write_sample(sample).unwrap();
            }
        }
        let (peak, click) = (
            samples
                .iter()
                .flatten()
                .map(|sample| sample.abs())
                .fold(0.0, f32::max),
            worst_click(&samples),
        );
        println!("{name}: peak {peak:.2}, worst break {click:.1} times the usual");
        assert!(
            (0.3..0.8).contains(&peak)
                && click < 10.0
                && samples
                    .iter()
                    .any(|[left, right]| (left - right).abs() > 0.02)
        );
        for sample in &mut samples[RATE..] {
            sample[0] += 0.2;
        }
        assert!(worst_click(&samples) > 10.0, "a step is heard as a click");
    }
}

#[test]
fn a_marks_tone_rises_and_ends_as_the_press_is_due_even_between_frames() {
    let scape = Soundscape {
        volumes: [0.0, 1.0, 0.0],
        mark: Some(0.8),
        ..Soundscape::default()
    };
    let samples = render(&mut Mixer::default(), &scape, RATE);
    let tenth = |index: usize| &samples[index * RATE / 10..][..RATE / 10];
    let rises = |pair: &&[[f32; 2]]| pair[0][0] < 0.0 && pair[1][0] >= 0.0;
    let waves = [1, 3, 5, 7].map(|index| tenth(index).windows(2).filter(rises).count());
    assert!(waves.is_sorted_by(|a, b| a < b), "{waves:?}");
    let last = samples
        .iter()
        .rposition(|sample| sample[0].abs() > 0.02)
        .unwrap();
    assert!(
        (0.8..0.815).contains(&(last as f32 / RATE as f32)),
        "{last}"
    );
}
