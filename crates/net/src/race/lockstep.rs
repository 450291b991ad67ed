//! A race that is stepped by the input log.

use super::Input;
use std::collections::BTreeMap;
use switchback_content::{Entry, Skill};
use switchback_sim::{Controls, Heat, Manual, Race, RaceError};

/// The level of the rival who stands in for someone. It is no help to be away.
const STAND_IN: &str = "medium";

/// Inputs by their tick and their car.
pub(crate) type Timeline = BTreeMap<(u32, u8), Input>;

#[derive(Clone)]
pub(crate) struct Lockstep {
    pub heat: Heat,
    /// How many ticks have been run.
    pub tick: u32,
    /// By car, the input that stands. A rival's is always [`Input::Computer`].
    pub inputs: Vec<Input>,
    pressed: Vec<Controls>,
    stand_in: Skill,
}

impl Lockstep {
    /// A race on its grid, with people in the last cars.
    pub fn new(entry: &Entry, people: usize) -> Result<Self, RaceError> {
        let (mut heat, cars) = (entry.heat()?, entry.field());
        let mut inputs = vec![Input::Computer; cars];
        for (input, driver) in inputs.iter_mut().zip(heat.drivers_mut()).rev().take(people) {
            (*input, *driver) = (Input::default(), Box::new(Manual));
        }
        let stand_in = STAND_IN.parse().expect("it is a built-in level");
        Ok(Self {
            heat,
            tick: 0,
            inputs,
            pressed: vec![Controls::default(); cars],
            stand_in,
        })
    }

    pub fn race(&self) -> &Race {
        self.heat.race()
    }

    /// Runs one tick, with the changes that some timelines have for it. A later timeline overrules an earlier one.
    pub fn step(&mut self, timelines: &[&Timeline]) {
        for timeline in timelines {
            for (&(_, car), &input) in timeline.range((self.tick, 0)..=(self.tick, u8::MAX)) {
                self.apply(car.into(), input);
            }
        }
        for (pressed, input) in self.pressed.iter_mut().zip(&self.inputs) {
            *pressed = match *input {
                Input::Person(controls) => controls,
                Input::Computer => Controls::default(),
            };
        }
        self.heat.step(&self.pressed);
        self.tick += 1;
    }

    /// Runs one tick for good, and takes its changes out of the timeline.
    pub fn confirm(&mut self, timeline: &mut Timeline) {
        self.step(&[timeline]);
        while let Some(first) = timeline
            .first_entry()
            .filter(|first| first.key().0 < self.tick)
        {
            first.remove();
        }
    }

    fn apply(&mut self, car: usize, input: Input) {
        let Some(standing) = self.inputs.get_mut(car) else {
            return;
        };
        match (std::mem::replace(standing, input), input) {
            (Input::Person(_), Input::Computer) => {
                self.heat.drivers_mut()[car] = self.stand_in.driver(car as u64, None)
            }
            (Input::Computer, Input::Person(_)) => self.heat.drivers_mut()[car] = Box::new(Manual),
            _ => {}
        }
    }
}
