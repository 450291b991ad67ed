//! The tools for the scenery, the land and the sky.

use super::super::symbols::prop_icon;
use super::super::{Action, Command, Editor, Pen};
use super::{after, command, done, edit};
use crate::app::lobby::stepped;
use crate::i18n::{self, format};
use crate::ui::icons::{self, Icon};
use crate::ui::toolbar::Tool;
use glam::{DVec2, DVec3};
use switchback_content::authoring::plain_name;
use switchback_content::scenery::Theme;
use switchback_track::edit::{Brush, Edit};
use switchback_track::{Part, Prop, PropKind, TimeOfDay, Weather};

/// Metres by which one dab of a brush raises the land or lowers it.
const DAB: f64 = 6.0;
/// The radii that the land's brushes can have, in metres.
const RADII: [f64; 6] = [30.0, 50.0, 70.0, 100.0, 150.0, 220.0];
/// The factor by which a prop's size is stepped.
const GROWTH: f64 = 1.2;
/// The most of a maker's own models that get a tool each.
const MOST_MODELS: usize = 3;

/// A tool that takes a pen up, or puts it down if it is in hand.
fn pen(editor: &Editor, label: String, icon: Icon, pen: Pen) -> Tool<Action> {
    match editor.hand.pen.as_ref() == Some(&pen) {
        true => Tool::new(label, icon, command(Command::Take(None))).bright(),
        false => Tool::new(label, icon, command(Command::Take(Some(pen)))),
    }
}

/// A prop that is one of the maker's own models, by its path.
pub fn own_model(path: String) -> Prop {
    let mut prop = Prop::new(PropKind::Model, DVec2::ZERO);
    prop.text = path;
    prop
}

pub(super) fn scenery_tools(editor: &Editor) -> Vec<Tool<Action>> {
    let kinds = PropKind::ALL
        .iter()
        .filter(|&&kind| kind != PropKind::Model && !kind.is_landmark());
    let built_in = kinds.map(|&kind| {
        (
            i18n::term("scenery", kind.name()),
            Prop::new(kind, DVec2::ZERO),
        )
    });
    let in_pen = editor.hand.pen.iter().filter_map(|pen| {
        if let Pen::Prop(prop) = pen {
            Some(prop)
        } else {
            None
        }
    });
    let mut paths: Vec<&String> = Vec::new();
    for prop in in_pen
        .chain(editor.draft().layout().props.iter().rev())
        .filter(|prop| prop.kind == PropKind::Model)
    {
        if paths.len() < MOST_MODELS && !paths.contains(&&prop.text) {
            paths.push(&prop.text);
        }
    }
    paths.sort();
    let own = paths
        .into_iter()
        .map(|path| (plain_name(path.as_ref()), own_model(path.clone())));
    let mut tools = Vec::from_iter(
        built_in
            .chain(own)
            .map(|(label, prop)| pen(editor, label, prop_icon(prop.kind), Pen::Prop(prop))),
    );
    let landmark = Theme::of(editor.draft().layout().theme).landmarks[0];
    tools.extend([
        pen(
            editor,
            t!("editor-landmark"),
            icons::FLAG,
            Pen::Prop(Prop::new(landmark, DVec2::ZERO)),
        ),
        Tool::new(t!("editor-own-model"), icons::PLUS, Action::PickModel),
        pen(
            editor,
            t!("editor-erase"),
            icons::BIN,
            Pen::Brush(Brush::Erase),
        ),
        done(),
    ]);
    tools
}

pub(super) fn prop_tools(index: usize, prop: &Prop) -> Vec<Tool<Action>> {
    let changed = |change: &dyn Fn(&mut Prop)| {
        let mut prop = prop.clone();
        change(&mut prop);
        prop
    };
    let steps = |by: [f64; 2], change: fn(&mut Prop, f64)| {
        by.map(|by| edit(Edit::SetProp(index, changed(&|own| change(own, by)))))
    };
    let grow = |own: &mut Prop, by: f64| {
        // The least step is that to which a scale is rounded.
        let change = (own.scale * (by - 1.0)).abs().max(0.01).copysign(by - 1.0);
        own.scale = (own.scale + change).clamp(*Prop::SCALES.start(), *Prop::SCALES.end());
    };
    let kind = prop.kind.is_landmark().then(|| {
        let other = |step| {
            edit(Edit::SetProp(
                index,
                changed(&|own| own.kind = stepped(PropKind::LANDMARKS, &own.kind, step)),
            ))
        };
        Tool::stepper(
            t!("editor-landmark"),
            i18n::term("scenery", prop.kind.name()),
            [-1, 1].map(other),
        )
    });
    let tools = [
        Tool::stepper(
            t!("editor-turn"),
            format::degrees(prop.turn),
            steps([-15.0, 15.0], |own, by| own.turn += by),
        ),
        Tool::stepper(
            t!("editor-size"),
            t!("unit-times", value = format::number(prop.scale)),
            steps([1.0 / GROWTH, GROWTH], grow),
        ),
        Tool::stepper(
            t!("height"),
            format::metres(prop.position.y),
            steps([-1.0, 1.0], |own, by| own.position.y += by),
        ),
        Tool::new(
            t!("tracks-copy"),
            icons::COPY,
            edit(Edit::AddProp(changed(&|own| {
                own.position += DVec3::new(8.0, 0.0, 8.0)
            }))),
        ),
        Tool::new(
            t!("delete"),
            icons::BIN,
            edit(Edit::Remove(Part::Prop(index))),
        ),
        done(),
    ];
    kind.into_iter().chain(tools).collect()
}

pub(super) fn land_tools(editor: &Editor) -> Vec<Tool<Action>> {
    let (layout, radius) = (editor.draft().layout(), editor.hand.radius);
    let at = RADII.iter().position(|&own| own >= radius).unwrap_or(0);
    let radii = [at.saturating_sub(1), (at + 1).min(RADII.len() - 1)]
        .map(|index| command(Command::Radius(RADII[index])));
    vec![
        pen(
            editor,
            t!("editor-raise"),
            icons::HILLS,
            Pen::Brush(Brush::Raise(DAB)),
        ),
        pen(
            editor,
            t!("editor-lower"),
            icons::WATER,
            Pen::Brush(Brush::Raise(-DAB)),
        ),
        pen(
            editor,
            t!("editor-level"),
            icons::MINUS,
            Pen::Brush(Brush::Level),
        ),
        Tool::stepper(t!("editor-brush"), format::metres(radius), radii),
        Tool::new(
            i18n::term("time", layout.time.name()),
            icons::SUN,
            edit(Edit::Time(after(TimeOfDay::ALL, layout.time))),
        ),
        Tool::new(
            i18n::term("weather", layout.weather.name()),
            icons::RAIN,
            edit(Edit::Weather(after(Weather::ALL, layout.weather))),
        ),
        done(),
    ]
}
