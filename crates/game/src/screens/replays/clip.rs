//! Saving a clip: the best seconds of a replay are filmed, frame by frame, and handed over as a GIF.

use super::transport::Transport;
use crate::GameError;
use crate::app::{Capture, Context, Interface, Next, Screen, Viewport, pop, stay};
use crate::audio::Soundscape;
use crate::i18n::format;
use crate::input::Input;
use crate::ui::menu::{column, pitch};
use crate::ui::style::{GLASS, INK, YELLOW};
use crate::ui::{Canvas, Item, Menu};
use crate::view::clip::Clip;
use crate::view::highlight::best_start;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_model::Texture;

#[derive(Clone, Copy)]
pub struct Cancel;

pub struct SaveClip {
    /// It is taken when it is done.
    clip: Option<Clip>,
    /// The file's name, without its extension.
    stem: String,
    menu: Menu,
}

impl SaveClip {
    /// It films the car that is being watched, with the camera that is in use.
    pub(super) fn new(transport: &Transport, stem: String) -> Self {
        let tape = transport.replay.tape();
        let from = best_start(tape, transport.play.own().watched(), Clip::SECONDS);
        let mut clip = Clip::new(
            transport.play.clone(),
            tape.ticks(),
            transport.view,
            [from, Clip::SECONDS],
            Clip::SIZE,
        );
        clip.free = transport.free;
        Self {
            clip: Some(clip),
            stem,
            menu: Menu::default(),
        }
    }
}

impl Interface for SaveClip {
    type Action = Cancel;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Cancel> {
        let (size, progress) = (
            canvas.size(),
            self.clip.as_ref().map_or(1.0, Clip::progress),
        );
        let corner = pos2(size.x / 2.0 - 150.0, size.y - pitch(canvas) - 12.0);
        let bar = Rect::from_min_size(corner - vec2(100.0, 34.0), vec2(500.0, 16.0));
        canvas.plate(bar.expand(3.0), INK);
        canvas.plate(bar.with_max_x(bar.left() + progress * bar.width()), YELLOW);
        let text = t!(
            "clip-filming",
            percent = format::percent((100.0 * progress) as u32)
        );
        canvas.paragraph(
            bar.center_top() - vec2(0.0, 22.0),
            Align2::CENTER_BOTTOM,
            &text,
            GLASS,
        );
        let items = column(
            canvas,
            corner,
            300.0,
            vec![Item::Button(t!("cancel"), Cancel)],
        );
        self.menu.show(canvas, input, &items, Some(Cancel))
    }

    fn act(&mut self, _: &mut Context, _: Cancel) -> Next {
        pop()
    }
}

impl Screen for SaveClip {
    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        let Some(done) = self.clip.take_if(|clip| clip.seek() && !clip.is_rolling()) else {
            return stay();
        };
        cx.host
            .export(&format!("{}.gif", self.stem), done.into_gif());
        pop()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let shot = self
            .clip
            .as_ref()
            .filter(|clip| clip.is_rolling())
            .map(|clip| clip.shot(aspect));
        shot.map_or_else(Vec::new, |(subject, camera)| {
            Viewport::whole(subject, camera)
        })
    }

    fn capture(&self) -> Option<Capture<'_>> {
        let clip = self.clip.as_ref().filter(|clip| clip.is_rolling())?;
        let [width, height] = clip.size;
        Some(Capture::new(
            clip.shot(f32::from(width) / f32::from(height)),
            clip.size.map(u32::from),
        ))
    }

    fn captured(&mut self, cx: &mut Context, picture: Option<Texture>) -> Next {
        let Some((clip, picture)) = self.clip.as_mut().zip(picture) else {
            cx.report(Err(GameError::Refused(t!("picture-lost"))));
            return pop();
        };
        clip.add(&picture);
        stay()
    }

    fn soundscape(&self, _: &mut Context, beneath: Soundscape) -> Soundscape {
        Soundscape {
            tune: beneath.tune,
            ..Soundscape::default()
        }
    }
}
