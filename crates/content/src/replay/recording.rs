//! One car's controls and poses, as sections. Each value has a section of its own, and holds changes
//! rather than values, since those are small and repeat.

use super::sections::{DAMAGED, Reader, Writer};
use switchback_sim::{CarRecording, Controls, RecordedPose, Tape};

/// How many times each number of a pose is differenced.
const ORDERS: [usize; 9] = [2, 2, 2, 1, 2, 1, 2, 2, 1];

pub(super) fn write(writer: &mut Writer, recording: &CarRecording) -> postcard::Result<()> {
    for column in 0..Controls::BYTES {
        let values = recording
            .controls
            .iter()
            .map(|controls| controls.to_bytes()[column]);
        let changes = values.scan(0, |last, value| {
            Some(value.wrapping_sub(std::mem::replace(last, value)))
        });
        writer.add(&changes.collect::<Vec<u8>>());
    }
    for (column, order) in ORDERS.into_iter().enumerate() {
        let mut values: Vec<i32> = recording.poses.iter().map(|pose| pose.0[column]).collect();
        for index in (0..order).flat_map(|_| (1..recording.poses.len()).rev()) {
            values[index] = values[index].wrapping_sub(values[index - 1]);
        }
        writer.add(&postcard::to_allocvec(&values)?);
    }
    Ok(())
}

pub(super) fn read(reader: &mut Reader, ticks: usize) -> Result<CarRecording, String> {
    let mut rows = vec![[0; Controls::BYTES]; ticks];
    // Before format 3 the columns end with the switches.
    let columns = if reader.version() < 3 {
        5
    } else {
        Controls::BYTES
    };
    for column in 0..columns {
        let changes = Some(reader.next(ticks)?)
            .filter(|changes| changes.len() == ticks)
            .ok_or(DAMAGED)?;
        let mut value = 0_u8;
        for (row, change) in rows.iter_mut().zip(changes) {
            value = value.wrapping_add(change);
            row[column] = value;
        }
    }
    let mut recording = CarRecording::default();
    recording.controls = rows.into_iter().map(Controls::from_bytes).collect();

    let count = ticks / Tape::POSE_TICKS + 1;
    recording.poses = vec![RecordedPose::default(); count];
    for (column, order) in ORDERS.into_iter().enumerate() {
        let values = postcard::from_bytes::<Vec<i32>>(&reader.next(5 * (count + 1))?).ok();
        let mut values = values
            .filter(|values| values.len() == count)
            .ok_or(DAMAGED)?;
        for index in (0..order).flat_map(|_| 1..count) {
            values[index] = values[index].wrapping_add(values[index - 1]);
        }
        for (pose, value) in recording.poses.iter_mut().zip(values) {
            pose.0[column] = value;
        }
    }
    Ok(recording)
}
