//! Rivals, laps and rescue in your engine, which brings the rays and the rigid bodies. Here it is a level
//! floor, on which nothing collides. This needs none of the crate's features.

use std::sync::Arc;
use switchback_sim::glam::Vec3;
use switchback_sim::{CarSpec, Driver, Ground, Heat, Hit, Race, Rival, RivalSpec, World};
use switchback_track::{Layout, Point, Surface, Track};

struct Floor;

impl Ground for Floor {
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let distance = -origin.y / direction.y;
        (0.0..=reach)
            .contains(&distance)
            .then(|| Hit::new(distance, Vec3::Y, Surface::Tarmac))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let corners = [(0.0, 0.0), (150.0, 0.0), (150.0, 90.0), (0.0, 90.0)];
    let track = Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z))))?;
    let spec = Arc::new(CarSpec::default().changed(|car| car.body.mass = 900.0)?);
    let race = Race::new_in(
        World::HostGround,
        track.road().clone(),
        vec![spec.clone(); 2],
        2,
    )?;

    let cautious = RivalSpec::default().with("cornering", 0.5)?;
    let drivers = [RivalSpec::default(), cautious]
        .map(|style| Box::new(Rival::new(style, 1)) as Box<dyn Driver>);
    let mut heat = Heat::new(race, drivers.into());
    while !heat.race().is_over() {
        // Set each of your rigid bodies as the race asks, step your world, and hand the bodies back.
        let asked = heat.begin_tick(&[], &Floor);
        let bodies = Vec::from_iter(asked.map(|car| car.body.moved(spec.mass())));
        heat.end_tick(bodies);
    }
    for car in heat.race().cars() {
        println!("car {}: {:.2?}", car.id(), car.lap_times());
        assert!(car.finish_time().is_some() && car.rescues() == 0);
    }
    assert_eq!(heat.race().standings(), [0, 1]);
    Ok(())
}
