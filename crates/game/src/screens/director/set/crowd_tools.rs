//! The tools for the crowd, for one of its people, and for one of its characters.

use super::tools::{Ask, degrees, stepper, turned};
use super::{Brush, DeskChange, Desks, Held, SetEdit};
use crate::app::lobby::stepped;
use crate::i18n;
use crate::i18n::format;
use crate::ui::icons;
use crate::ui::toolbar::Tool;
use crate::view::scene_player::ScenePlayer;
use switchback_cinema::{Activity, CharacterSpec, Person};
use switchback_content::authoring::Role;
use switchback_content::film::SceneAssets;

/// The budgets of triangles, and the radii of the brush in metres, that are on offer.
const TRIANGLES: [Option<u32>; 7] = [
    None,
    Some(300),
    Some(500),
    Some(1000),
    Some(2000),
    Some(3000),
    Some(5000),
];
const RADII: [f64; 4] = [2.0, 4.0, 8.0, 16.0];

fn activity(activity: Activity) -> String {
    i18n::term("activity", activity.name())
}

pub(super) fn crowd(desks: &Desks, player: &ScenePlayer) -> Vec<Tool<Ask>> {
    let audience = &player.take.scene().audience;
    let (count, clip, cast) = (audience.count, audience.clip, audience.cast);
    let crowd = |count, clip, outfits, triangles| {
        let mut cast = cast;
        (cast.outfits, cast.triangles) = (outfits, triangles);
        Ask::Edit(SetEdit::Crowd(count, clip, cast))
    };
    let brush = |label, icon, brush| {
        let tool = Tool::new(label, icon, Ask::Desk(DeskChange::Brush(brush)));
        if desks.brush == brush {
            tool.bright()
        } else {
            tool
        }
    };
    let outfits = cast.outfits.unwrap_or(player.cast.outfits().len() as u32);
    let triangles = cast
        .triangles
        .map_or_else(|| t!("director-no-limit"), |most| most.to_string());
    let mut tools = vec![
        brush(t!("director-paint"), icons::PEN, Brush::Paint),
        brush(t!("director-erase"), icons::CROSS, Brush::Erase),
    ];
    let is_painting = matches!(desks.brush, Brush::Paint | Brush::Erase);
    if is_painting {
        let radius = t!("unit-metres", value = format::number(desks.radius));
        tools.push(stepper(t!("director-brush"), radius, |step| {
            Ask::Desk(DeskChange::Radius(stepped(&RADII, &desks.radius, step)))
        }));
    } else {
        let first = Ask::Desk(DeskChange::Hold(Some(Held::Character(0))));
        tools.extend([
            brush(t!("director-add-person"), icons::PLUS, Brush::Person),
            Tool::new(
                t!("director-open-character"),
                icons::FOLDER,
                Ask::Open(Role::Character),
            ),
            Tool::new(t!("director-cast"), icons::PEOPLE, first)
                .only_if(!audience.models.is_empty()),
        ]);
    }
    tools.extend([
        stepper(t!("director-people"), audience.size().to_string(), |step| {
            crowd(
                count.saturating_add_signed(10 * step as i32),
                clip,
                cast.outfits,
                cast.triangles,
            )
        }),
        stepper(t!("director-outfits"), outfits.to_string(), |step| {
            crowd(
                count,
                clip,
                Some(outfits.saturating_add_signed(step as i32).max(1)),
                cast.triangles,
            )
        }),
        stepper(t!("director-triangles"), triangles, |step| {
            crowd(
                count,
                clip,
                cast.outfits,
                stepped(&TRIANGLES, &cast.triangles, step),
            )
        }),
        stepper(t!("director-doing"), activity(clip), |step| {
            crowd(
                count,
                stepped(&Activity::ALL, &clip, step),
                cast.outfits,
                cast.triangles,
            )
        }),
    ]);
    // A brush leaves more of the ground in view.
    tools.truncate(if is_painting { 4 } else { usize::MAX });
    tools
}

pub(super) fn person(player: &ScenePlayer, index: usize) -> Vec<Tool<Ask>> {
    let (audience, take) = (&player.take.scene().audience, &player.take);
    let person = audience.people[index];
    let changed = |change: &dyn Fn(&mut Person)| {
        let mut person = person;
        change(&mut person);
        Ask::Edit(SetEdit::Person(Some(index), person))
    };
    // One who watches the car is first turned from the way that they face now.
    let facing = take
        .acts(player.time)
        .nth(index)
        .map(|act| act.place.rotation * glam::Vec3::Z);
    let now = facing.map_or(0.0, |way| {
        f64::from(libm::atan2f(way.x, way.z)).to_degrees().round()
    });
    let (clip, phase) = (
        person.clip.unwrap_or(audience.clip),
        person.phase.unwrap_or(0.0),
    );
    let outfits = Vec::from_iter(1..=player.cast.outfits().len().max(1) as u32);
    let outfit = take.wearing().get(index).map_or(1, |&own| own as u32 + 1);
    let later = |step: isize| ((phase * 10.0).round() + 2.0 * step as f64).max(0.0) / 10.0;
    vec![
        stepper(
            t!("director-turn"),
            person.turn.map_or_else(|| t!("car"), degrees),
            |step| changed(&|own| own.turn = Some(turned(own.turn.unwrap_or(now), step))),
        ),
        Tool::new(
            t!("director-face-car"),
            icons::CAR,
            changed(&|own| own.turn = None),
        )
        .only_if(person.turn.is_some()),
        stepper(t!("director-doing"), activity(clip), |step| {
            changed(&|own| own.clip = Some(stepped(&Activity::ALL, &clip, step)))
        }),
        stepper(t!("director-outfit"), outfit.to_string(), |step| {
            changed(&|own| own.outfit = Some(stepped(&outfits, &outfit, step)))
        }),
        stepper(
            t!("director-phase"),
            t!("unit-seconds", value = format::number(phase)),
            |step| changed(&|own| own.phase = Some(later(step))),
        ),
    ]
}

pub(super) fn character(
    player: &ScenePlayer,
    assets: &SceneAssets,
    index: usize,
) -> Vec<Tool<Ask>> {
    let models = &player.take.scene().audience.models;
    let (spec, all) = (&models[index], Vec::from_iter(0..models.len()));
    let changed = |change: &dyn Fn(&mut CharacterSpec)| {
        let mut spec = spec.clone();
        change(&mut spec);
        Ask::Edit(SetEdit::Character(Some(index), spec))
    };
    let which = t!("director-picked", number = index + 1, count = models.len());
    let mut tools = vec![stepper(t!("director-character"), which, |step| {
        Ask::Desk(DeskChange::Hold(Some(Held::Character(stepped(
            &all, &index, step,
        )))))
    })];
    let Some(character) = assets.character(index) else {
        return tools;
    };
    let names = character.clip_names();
    let clips = Vec::from_iter([None].into_iter().chain((0..names.len()).map(Some)));
    // A clip whose name does not tell it from the others is picked by its number.
    let name = |clip: Option<usize>| match clip {
        None => String::new(),
        Some(clip) if names[clip].is_empty() || names[..clip].contains(&names[clip]) => {
            (clip + 1).to_string()
        }
        Some(clip) => names[clip].clone(),
    };
    tools.extend(Activity::ALL.map(|own| {
        let clip = character.clip(own);
        let value = clip.map_or_else(|| t!("director-no-clip"), |_| name(clip));
        stepper(activity(own), value, |step| {
            changed(&|spec| spec.clips[own as usize] = Some(name(stepped(&clips, &clip, step))))
        })
    }));
    let tenths = (10.0 * f64::from(character.height())).round();
    tools.extend([
        stepper(
            t!("height"),
            t!("unit-metres", value = format::number(tenths / 10.0)),
            |step| changed(&|spec| spec.height = Some((tenths + step as f64) / 10.0)),
        ),
        stepper(t!("director-turn"), degrees(spec.turn), |step| {
            changed(&|spec| spec.turn = turned(spec.turn, 6 * step))
        }),
    ]);
    tools
}
