//! A whole race in thirty lines. The arrows drive, and Shift drifts.

use bevy::prelude::*;
use bevy_switchback::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, SwitchbackPlugin))
        .add_systems(Startup, spawn_race)
        .add_systems(Update, report)
        .run();
}

fn spawn_race(mut commands: Commands, assets: Res<AssetServer>) {
    let road = (Road(assets.built_in_track("meadow")), RoadStyle::Island);
    let race = commands.spawn((road, Race::laps(3), Sky)).id();
    let car = (Car(assets.built_in_car("comet")), InRace(race));
    let rival = Driver::Rival(assets.built_in_rival("medium"));
    commands.spawn_batch(vec![(car.clone(), rival); 7]);
    let player = commands.spawn((car, Player)).id();
    commands.spawn(ChaseCamera::new(player));
}

fn report(mut events: MessageReader<RaceEvent>) {
    for event in events.read() {
        if let RaceEvent::Finished { car, position, .. } = event {
            info!("{car} finished in place {position}");
        }
    }
}
