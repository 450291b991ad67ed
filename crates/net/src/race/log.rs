//! The input log: every change to a person's controls and every handover of a car, in the order that the server took them.
//!
//! An entry is the car, a bit for each byte of its controls that has changed, the ticks since the entry before, and then
//! those bytes. The top bit in place of the others hands the car to a computer.

use crate::protocol::encode;
use serde::{Deserialize, Serialize};
use switchback_content::Terms;
use switchback_sim::Controls;

const HANDOVER: u8 = 0x80;

/// Who drives a person's car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// They do, with these controls.
    Person(Controls),
    /// A rival does, until they are back.
    Computer,
}

impl Default for Input {
    /// The one button, up.
    fn default() -> Self {
        Self::Person(Controls::button(false))
    }
}

/// An input that holds from a tick until the car's next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// How many ticks come before it, from the start of the countdown.
    pub tick: u32,
    /// The car's id.
    pub car: u8,
    /// The input.
    pub input: Input,
}

/// What the next entry is written against.
#[derive(Clone, Default)]
struct Previous {
    tick: u32,
    controls: [[u8; Controls::BYTES]; Terms::MAX_CARS],
}

#[derive(Clone, Default)]
pub(crate) struct LogWriter {
    pub bytes: Vec<u8>,
    previous: Previous,
}

impl LogWriter {
    pub fn push(&mut self, change: Change) {
        let before = &mut self.previous.controls[usize::from(change.car)];
        let (mut mask, mut changed) = (HANDOVER, Vec::new());
        if let Input::Person(controls) = change.input {
            mask = 0;
            for (index, byte) in controls.to_bytes().into_iter().enumerate() {
                if std::mem::replace(&mut before[index], byte) != byte {
                    mask |= 1 << index;
                    changed.push(byte);
                }
            }
        }
        let later = change.tick.wrapping_sub(self.previous.tick).cast_signed();
        self.previous.tick = change.tick;
        self.bytes.extend(encode(&(change.car, mask, later)));
        self.bytes.extend(changed);
    }
}

#[derive(Clone, Default)]
pub(crate) struct LogReader {
    read: usize,
    previous: Previous,
}

impl LogReader {
    /// The next entry of a log that only grows, if all of it is there.
    pub fn next(&mut self, log: &[u8]) -> Option<Change> {
        let ((car, mask, later), mut rest): ((u8, u8, i32), _) =
            postcard::take_from_bytes(log.get(self.read..)?).ok()?;
        let mut bytes = *self.previous.controls.get(usize::from(car))?;
        for (index, byte) in bytes.iter_mut().enumerate() {
            if mask >> index & 1 != 0 {
                *byte = *rest.split_off_first()?;
            }
        }
        self.read = log.len() - rest.len();
        self.previous.tick = self.previous.tick.wrapping_add_signed(later);
        self.previous.controls[usize::from(car)] = bytes;
        let input = if mask == HANDOVER {
            Input::Computer
        } else {
            Input::Person(Controls::from_bytes(bytes))
        };
        Some(Change {
            tick: self.previous.tick,
            car,
            input,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_that_comes_a_byte_at_a_time_gives_each_change_once() {
        let steering = Input::Person(Controls::new(1.0, 0.0, -0.4).with_lag(9));
        let changes = [
            (400, 7, steering),
            (380, 0, Input::default()),
            (90_000, 7, Input::Computer),
            (90_001, 7, steering),
        ]
        .map(|(tick, car, input)| Change { tick, car, input });
        let (mut writer, mut reader) = (LogWriter::default(), LogReader::default());
        changes.into_iter().for_each(|change| writer.push(change));
        let read =
            (0..=writer.bytes.len()).filter_map(|length| reader.next(&writer.bytes[..length]));
        assert_eq!(Vec::from_iter(read), changes);
    }
}
