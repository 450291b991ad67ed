use crate::{Body, Controls, Driver, Ground, HostBody, Race};

/// A race with a driver in each car.
#[derive(Clone)]
pub struct Heat {
    race: Race,
    drivers: Vec<Box<dyn Driver>>,
    controls: Vec<Controls>,
}

impl Heat {
    /// Seats the drivers from pole position back. A car left without one stands still.
    pub fn new(race: Race, mut drivers: Vec<Box<dyn Driver>>) -> Self {
        drivers.truncate(race.cars().len());
        let controls = Vec::with_capacity(drivers.len());
        Self {
            race,
            drivers,
            controls,
        }
    }

    /// Runs one tick. `inputs` holds what people are pressing, by car; it may be short or empty.
    pub fn step(&mut self, inputs: &[Controls]) {
        self.ask_drivers(inputs);
        self.race.step(&self.controls);
    }

    /// Runs the first half of a tick in a host's physics: see [`Race::begin_tick`].
    pub fn begin_tick<'a>(
        &'a mut self,
        inputs: &[Controls],
        ground: &dyn Ground,
    ) -> impl Iterator<Item = HostBody> + use<'a> {
        self.ask_drivers(inputs);
        self.race.begin_tick(&self.controls, ground)
    }

    /// Runs the second half: see [`Race::end_tick`].
    pub fn end_tick(&mut self, bodies: impl IntoIterator<Item = Body>) {
        self.race.end_tick(bodies);
    }

    fn ask_drivers(&mut self, inputs: &[Controls]) {
        self.controls.clear();
        for (car, driver) in self.drivers.iter_mut().enumerate() {
            let input = inputs.get(car).copied().unwrap_or_default();
            self.controls.push(driver.drive(&self.race, car, input));
        }
    }

    /// A hash of the race and of what its drivers remember, which is the same on every platform.
    pub fn hash(&self) -> u64 {
        let drivers = Vec::from_iter(self.drivers.iter().map(|driver| driver.state_hash()));
        crate::digest::hash_of(&(self.race.hash(), drivers))
    }

    /// What the drivers asked of their cars in the last tick.
    pub fn controls(&self) -> &[Controls] {
        &self.controls
    }

    /// The race.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The race, to change it from outside the rules.
    pub fn race_mut(&mut self) -> &mut Race {
        &mut self.race
    }

    /// The drivers, by car.
    pub fn drivers(&self) -> &[Box<dyn Driver>] {
        &self.drivers
    }

    /// The drivers, to change who sits in a car.
    pub fn drivers_mut(&mut self) -> &mut [Box<dyn Driver>] {
        &mut self.drivers
    }
}
