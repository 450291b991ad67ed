//! Our car as a body in your Avian world: on a glTF terrain, among crates. The arrows drive, and R sets it upright.
//!
//! `cargo run --example terrain --features avian -- FILE` takes a terrain of your own, from the `assets` folder.

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_switchback::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, PhysicsPlugins::default()))
        .add_plugins((SwitchbackPlugin, SwitchbackAvianPlugin))
        .add_systems(Startup, spawn_terrain)
        .add_systems(
            Update,
            spawn_car_and_crates.run_if(not(any_with_component::<Car>)),
        )
        .run();
}

fn spawn_terrain(mut commands: Commands, assets: Res<AssetServer>) {
    let file = std::env::args().nth(1).unwrap_or("hills.glb".into());
    commands.spawn((
        WorldAssetRoot(assets.load(GltfAssetLabel::Scene(0).from_asset(file))),
        RigidBody::Static,
        ColliderConstructorHierarchy::new(ColliderConstructor::TrimeshFromMeshWithConfig(
            TrimeshFlags::FIX_INTERNAL_EDGES,
        )),
        GroundSurface(Surface::Dirt),
    ));
    commands.spawn(Sky);
}

/// Waits until the terrain has colliders, so that nothing falls through it.
fn spawn_car_and_crates(
    mut commands: Commands,
    space: SpatialQuery,
    assets: Res<AssetServer>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let ground = |x: f32, z: f32| {
        let sky = Vec3::new(x, 1000.0, z);
        let hit = space.cast_ray(sky, Dir3::NEG_Y, 2000.0, true, &default())?;
        Some(sky - Vec3::Y * hit.distance)
    };
    let Some(start) = ground(0.0, 0.0) else {
        return;
    };
    let place = Transform::from_translation(start + Vec3::Y * 0.3);
    let car = (Car(assets.built_in_car("bruiser")), place);
    let car = commands.spawn((car, Player, ForceGizmos::default())).id();
    commands.spawn(ChaseCamera::new(car));

    let look = (
        Mesh3d(meshes.add(Cuboid::from_length(1.0))),
        MeshMaterial3d(materials.add(Color::srgb(0.8, 0.55, 0.28))),
    );
    let body = (
        RigidBody::Dynamic,
        Collider::cuboid(1.0, 1.0, 1.0),
        Mass(15.0),
    );
    for row in 0..5_u8 {
        for column in 0..7 - row {
            let x = 1.1 * (f32::from(column) + f32::from(row) / 2.0 - 3.0);
            let Some(foot) = ground(x, 30.0) else {
                continue;
            };
            let place = Transform::from_translation(foot + Vec3::Y * (0.5 + f32::from(row)));
            commands.spawn((look.clone(), body.clone(), place));
        }
    }
}
