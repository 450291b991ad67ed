//! The preview of a new piece: its ends and its line, and the choices that put it in a set.
//! Also the pieces that a set has.

mod set;
mod tool;

pub use set::SetScreen;

use crate::GameError;
use crate::app::notices::{Download, Failure, Notice};
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, stay};
use crate::i18n::{detail, format};
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GLASS, GREEN, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu};
use crate::view::stage::{PieceView, Subject};
use eframe::egui::{Align2, Rect, Response, Vec2, pos2, vec2};
use glam::Vec3;
use std::path::Path;
use switchback_content::authoring::PieceWarning;
use tool::{Adjustment, PieceTool};

#[derive(Clone, Copy)]
pub enum Action {
    Add,
    Adjust(Adjustment),
    Cancel,
}

pub struct PieceScreen {
    tool: PieceTool,
    menu: Menu,
    /// The size of the canvas that the piece was last brought into view on.
    framed_for: Option<Vec2>,
}

fn warning(warning: &PieceWarning) -> String {
    match warning {
        PieceWarning::Model(detail) => t!("piece-model-warning", detail = detail::plain(detail)),
        PieceWarning::UncertainEnds { .. } => t!("piece-uncertain-ends"),
        PieceWarning::MadeOneWay => t!("piece-made-one-way"),
        PieceWarning::TiltedEnd { degrees } => {
            t!("piece-tilted", angle = format::degrees((*degrees).into()))
        }
        &PieceWarning::Width {
            width,
            set_width,
            is_refitted,
        } => {
            let [width, usual] = [width, set_width].map(|metres| format::metres(metres.into()));
            match is_refitted {
                true => t!("piece-refitted", width = width, usual = usual),
                false => t!("piece-odd-width", width = width, usual = usual),
            }
        }
        PieceWarning::OwnScale { set_scale } => {
            t!("piece-own-scale", scale = format::number(set_scale))
        }
    }
}

impl PieceScreen {
    /// The piece that a model would make. Nothing is written until it is added.
    pub fn new(cx: &Context, model: &Path, set: Option<&Path>) -> Result<Self, GameError> {
        Ok(Self {
            tool: PieceTool::open(&*cx.files, model, set)?,
            menu: Menu::default(),
            framed_for: None,
        })
    }

    /// Moves the camera until all of the piece's centre line is within a place.
    fn frame(&mut self, canvas: &Canvas, surface: &Response, place: Rect) {
        let (road, orbit, room) = (
            self.tool.piece.road(),
            &mut self.tool.orbit,
            canvas.rect(place),
        );
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        for _ in 0..60 {
            let view = canvas.view(whole, &orbit.camera(surface.rect.aspect_ratio()));
            let line = road
                .distances(2.0)
                .map(|distance| road.at(distance).position);
            let ends = self.tool.piece.ends().map(|end| end.position);
            let seen: Option<Vec<_>> = line
                .chain(ends)
                .map(|point| view.project(orbit.local(point.as_dvec3())))
                .collect();
            match seen.map(|points| view.rect(Rect::from_points(&points))) {
                Some(bounds) if room.contains_rect(bounds) => return,
                Some(bounds) => orbit.pan(surface, [bounds.center(), room.center()]),
                None => {}
            }
            orbit.distance *= 1.06;
        }
    }

    /// Draws the piece's centre line and its ends, and says what it is. Returns where those words end.
    fn annotate(&self, canvas: &Canvas) -> f32 {
        let (piece, road) = (&self.tool.piece, self.tool.piece.road());
        let seen = |point: Vec3| canvas.project(self.tool.orbit.local(point.as_dvec3()));
        canvas.line(
            road.distances(1.0)
                .filter_map(|distance| seen(road.at(distance).position)),
            4.0,
            YELLOW,
        );
        let labels = [(t!("piece-entry"), GREEN), (t!("piece-exit"), WHITE)];
        let ends = piece.ends().map(|end| end.position).into_iter().zip(labels);
        let doubt = |end| (end, (t!("piece-other-end"), YELLOW));
        for (end, (name, color)) in ends.chain(piece.other_ends().map(doubt)) {
            if let Some(at) = seen(end) {
                canvas.disc(at, 9.0, color);
                canvas.label(
                    Rect::from_center_size(at - vec2(0.0, 14.0), vec2(80.0, 48.0)),
                    &name,
                );
                canvas.shout(
                    at - vec2(0.0, 12.0),
                    Align2::CENTER_BOTTOM,
                    &name,
                    22.0,
                    color,
                );
            }
        }
        let mut lines = vec![t!(
            "piece-facts",
            name = piece.name(),
            length = format::metres(piece.length().into()),
            scale = format::number(piece.scale())
        )];
        lines.extend(self.tool.warnings.iter().take(3).map(warning));
        canvas
            .paragraph(
                pos2(canvas.size().x / 2.0, 28.0),
                Align2::CENTER_TOP,
                &lines.join("\n"),
                GLASS,
            )
            .bottom()
    }
}

impl Interface for PieceScreen {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let surface = canvas.surface();
        self.tool.orbit.follow(&surface.response);
        if let Some(drag) = surface
            .contact
            .filter(|contact| contact.drag.is_some() && !contact.is_joined)
        {
            self.tool.orbit.swing(&surface.response, drag.delta);
        }
        let (size, words_end) = (canvas.size(), self.annotate(canvas));
        let (width, across) = if size.x > 1100.0 {
            (size.x.min(1400.0) - 20.0, 6)
        } else if canvas.is_upright() {
            (630.0, 2)
        } else {
            (630.0, 3)
        };
        let top = size.y - 10.0 - pitch(canvas) * (6 / across) as f32;
        if self.framed_for.replace(size) != Some(size) {
            let place = Rect::from_min_max(
                pos2(70.0, words_end + 60.0),
                pos2(size.x - 70.0, top - 40.0),
            );
            self.frame(canvas, &surface.response, place);
        }
        let tool = &self.tool;
        let steps =
            |adjust: fn(isize) -> Adjustment| [-1, 1].map(|step| Action::Adjust(adjust(step)));
        let items = vec![
            Item::Button(t!("piece-add"), Action::Add),
            Item::Setting(
                t!("piece-weight"),
                format::number(tool.weight()),
                steps(Adjustment::Weight),
            ),
            Item::Setting(t!("piece-set"), tool.set_name(), steps(Adjustment::Set)),
            Item::Setting(
                t!("piece-one-way"),
                format::on_or_off(tool.is_one_way()),
                [Action::Adjust(Adjustment::OneWay); 2],
            ),
            Item::Setting(
                t!("occupied-cells"),
                format::on_or_off(tool.shows_cells),
                [Action::Adjust(Adjustment::Cells); 2],
            ),
            Item::Button(t!("cancel"), Action::Cancel),
        ];
        let items = rows(
            canvas,
            pos2((size.x - width) / 2.0, top),
            width,
            across,
            items,
        );
        self.menu.show(canvas, input, &items, Some(Action::Cancel))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Adjust(adjustment) => {
                self.framed_for
                    .take_if(|_| matches!(adjustment, Adjustment::Set(_)));
                self.tool.adjust(&*cx.files, adjustment)?;
            }
            Action::Cancel => return pop(),
            Action::Add => {
                let added = self.tool.add(&*cx.files);
                let is_added = added.is_ok();
                let failure = Failure {
                    text: t!("piece-not-added"),
                    download: Download::Backup,
                };
                cx.report_write(added.map(Notice::news), failure);
                if is_added {
                    return pop();
                }
            }
        }
        stay()
    }
}

impl Screen for PieceScreen {
    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let PieceTool {
            piece,
            orbit,
            shows_cells,
            ..
        } = &self.tool;
        Viewport::whole(
            Subject::Piece(PieceView {
                piece,
                orbit,
                shows_cells: *shows_cells,
            }),
            orbit.camera(aspect),
        )
    }
}
