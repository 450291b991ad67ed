//! The program of the guide in `docs/kit.md`.

use bevy::prelude::*;
use bevy_switchback::prelude::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, SwitchbackPlugin))
        .add_systems(Startup, (spawn_road, spawn_player, spawn_rivals).chain())
        .add_systems(Update, report)
        .run();
}

fn spawn_road(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    let points = [
        (0.0, 0.0),
        (140.0, 0.0),
        (170.0, -70.0),
        (70.0, -60.0),
        (-20.0, -110.0),
    ];
    let layout = Layout::closed(points.map(|(x, z)| Point::new(x, 0.0, z).with_width(14.0)));
    let road = Road(assets.add(Track::new(layout)?.into()));
    commands.spawn((road, RoadStyle::Island, Sky, Race::laps(2)));
    Ok(())
}

fn spawn_player(
    mut commands: Commands,
    assets: Res<AssetServer>,
    race: Single<Entity, With<Race>>,
) -> Result {
    let spec = CarSpec::default().changed(|car| {
        car.body.top_speed = 55.0;
        car.drift.angle = [20.0, 45.0];
    })?;
    let car = commands
        .spawn((Car(assets.add(spec.into())), Player, InRace(*race)))
        .id();
    commands.spawn(ChaseCamera::new(car));
    Ok(())
}

fn spawn_rivals(
    mut commands: Commands,
    assets: Res<AssetServer>,
    race: Single<Entity, With<Race>>,
) {
    for (car, level) in [("pepper", "hard"), ("bruiser", "medium"), ("flea", "easy")] {
        let driver = Driver::Rival(assets.built_in_rival(level));
        commands.spawn((Car(assets.built_in_car(car)), driver, InRace(*race)));
    }
}

fn report(mut events: MessageReader<RaceEvent>) {
    for event in events.read() {
        match event {
            RaceEvent::Car {
                car,
                kind: EventKind::DriftTier(tier),
                ..
            } => info!("{car} drifts to tier {tier}"),
            RaceEvent::Finished { car, seconds, .. } => info!("{car} finished in {seconds:.2} s"),
            _ => {}
        }
    }
}
