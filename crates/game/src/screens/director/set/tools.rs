//! The tools of the set's desk and of the export's, and what all the desks' tools share.

use super::edit::{free_place, tidy};
use super::{Brush, Desk, DeskChange, Desks, Held, SetEdit, crowd_tools};
use crate::app::lobby::stepped;
use crate::i18n::{self, detail, format, names};
use crate::ui::icons::{self, Icon};
use crate::ui::toolbar::Tool;
use crate::view::scene_player::ScenePlayer;
use glam::DVec3;
use switchback_cinema::Prop;
use switchback_content::authoring::Role;
use switchback_content::film::{Omitted, SceneAssets};

/// The limits on the joints in a draw that an export offers.
const JOINTS: [Option<usize>; 5] = [None, Some(64), Some(128), Some(256), Some(1024)];
/// Degrees by which a thing is turned.
pub(super) const TURN: f64 = 15.0;

/// What a desk's tool asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    Desk(DeskChange),
    Edit(SetEdit),
    /// Asks the player for files, which are to have a role.
    Open(Role),
    Export,
}

/// A stepper whose halves ask for what `ask` gives for −1 and for 1.
pub(super) fn stepper(label: String, value: String, ask: impl Fn(isize) -> Ask) -> Tool<Ask> {
    Tool::stepper(label, value, [-1, 1].map(ask))
}

pub(super) fn edit(label: String, icon: Icon, edit: SetEdit) -> Tool<Ask> {
    Tool::new(label, icon, Ask::Edit(edit))
}

/// An angle turned by some steps, from −180° to 180°.
pub(super) fn turned(degrees: f64, steps: isize) -> f64 {
    (degrees + TURN * steps as f64 + 180.0).rem_euclid(360.0) - 180.0
}

pub(super) fn degrees(value: f64) -> String {
    t!("unit-degrees", value = format::number(value))
}

/// The tools of the open desk, or of what is in hand on it.
pub fn tools(desks: &Desks, player: &ScenePlayer, assets: &SceneAssets) -> Vec<Tool<Ask>> {
    let mut tools = match (desks.held, desks.open) {
        (Some(Held::Prop(index)), _) => prop_tools(player, index),
        (Some(Held::Person(index)), _) => crowd_tools::person(player, index),
        (Some(Held::Character(index)), _) => crowd_tools::character(player, assets, index),
        (None, Some(Desk::Crowd)) => crowd_tools::crowd(desks, player),
        (None, Some(Desk::Export)) => export_tools(desks),
        (None, _) => set_tools(desks, player, assets),
    };
    tools.extend(
        desks
            .held
            .map(|held| edit(t!("delete"), icons::BIN, SetEdit::Delete(held)).single()),
    );
    let done = desks
        .held
        .map_or(DeskChange::Open(None), |_| DeskChange::Hold(None));
    tools.push(Tool::new(t!("done"), icons::TICK, Ask::Desk(done)));
    tools
}

/// A line on what to do next, or on what is amiss.
pub fn hint(desks: &Desks, player: &ScenePlayer, assets: &SceneAssets) -> Option<String> {
    let (take, audience) = (&player.take, &player.take.scene().audience);
    let unplaced = audience.size() - take.wearing().len();
    let blocking = |index: usize| take.in_the_way().iter().find(|own| own.0 == index);
    Some(match (desks.open, desks.held, desks.brush) {
        (_, _, Brush::Aim) => t!("director-aim-hint"),
        (_, _, Brush::Person) => t!("director-person-hint"),
        (_, Some(Held::Character(index)), _) => {
            let name =
                switchback_content::authoring::plain_name(audience.models[index].file.as_ref());
            let notes = assets
                .character(index)
                .into_iter()
                .flat_map(|own| own.notes())
                .take(2);
            Vec::from_iter(
                [name]
                    .into_iter()
                    .chain(notes.map(|note| detail::plain(note))),
            )
            .join(" · ")
        }
        (_, Some(Held::Person(index)), _) if let Some((_, time)) = blocking(index) => {
            t!("director-in-the-way", time = format::decimal(*time, 1))
        }
        (_, Some(_), _) => t!("director-move-hint"),
        (Some(Desk::Crowd), ..) if unplaced > 0 => t!("director-no-room", count = unplaced),
        (_, _, Brush::Paint | Brush::Erase) => t!("director-paint-hint"),
        (Some(Desk::Export), ..) => match desks.report.get(desks.report_line)? {
            Omitted::Part(note) => t!("omitted-part", detail = detail::plain(note)),
            Omitted::People(count) => t!("director-no-room", count = *count),
            Omitted::Land => t!("omitted-land"),
            Omitted::Stands => t!("omitted-stands"),
            Omitted::Effects => t!("omitted-effects"),
        },
        (Some(_), ..) => t!("director-drop-hint"),
        (None, ..) => return None,
    })
}

fn set_tools(desks: &Desks, player: &ScenePlayer, assets: &SceneAssets) -> Vec<Tool<Ask>> {
    let (scene, kind) = (player.take.scene(), Prop::KINDS[desks.kind]);
    let car = assets.car().map_or_else(
        || t!("director-your-car"),
        |(car, _)| names::name(car.spec().name()),
    );
    let prop = Prop::new(kind, tidy(free_place(&player.take, player.time)));
    let kinds = Vec::from_iter(0..Prop::KINDS.len());
    vec![
        stepper(t!("car"), car, |step| {
            Ask::Edit(SetEdit::Car(stepped(&desks.cars, &scene.car, step)))
        }),
        Tool::new(t!("director-open-car"), icons::CAR, Ask::Open(Role::Car)),
        stepper(
            t!("director-dressing"),
            format::on_or_off(scene.dressing),
            |_| Ask::Edit(SetEdit::Dressing(!scene.dressing)),
        ),
        stepper(t!("director-prop"), i18n::term("prop", kind), |step| {
            Ask::Desk(DeskChange::Kind(stepped(&kinds, &desks.kind, step)))
        }),
        edit(
            t!("director-add-prop"),
            icons::PLUS,
            SetEdit::Prop(None, prop),
        )
        .single(),
        Tool::new(
            t!("director-open-prop"),
            icons::FOLDER,
            Ask::Open(Role::Prop),
        ),
    ]
}

fn prop_tools(player: &ScenePlayer, index: usize) -> Vec<Tool<Ask>> {
    let (take, prop) = (&player.take, &player.take.scene().props[index]);
    let changed = |change: &dyn Fn(&mut Prop)| {
        let mut own = prop.clone();
        change(&mut own);
        // It turns and grows about its middle.
        own.at = tidy(DVec3::from(own.at) + player.props.middle(prop) - player.props.middle(&own));
        Ask::Edit(SetEdit::Prop(Some(index), own))
    };
    let resize = |prop: &mut Prop, step: isize| {
        let scale = prop.scale * libm::pow(1.25, step as f64);
        prop.scale = format!("{scale:.2e}").parse().unwrap_or(scale);
    };
    let (at, (least, most)) = (
        DVec3::from(prop.at),
        player.props.bounds(prop).unwrap_or_default(),
    );
    let metres = |value: f64| {
        t!(
            "unit-metres",
            value = format::decimal((value * 10.0).round() / 10.0 + 0.0, 1)
        )
    };
    let mut copy = prop.clone();
    copy.at =
        tidy(take.ground(at + DVec3::X * f64::from(most.x - least.x + 0.5)) + at - take.ground(at));
    vec![
        stepper(t!("director-turn"), degrees(prop.turn), |step| {
            changed(&|prop| prop.turn = turned(prop.turn, step))
        }),
        stepper(
            t!("director-size"),
            metres((most - least).max_element().into()),
            |step| changed(&|prop| resize(prop, step)),
        ),
        stepper(t!("height"), metres(at.y - take.ground(at).y), |step| {
            changed(&|prop| prop.at = tidy(at + DVec3::Y * 0.2 * step as f64))
        }),
        edit(t!("director-copy"), icons::COPY, SetEdit::Prop(None, copy)).single(),
    ]
}

fn export_tools(desks: &Desks) -> Vec<Tool<Ask>> {
    let options = desks.export;
    let with = |has_road, max_joints| {
        let mut options = options;
        (options.has_road, options.max_joints) = (has_road, max_joints);
        Ask::Desk(DeskChange::Export(options))
    };
    let joints = options
        .max_joints
        .map_or_else(|| t!("director-no-limit"), |most| most.to_string());
    let mut tools = vec![
        Tool::new(t!("director-export-film"), icons::SHARE, Ask::Export)
            .bright()
            .single(),
        stepper(
            t!("director-land"),
            format::on_or_off(options.has_road),
            |_| with(!options.has_road, options.max_joints),
        ),
        stepper(t!("director-joints"), joints, |step| {
            with(
                options.has_road,
                stepped(&JOINTS, &options.max_joints, step),
            )
        }),
    ];
    if !desks.report.is_empty() {
        let (line, lines) = (desks.report_line, Vec::from_iter(0..desks.report.len()));
        let value = t!("director-picked", number = line + 1, count = lines.len());
        tools.push(stepper(t!("director-report"), value, |step| {
            Ask::Desk(DeskChange::ReportLine(stepped(&lines, &line, step)))
        }));
    }
    tools
}
