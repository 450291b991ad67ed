//! What a replay file holds. `docs/formats.md` lists it in order.

use super::sections::{DAMAGED, MAX_BYTES, Reader, Writer};
use super::{Replay, reel};
use crate::{
    CarFile, Entry, Files, Memory, Mode, SetFile, built_in_pieces, load_track, track_names,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use switchback_sim::{Race, Tape};
use switchback_track::{Code, PieceSet};

/// The most bytes of the header, and of a track's code or a car's text.
const MAX_TEXT: usize = 4 << 20;
/// A mode is stored as its place here.
const MODES: [Mode; 4] = [Mode::Circuit, Mode::TimeTrial, Mode::Sprint, Mode::Survival];

#[derive(Serialize, Deserialize)]
struct Header {
    title: String,
    versions: [u32; 2],
    mode: u8,
    seed: u64,
    laps: u32,
    length: f64,
    ticks: u32,
    hash: u64,
    /// How many kinds of car there are.
    kinds: u32,
    /// Each car's kind, lap times and finish.
    cars: Vec<(u32, Vec<f64>, Option<f64>)>,
    /// The name of a set that is not built in, and those of its files.
    set: Option<(String, Vec<String>)>,
    /// The names of the set's pieces, and the road as places among them, each reversed or not.
    names: Vec<String>,
    road: Vec<(u32, bool)>,
}

fn header(reader: &mut Reader) -> Result<Header, String> {
    let header: Header = postcard::from_bytes(&reader.next(MAX_TEXT)?).map_err(|_| DAMAGED)?;
    check_size(header.ticks as usize, header.cars.len())?;
    let mut times = header
        .cars
        .iter()
        .flat_map(|(_, laps, finish)| laps.iter().chain(finish));
    let is_sound = (1..=Race::MAX_CARS).contains(&header.cars.len())
        && header.kinds as usize <= header.cars.len()
        && header
            .cars
            .iter()
            .all(|car| car.1.len() <= header.laps as usize)
        && times.all(|time| (0.0..1e6).contains(time))
        && header.names.len() <= PieceSet::MAX_PIECES
        && header.road.len() <= 100_000;
    is_sound.then_some(header).ok_or(DAMAGED.into())
}

fn check_size(ticks: usize, cars: usize) -> Result<(), String> {
    match ticks.saturating_mul(cars) <= Replay::MAX_CAR_TICKS {
        true => Ok(()),
        false => Err(format!(
            "a replay holds at most {} ticks, counted over all its cars",
            Replay::MAX_CAR_TICKS
        )),
    }
}

fn plain(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(500).collect()
}

pub(super) fn title(bytes: &[u8]) -> Result<String, String> {
    Ok(plain(&header(&mut Reader::new(bytes)?)?.title))
}

fn names(entry: &Entry) -> Vec<String> {
    let set = (!entry.mode.has_track()).then(|| {
        entry
            .pieces
            .as_ref()
            .map_or_else(built_in_pieces, |file| file.set().clone())
    });
    set.iter()
        .flat_map(|set| set.pieces())
        .map(|piece| piece.name().to_owned())
        .collect()
}

impl Replay {
    /// What its file holds, or why it is too large for one.
    #[doc(hidden)]
    pub fn to_bytes(&self, files: &dyn Files) -> Result<Vec<u8>, String> {
        let (entry, tape) = (&self.entry, &self.tape);
        check_size(tape.ticks(), tape.cars.len())?;
        let mut kinds: Vec<CarFile> = Vec::new();
        let mut cars = Vec::new();
        for (id, reel) in tape.cars.iter().enumerate() {
            let car = entry.car(id);
            let kind = kinds.iter().take_while(|&known| *known != car).count();
            kinds.extend(Some(car).filter(|_| kind == kinds.len()));
            cars.push((kind as u32, reel.laps.clone(), reel.finish));
        }
        let set = entry.pieces.as_ref().filter(|_| !entry.mode.has_track());
        let header = Header {
            title: self.title(),
            versions: self.versions,
            mode: MODES.iter().take_while(|&&mode| mode != entry.mode).count() as u8,
            seed: entry.seed,
            laps: entry.laps,
            length: entry.length,
            ticks: tape.ticks() as u32,
            hash: tape.hash,
            kinds: kinds.len() as u32,
            cars,
            set: set.map(|set| {
                (
                    set.name().to_owned(),
                    set.sources().keys().cloned().collect(),
                )
            }),
            names: names(entry),
            road: tape
                .pieces
                .iter()
                .map(|&(index, reversed)| (index as u32, reversed))
                .collect(),
        };

        let mut sections = vec![postcard::to_allocvec(&header).map_err(|error| error.to_string())?];
        if entry.mode.has_track() {
            sections.push(Code::Track(entry.track.clone()).to_string().into());
        }
        sections.extend(set.iter().flat_map(|set| set.sources().values().cloned()));
        for car in &kinds {
            sections.extend([car.text().into(), car.packed_model(files)]);
        }
        let (held, poses) = (
            sections.iter().map(Vec::len).sum::<usize>(),
            8 * tape.ticks() * tape.cars.len(),
        );
        if held + poses > MAX_BYTES || kinds.iter().any(|car| car.text().len() > MAX_TEXT) {
            return Err(format!(
                "with its cars and pieces, a replay holds at most {} MB",
                MAX_BYTES >> 20
            ));
        }
        let mut writer = Writer::default();
        sections.iter().for_each(|section| writer.add(section));
        for reel in &tape.cars {
            reel::write(&mut writer, reel).map_err(|error| error.to_string())?;
        }
        Ok(writer.finish())
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let reader = &mut Reader::new(bytes)?;
        let header = header(reader)?;
        let entry = entry(reader, &header).map_err(|error| error.to_string())?;
        let mut tape = Tape::default();
        for (_, laps, finish) in header.cars {
            let mut reel = reel::read(reader, header.ticks as usize)?;
            (reel.laps, reel.finish) = (laps, finish);
            tape.cars.push(reel);
        }
        // Pieces go by name, since the built-in set may have grown.
        let known = names(&entry);
        let indices: Vec<_> = header
            .names
            .iter()
            .map(|name| known.iter().position(|known| known == name))
            .collect();
        let piece =
            |&(index, reversed): &(u32, bool)| Some(((*indices.get(index as usize)?)?, reversed));
        let pieces = header.road.iter().map(piece).collect::<Option<_>>();
        tape.pieces = pieces.ok_or(
            "the road has a piece that this Switchback lacks; open it with a newer Switchback",
        )?;
        tape.hash = header.hash;
        Ok(Self {
            entry,
            tape: Arc::new(tape),
            versions: header.versions,
        })
    }
}

fn entry(reader: &mut Reader, header: &Header) -> Result<Entry, Box<dyn std::error::Error>> {
    let mode = *MODES.get(usize::from(header.mode)).ok_or(DAMAGED)?;
    let track = match mode.has_track() {
        true => match String::from_utf8_lossy(&reader.next(MAX_TEXT)?).parse()? {
            Code::Track(track) => track,
            _ => return Err(DAMAGED.into()),
        },
        false => load_track(&Memory::default(), track_names()[0])?,
    };
    let mut entry = Entry::new(track);
    (entry.mode, entry.seed, entry.laps) = (mode, header.seed, header.laps);
    (entry.length, entry.cars) = (header.length, header.cars.len());
    if let Some((name, paths)) = &header.set {
        let sources = paths
            .iter()
            .map(|path| Ok((path.clone(), reader.next(MAX_BYTES)?)));
        entry.pieces = Some(SetFile::from_sources(
            &plain(name),
            sources.collect::<Result<_, String>>()?,
        )?);
    }
    let mut kinds = Vec::new();
    for _ in 0..header.kinds {
        kinds.push(
            CarFile::parse(&reader.next(MAX_TEXT)?, None)?
                .with_packed_model(reader.next(MAX_BYTES)?),
        );
    }
    let garage = header
        .cars
        .iter()
        .map(|car| kinds.get(car.0 as usize).cloned());
    entry.garage = garage.collect::<Option<_>>().ok_or(DAMAGED)?;
    if entry.field() != entry.cars {
        return Err(DAMAGED.into());
    }
    Ok(entry)
}
