//! The `record` messages of a FIT activity or course.

use crate::FileError;
use crate::import::map::{Map, Recorder};
use glam::DVec3;
use rustyfit::profile::mesgdef::Record;
use rustyfit::profile::typedef::MesgNum;
use rustyfit::{Decoder, DecoderEvent, StreamingIterator};

pub(in crate::import) fn read(bytes: &[u8]) -> Result<Map, FileError> {
    let mut recorder = Recorder::default();
    let mut decoder = Decoder::builder().expand_components(false).build();
    let mut stream = decoder.stream(bytes);
    let mut is_whole = false;
    while let Some(event) = stream.next() {
        match event {
            Ok(DecoderEvent::Message(message)) if message.num == MesgNum::RECORD => {
                let record = Record::from(message);
                let values = [
                    record.position_long_degrees(),
                    record.position_lat_degrees(),
                    record
                        .enhanced_altitude_scaled()
                        .or(record.altitude_scaled()),
                ];
                let fix = DVec3::from_array(values.map(|value| value.unwrap_or(f64::NAN)));
                recorder.add(fix).map_err(FileError::new)?;
            }
            Ok(event) => is_whole = matches!(event, DecoderEvent::Crc(_)),
            // Some devices pad a file after its checksum.
            Err(_) if is_whole => break,
            Err(error) => {
                return Err(FileError::new(format!(
                    "this is not a sound FIT file: {error}; export it again"
                )));
            }
        }
    }
    Ok(recorder.finish(""))
}
