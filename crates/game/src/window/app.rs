//! One frame after another: the clock, the GPU, the pads and the speakers.

#![expect(
    clippy::disallowed_types,
    reason = "this is the one place that reads the clock"
)]

use super::{Benchmark, Picture};
use crate::game::Game;
use crate::input::Pads;
use crate::quality::{Governor, Quality};
use crate::shell::Shell;
use crate::sound::Speakers;
use crate::stage::Stage;
use crate::ui::part;
use eframe::egui::{self, Color32, Rect, TextureId, ViewportCommand, pos2};
use eframe::egui_wgpu::RenderState;
use std::cell::Cell;
use std::rc::Rc;
use switchback_render::{Stats, Target, wgpu};
use switchback_sim::Race;
use web_time::Instant;

/// Frames that are drawn before a screenshot or a benchmark, so that the window has its size and its fonts.
const WARM_UP: u32 = 3;

/// The seconds that a benchmark is to last, and its figures so far.
type Trial = (f64, Rc<Cell<Benchmark>>);

pub struct App {
    shell: Shell,
    stage: Stage,
    governor: Governor,
    pads: Pads,
    speakers: Option<Speakers>,
    gpu: RenderState,
    /// For each view: the size that it was made for, its picture, and that picture's name in egui.
    views: Vec<([u32; 2], Target, TextureId)>,
    last_frame: Option<Instant>,
    frames: u32,
    picture: Option<Picture>,
    trial: Option<Trial>,
    observer: Box<dyn FnMut(&Race)>,
}

impl App {
    pub fn new(
        game: Game,
        gpu: RenderState,
        (picture, trial): (Option<Picture>, Option<Trial>),
        observer: Box<dyn FnMut(&Race)>,
    ) -> Self {
        let mut governor = Governor::default();
        // Without a GPU, anti-aliasing would cost a player half the frame rate.
        if gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu && picture.is_none() {
            governor.level = Quality::Medium;
        }
        Self {
            stage: Stage::new(
                &gpu.device,
                &gpu.queue,
                game.quality().unwrap_or(governor.level),
            ),
            shell: Shell::new(game),
            governor,
            pads: Pads::new(),
            speakers: picture.is_none().then(Speakers::open).flatten(),
            gpu,
            views: Vec::new(),
            last_frame: None,
            frames: 0,
            picture,
            trial,
            observer,
        }
    }

    /// Returns what each view drew.
    fn draw_scene(&mut self, ui: &egui::Ui, area: Rect) -> Vec<Stats> {
        let game = &self.shell.game;
        let (quality, shares) = (
            game.quality().unwrap_or(self.governor.level),
            game.views(area.aspect_ratio()),
        );
        let scale = ui
            .pixels_per_point()
            .min(quality.lines() / area.size().min_elem());
        // A dark line parts the views.
        let places: Vec<Rect> = shares
            .iter()
            .map(|&share| part(area, share).shrink(if shares.len() > 1 { 1.0 } else { 0.0 }))
            .collect();
        let sizes: Vec<[u32; 2]> = places
            .iter()
            .map(|place| [place.width(), place.height()].map(|side| (side * scale).round() as u32))
            .collect();
        if quality != self.stage.quality || !self.views.iter().map(|view| &view.0).eq(&sizes) {
            if quality != self.stage.quality {
                self.stage = Stage::new(&self.gpu.device, &self.gpu.queue, quality);
            }
            let mut egui = self.gpu.renderer.write();
            self.views
                .drain(..)
                .for_each(|view| egui.free_texture(&view.2));
            for size in sizes {
                let target = self.stage.renderer.target(size);
                let texture = egui.register_native_texture(
                    &self.gpu.device,
                    target.picture(),
                    wgpu::FilterMode::Linear,
                );
                self.views.push((size, target, texture));
            }
        }
        let draw = |(view, (place, (_, target, texture))): (
            usize,
            (Rect, &([u32; 2], Target, TextureId)),
        )| {
            ui.painter().image(
                *texture,
                place,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            );
            self.stage.draw(
                &game.subject(view),
                &game.camera(view, place.aspect_ratio()),
                target,
            )
        };
        places
            .into_iter()
            .zip(&self.views)
            .enumerate()
            .map(draw)
            .collect()
    }

    fn play(&mut self, context: &egui::Context, seconds: f64) {
        self.shell.listen(context);
        let Shell { game, input, .. } = &mut self.shell;
        self.pads.poll(input);
        if self.trial.is_some() {
            // A benchmark runs on whether or not its window has the keyboard.
            input.end_frame();
        }
        game.advance(seconds, input, &mut self.observer);
        self.pads.rumble(game.rumble(self.pads.in_hand()));
        if let Some(speakers) = &self.speakers {
            speakers.play(game.soundscape(), game.listener.take_cues());
        }
        // A window that is in the background may be given few frames, however quick they are.
        if context.input(|input| input.focused) {
            self.governor.note_frame(seconds);
        }
    }

    /// Adds a frame to the benchmark, and returns whether that is over.
    fn measure(&self, seconds: f64, views: &[Stats]) -> bool {
        self.trial
            .as_ref()
            .filter(|_| self.frames > WARM_UP)
            .is_some_and(|(length, figures)| {
                figures.update(|so_far| Benchmark {
                    frames: so_far.frames + 1,
                    seconds: so_far.seconds + seconds,
                    worst: so_far.worst.max(seconds),
                    draws: so_far.draws.max(views.iter().map(|view| view.draws).sum()),
                    triangles: so_far
                        .triangles
                        .max(views.iter().map(|view| view.triangles).sum()),
                });
                figures.get().seconds >= *length
            })
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (context, now) = (ui.ctx().clone(), Instant::now());
        let seconds = self
            .last_frame
            .replace(now)
            .map_or(0.0, |last| (now - last).as_secs_f64());
        self.frames = self.frames.saturating_add(1);
        match self.picture.clone() {
            None => self.play(&context, seconds),
            Some(picture) if self.frames == WARM_UP => context.request_screenshot(move |image| {
                picture.get_or_init(|| image);
            }),
            Some(_) => {}
        }

        let area = ui.max_rect();
        let views = if area.is_positive() {
            self.draw_scene(ui, area)
        } else {
            Vec::new()
        };
        self.shell.game.load.stats = views.first().copied().unwrap_or_default();
        self.shell.show(ui);

        let has_picture = self
            .picture
            .as_ref()
            .is_some_and(|picture| picture.get().is_some());
        if self.measure(seconds, &views) || has_picture || self.shell.game.is_quitting() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        context.request_repaint();
    }
}
