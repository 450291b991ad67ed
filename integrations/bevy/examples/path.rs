//! Traffic on a path, with no physics. Change `assets/ring.toml` while it runs, and the road follows.

use bevy::prelude::*;
use bevy_switchback::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, SwitchbackPlugin))
        .add_systems(Startup, spawn_traffic)
        .run();
}

fn spawn_traffic(mut commands: Commands, assets: Res<AssetServer>) {
    let road = commands.spawn((Road(assets.load("ring.toml")), Sky)).id();
    for (index, name) in ["comet", "flea", "mammoth", "pepper"]
        .into_iter()
        .enumerate()
    {
        let mut follower = PathFollower::steady(road, 16.0);
        follower.time = 0.9 * index as f64;
        let car = commands
            .spawn((Car(assets.built_in_car(name)), follower))
            .id();
        if index == 0 {
            commands.spawn(ChaseCamera::new(car));
        }
    }
}
