//! Bringing a circuit or a named track into the editor, and asking how to read one that is ambiguous.

use super::EditorScreen;
use crate::GameError;
use crate::app::document::Document;
use crate::app::notices::{Failure, Notice};
use crate::app::{Context, Interface, Next, Screen, Transition, pop, replace, stay};
use crate::i18n::{detail, format, names};
use crate::input::Input;
use crate::ui::Canvas;
use crate::ui::list::{List, ListAction};
use std::path::{Path, PathBuf};
use switchback_content::saves::TrackFile;
use switchback_content::{ContentError, Files, import_track, load_track, track_names};
use switchback_track::{ImportChoice, ImportNote, ImportOptions, Layout, Reading};

/// Opens what the command line names: a stored track, a file, a built-in track or a code.
pub fn open_named(cx: &mut Context, name: &str) -> Result<Box<dyn Screen>, GameError> {
    let (files, path) = (&*cx.files, Path::new(name));
    let own =
        TrackFile::named(files, &format!("{name}.toml")).filter(|_| !track_names().contains(&name));
    let file = match (own, path.extension().filter(|_| files.exists(path))) {
        (Some(file), _) => file,
        (None, Some(extension)) if extension.eq_ignore_ascii_case("toml") => {
            TrackFile::at(files, path)
        }
        (None, Some(_)) => return import(cx, path, &ImportOptions::default()),
        (None, None) => {
            return Ok(Box::new(EditorScreen::viewing(
                load_track(files, name)?.layout().clone(),
            )));
        }
    };
    Ok(Box::new(EditorScreen::of(Document::open(cx, file)?)))
}

/// What a circuit's file gives.
pub enum Imported {
    /// A track, and the words that say how it was made.
    Track(Layout, String),
    Ambiguous(Question),
}

pub fn read_circuit(
    files: &dyn Files,
    path: &Path,
    options: &ImportOptions,
) -> Result<Imported, GameError> {
    match import_track(files, path, options) {
        Ok((track, notes)) => {
            let mut news = vec![t!("imported", name = track.name())];
            news.extend(notes.iter().map(note));
            Ok(Imported::Track(track.layout().clone(), news.join(" ")))
        }
        Err(ContentError::Track { error, .. }) if !error.choices().is_empty() => {
            let choices = error.choices().to_vec();
            let rows = choices.iter().map(|choice| reading(&choice.reading));
            Ok(Imported::Ambiguous(Question {
                path: path.to_owned(),
                list: List::new(rows.collect(), vec![t!("open-file")]),
                choices,
                is_among_several: false,
            }))
        }
        Err(error) => Err(error.into()),
    }
}

/// The editor with a circuit in it, or the question of how that is to be read.
pub fn import(
    cx: &mut Context,
    path: &Path,
    options: &ImportOptions,
) -> Result<Box<dyn Screen>, GameError> {
    Ok(match read_circuit(&*cx.files, path, options)? {
        Imported::Track(layout, news) => {
            cx.tell(news);
            Box::new(EditorScreen::new(TrackFile::new(), layout))
        }
        Imported::Ambiguous(question) => Box::new(question),
    })
}

fn note(note: &ImportNote) -> String {
    match note {
        ImportNote::StrayPoints(count) => t!("import-stray-points", count = *count),
        ImportNote::KeptOneLap { metres } => t!("import-one-lap", length = format::metres(*metres)),
        ImportNote::ClosedGap { metres } => {
            t!("import-closed-gap", length = format::metres(*metres))
        }
        ImportNote::EasedCorners(count) => t!("import-eased-corners", count = *count),
        ImportNote::MovedApart { metres } => {
            t!("import-moved-apart", length = format::metres(*metres))
        }
        ImportNote::LengthChanged { percent } => {
            t!("import-length-changed", percent = format!("{percent:+.1}"))
        }
        ImportNote::UnusedColumns(names) => t!("import-unused-columns", names = names.join(", ")),
        other => detail::plain(&other.to_string()),
    }
}

fn reading(reading: &Reading) -> String {
    let line = |number: usize, name: &str, metres: f64| {
        let length = format::metres(metres);
        match name {
            "" => t!("reading-line", number = number, length = length),
            name => t!(
                "reading-named-line",
                number = number,
                name = name,
                length = length
            ),
        }
    };
    match reading {
        Reading::Heights => t!("reading-heights"),
        Reading::Widths => t!("reading-widths"),
        Reading::LongitudeFirst => t!("reading-longitude-first"),
        Reading::LatitudeFirst => t!("reading-latitude-first"),
        Reading::Metres => t!("reading-metres"),
        Reading::YUp => t!("reading-y-up"),
        Reading::ZUp => t!("reading-z-up"),
        Reading::Line {
            number,
            name,
            metres,
        } => line(*number, name, *metres),
        Reading::AllButLine {
            number,
            name,
            metres,
        } => t!("reading-all-but", line = line(*number, name, *metres)),
        other => detail::plain(&other.to_string()),
    }
}

/// The ways to read an ambiguous file.
pub struct Question {
    path: PathBuf,
    choices: Vec<ImportChoice>,
    list: List,
    /// The file came with others, so its track is saved rather than opened.
    is_among_several: bool,
}

impl Question {
    pub fn among_several(self) -> Self {
        Self {
            is_among_several: true,
            ..self
        }
    }

    fn answer(&self, cx: &mut Context, options: &ImportOptions) -> Next {
        if !self.is_among_several {
            return Ok(Transition::Replace(import(cx, &self.path, options)?));
        }
        match read_circuit(&*cx.files, &self.path, options)? {
            Imported::Ambiguous(next) => replace(next.among_several()),
            Imported::Track(layout, news) => {
                let saved = TrackFile::new().save(&*cx.files, &layout);
                cx.report_write(
                    saved.map(|_| Notice::news(news)),
                    Failure::of_document(t!("not-saved"), &layout),
                );
                pop()
            }
        }
    }
}

impl Interface for Question {
    type Action = ListAction;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        self.list.show(
            canvas,
            input,
            &t!("question"),
            &t!("question-about", file = names::file(&self.path)),
        )
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        match action {
            ListAction::Row(row) => self.answer(cx, &self.choices[row].options),
            ListAction::Other(_) => {
                cx.host.pick_file();
                stay()
            }
            ListAction::Back => pop(),
        }
    }
}

impl Screen for Question {}
