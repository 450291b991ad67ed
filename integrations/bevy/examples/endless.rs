//! A road that builds itself in front of the leader, and falls away behind. Hold Up: the race steers.

use bevy::prelude::*;
use bevy_switchback::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, SwitchbackPlugin))
        .add_systems(Startup, spawn_race)
        .add_systems(Update, race_again)
        .run();
}

fn spawn_race(mut commands: Commands, assets: Res<AssetServer>) {
    let road = RoadStreamer::new(assets.built_in_pieces(), 1, Goal::Survival);
    let race = commands.spawn((road, Sky)).id();
    for (car, level) in [("pepper", "hard"), ("bruiser", "medium"), ("flea", "easy")] {
        let rival = Driver::Rival(assets.built_in_rival(level));
        commands.spawn((Car(assets.built_in_car(car)), rival, InRace(race)));
    }
    let car = (Car(assets.built_in_car("comet")), InRace(race));
    let player = commands.spawn((car, Player, Driver::OneButton)).id();
    commands.spawn(ChaseCamera::new(player));
}

/// Another seed is another road, and the race starts again on it.
fn race_again(
    mut events: MessageReader<RaceEvent>,
    mut road: Single<&mut RoadStreamer>,
    players: Query<&Player>,
) {
    let ends_it = |event: &RaceEvent| match *event {
        RaceEvent::Car {
            car,
            kind: EventKind::LifeLost(0),
            ..
        } => players.contains(car),
        RaceEvent::Over { .. } => true,
        _ => false,
    };
    if events.read().filter(|event| ends_it(event)).count() > 0 {
        road.seed += 1;
    }
}
