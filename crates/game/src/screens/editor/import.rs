//! Bringing a circuit or a named track into the editor, and asking how to read one that is ambiguous.

use super::EditorScreen;
use crate::GameError;
use crate::app::document::Document;
use crate::app::notices::{Failure, Notice};
use crate::app::{Context, Interface, Next, Screen, pop, replace, stay};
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
        (None, Some(_)) => return import(cx, path),
        (None, None) => {
            return Ok(Box::new(EditorScreen::viewing(
                load_track(files, name)?.layout().clone(),
            )));
        }
    };
    Ok(Box::new(EditorScreen::of(Document::open(cx, file)?)))
}

/// What a circuit's file gives.
#[allow(
    clippy::large_enum_variant,
    reason = "there is one for each file that is opened"
)]
pub enum Imported {
    /// A track, the words that say how it was made, and the question of which of the file's other
    /// readings to use instead, if it has any.
    Track(Layout, String, Option<Question>),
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
            news.extend(notes.iter().filter_map(note));
            let others = notes.iter().flat_map(|note| match note {
                ImportNote::OtherReadings(choices) => &choices[..],
                _ => &[],
            });
            let length = format::metres(track.road().length());
            let main = (
                t!("reading-main", name = track.name(), length = length),
                options.clone(),
            );
            let rows: Vec<_> = [main].into_iter().chain(others.map(row)).collect();
            let question = (rows.len() > 1).then(|| Question::new(path, rows));
            let layout = track.simplified().layout().clone();
            Ok(Imported::Track(layout, news.join(" "), question))
        }
        Err(ContentError::Track { error, .. }) if !error.choices().is_empty() => {
            let rows = error.choices().iter().map(row).collect();
            Ok(Imported::Ambiguous(Question::new(path, rows)))
        }
        Err(error) => Err(error.into()),
    }
}

/// The editor with a circuit in it, or the question of how that is to be read.
pub fn import(cx: &mut Context, path: &Path) -> Result<Box<dyn Screen>, GameError> {
    Ok(
        match read_circuit(&*cx.files, path, &ImportOptions::default())? {
            Imported::Track(layout, news, None) => Box::new(edit(cx, layout, news)),
            Imported::Track(.., Some(question)) | Imported::Ambiguous(question) => {
                Box::new(question)
            }
        },
    )
}

fn edit(cx: &mut Context, layout: Layout, news: String) -> EditorScreen {
    cx.tell(news);
    EditorScreen::new(TrackFile::new(), layout)
}

fn note(note: &ImportNote) -> Option<String> {
    Some(match note {
        ImportNote::OtherReadings(_) => return None,
        ImportNote::NoFix(count) => t!("import-no-fix", count = *count),
        ImportNote::FilledCells(count) => t!("import-filled-cells", count = *count),
        ImportNote::StrayPoints(count) => t!("import-stray-points", count = *count),
        ImportNote::Stops(count) => t!("import-stops", count = *count),
        ImportNote::KeptOneLap { laps, metres } => {
            let kept = t!("import-laps", count = *laps);
            match *metres > 0.0 {
                true => format!(
                    "{kept} {}",
                    t!("import-off-lap", length = format::metres(*metres))
                ),
                false => kept,
            }
        }
        ImportNote::LeftOpen { metres } => t!("import-left-open", length = format::metres(*metres)),
        ImportNote::BetweenEdges => t!("import-between-edges"),
        ImportNote::Narrowed(metres) => t!("import-narrowed", length = format::metres(*metres)),
        ImportNote::KeptOneRun => t!("import-one-run"),
        ImportNote::Widened(metres) => t!("import-widened", length = format::metres(*metres)),
        ImportNote::OddSize { metres } => t!("import-odd-size", length = format::metres(*metres)),
        ImportNote::NoScale { metres } => t!("import-no-scale", length = format::metres(*metres)),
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
    })
}

fn row(choice: &ImportChoice) -> (String, ImportOptions) {
    (reading(&choice.reading), choice.options.clone())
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
        Reading::Lap { name, metres, .. } => match (name.is_empty(), format::metres(*metres)) {
            (true, length) => t!("reading-lap", length = length),
            (false, length) => t!("reading-named-lap", name = name, length = length),
        },
        Reading::Scaled(scale) => t!("reading-scaled", scale = scale.to_string()),
        Reading::Closed => t!("reading-closed"),
        other => detail::plain(&other.to_string()),
    }
}

/// The ways to read an ambiguous file.
pub struct Question {
    path: PathBuf,
    choices: Vec<ImportOptions>,
    list: List,
    /// The file came with others, so its track is saved rather than opened.
    is_among_several: bool,
}

impl Question {
    fn new(path: &Path, rows: Vec<(String, ImportOptions)>) -> Self {
        let (labels, choices) = rows.into_iter().unzip();
        Self {
            path: path.to_owned(),
            choices,
            list: List::new(labels, vec![t!("open-file")]),
            is_among_several: false,
        }
    }

    pub fn among_several(self) -> Self {
        Self {
            is_among_several: true,
            ..self
        }
    }

    fn answer(&self, cx: &mut Context, options: &ImportOptions) -> Next {
        match read_circuit(&*cx.files, &self.path, options)? {
            Imported::Ambiguous(next) => replace(Self {
                is_among_several: self.is_among_several,
                ..next
            }),
            Imported::Track(layout, news, _) if !self.is_among_several => {
                replace(edit(cx, layout, news))
            }
            Imported::Track(layout, news, _) => {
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
            ListAction::Row(row) => self.answer(cx, &self.choices[row]),
            ListAction::Other(_) => {
                cx.host.pick_file();
                stay()
            }
            ListAction::Back => pop(),
        }
    }
}

impl Screen for Question {}
