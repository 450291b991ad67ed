//! A car's body, wheels and paint.

use super::mesh::{Drawable, Uploader};
use crate::road::spawn_parts;
use crate::{Blend, Car, CarAsset, CarStatus, Driver, Entrants, InRace, RivalAsset, ToBevy};
use bevy::prelude::*;
use std::sync::{Arc, Weak};
use switchback_cinema::Fitting;
use switchback_content::CarModel;
use switchback_model::Part;
use switchback_sim::RivalSpec;

/// The colour of a car's material named `paint`. Without it a racing car has its rival's colour, or one for its place
/// on the grid, and any other has its model's own.
#[derive(Component, Clone, Copy)]
pub struct Paint(pub Color);

/// Stops the plugin drawing a car. Give it children of your own instead, with a [`CarWheel`](crate::CarWheel) on each wheel.
#[derive(Component, Clone, Copy)]
pub struct OwnModel;

/// On a car that is drawn: what with, and the children that show it.
#[derive(Component)]
pub(super) struct Shown {
    model: Arc<CarModel>,
    paint: Option<Color>,
    children: Vec<Entity>,
}

/// How a group of a car's parts moves.
#[derive(Component, Clone)]
pub(super) enum Mount {
    Body,
    /// One of the four wheels, with its camber.
    Wheel(usize, f32),
    Fitting(Fitting),
}

/// A model's groups of parts on the GPU, each part with whether it is paint.
type Groups = Vec<(Mount, Vec<(Drawable, bool)>)>;

/// One part for each material, since a model may have many that share one.
fn merged(parts: &[Part]) -> Vec<Part> {
    let mut merged: Vec<Part> = Vec::new();
    for part in parts {
        match merged
            .iter_mut()
            .find(|known| known.material == part.material)
        {
            Some(known) => known.mesh.add(&part.mesh),
            None => merged.push(part.clone()),
        }
    }
    merged
}

fn upload(uploader: &mut Uploader, model: &CarModel) -> Groups {
    let wheels = (0..4).map(|index| {
        (
            Mount::Wheel(index, model.cambers[index]),
            &model.wheels[index],
        )
    });
    let fittings = model
        .fittings
        .iter()
        .map(|own| (Mount::Fitting(own.clone()), &own.parts));
    let mut group = |parts: &[Part]| {
        let drawable = |part: &Part| Some((uploader.part(part)?, part.material.name == "paint"));
        merged(parts).iter().filter_map(drawable).collect()
    };
    let groups = [(Mount::Body, &model.body)]
        .into_iter()
        .chain(wheels)
        .chain(fittings);
    groups.map(|(mount, parts)| (mount, group(parts))).collect()
}

pub(super) fn build(
    mut commands: Commands,
    mut uploader: Uploader,
    mut uploaded: Local<Vec<(Weak<CarModel>, Groups)>>,
    (assets, rivals): (Res<Assets<CarAsset>>, Res<Assets<RivalAsset>>),
    cars: Query<
        (
            Entity,
            &Car,
            &Driver,
            Option<&Paint>,
            Option<&InRace>,
            Option<&Shown>,
        ),
        Without<OwnModel>,
    >,
    fields: Query<&Entrants>,
) {
    uploaded.retain(|known| known.0.strong_count() > 0);
    for (entity, car, driver, paint, race, shown) in &cars {
        let Some(CarAsset { model, .. }) = assets.get(&car.0) else {
            continue;
        };
        let of_rival = || driver.skill(&rivals)?.spec()?.colour();
        let of_slot = || {
            let slot = fields
                .get(race?.0)
                .ok()?
                .iter()
                .position(|own| own == entity)?;
            Some(RivalSpec::COLOURS[slot % RivalSpec::COLOURS.len()].1)
        };
        let usual = || {
            of_rival()
                .or_else(of_slot)
                .map(|rgb| switchback_model::Color::hex(rgb).to_bevy())
        };
        let paint = paint.map(|paint| paint.0).or_else(usual);
        if let Some(shown) = shown {
            if Arc::ptr_eq(&shown.model, model) && shown.paint == paint {
                continue;
            }
            for &child in &shown.children {
                commands.entity(child).try_despawn();
            }
        }

        let index = uploaded
            .iter()
            .position(|known| known.0.as_ptr() == Arc::as_ptr(model));
        let index = index.unwrap_or_else(|| {
            uploaded.push((Arc::downgrade(model), upload(&mut uploader, model)));
            uploaded.len() - 1
        });
        let mut children = Vec::new();
        for (mount, parts) in &uploaded[index].1 {
            let mut group = spawn_parts(&mut commands, entity, Transform::IDENTITY);
            children.push(group.insert(mount.clone()).id());
            for ((mesh, material), is_paint) in parts {
                let own = uploader
                    .materials
                    .get(material)
                    .filter(|_| *is_paint)
                    .cloned();
                let painted = own.zip(paint).map(|(own, base_color)| {
                    MeshMaterial3d(
                        uploader
                            .materials
                            .add(StandardMaterial { base_color, ..own }),
                    )
                });
                group.with_child((mesh.clone(), painted.unwrap_or_else(|| material.clone())));
            }
        }
        commands.entity(entity).insert(Shown {
            model: model.clone(),
            paint,
            children,
        });
    }
}

pub(super) fn pose(
    blend: Res<Blend>,
    cars: Query<&CarStatus>,
    mut groups: Query<(&Mount, &ChildOf, &mut Transform)>,
) {
    for (mount, car, mut transform) in &mut groups {
        let Ok(status) = cars.get(car.parent()) else {
            continue;
        };
        let wheels = status.stance(blend.0).wheels;
        *transform = match mount {
            Mount::Body => continue,
            Mount::Wheel(index, camber) => wheels[*index].transform(*camber).to_bevy(),
            Mount::Fitting(fitting) => fitting.pose(&wheels).transform(fitting.camber).to_bevy(),
        };
    }
}

/// Takes a car's meshes away when it stops being a car, or gets a model of the user's own.
pub(super) fn clear<E: EntityEvent, C: Component>(
    event: On<E, C>,
    mut commands: Commands,
    cars: Query<&Shown>,
) {
    if let Ok(shown) = cars.get(event.event_target()) {
        for &child in &shown.children {
            commands.entity(child).try_despawn();
        }
        commands.entity(event.event_target()).try_remove::<Shown>();
    }
}
