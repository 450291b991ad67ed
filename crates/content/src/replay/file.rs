//! What a replay file holds. `docs/formats.md` lists it in order.

use super::header::{self, CarRow, Head, Header, MAX_TEXT, Player, check_size, printable};
use super::sections::{DAMAGED, MAX_BYTES, Reader, Writer};
use super::{Replay, recording, stock};
use crate::{CarFile, Entry, Files, Memory, SetFile, load_track, track_names};
use std::sync::Arc;
use switchback_sim::{Controls, Tape};
use switchback_track::Code;

/// The names of the pieces in a race's set, or none if it is on a track.
fn names(entry: &Entry) -> Vec<String> {
    let set = (!entry.mode.has_track()).then(|| entry.piece_set());
    set.iter()
        .flat_map(|set| set.pieces())
        .map(|piece| piece.name().to_owned())
        .collect()
}

impl Replay {
    /// What its file holds, or why it is too large for one. A car whose model cannot be read is
    /// stored without it, so that the result is not lost: [`Replay::model_faults`] names those.
    pub fn to_bytes(&self, files: &dyn Files) -> Result<Vec<u8>, String> {
        let (entry, tape) = (&self.entry, &self.tape);
        check_size(tape.ticks(), tape.cars.len())?;
        let mut kinds: Vec<CarFile> = Vec::new();
        let mut cars = Vec::new();
        for (id, recording) in tape.cars.iter().enumerate() {
            let car = entry.car(id);
            let kind = kinds.iter().take_while(|&known| *known != car).count();
            if kind == kinds.len() {
                kinds.push(car);
            }
            cars.push(CarRow {
                kind: kind as u32,
                laps: recording.laps.clone(),
                finish: recording.finish,
            });
        }
        let set = entry.pieces.as_ref().filter(|_| !entry.mode.has_track());
        let summary = self.summary();
        let header = Header {
            title: summary.to_string(),
            versions: self.versions,
            mode: entry.mode,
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

        let player = Player {
            slot: summary.player as u32,
            car: summary.car,
            had_stock_car: self.had_stock_car,
            track: summary.track,
            distance: self.distance,
        };

        let header = postcard::to_allocvec(&(
            header,
            player,
            &self.labels,
            &self.labels.liveries,
            &entry.house_rules,
            self.labels.is_slowed,
        ));
        let mut sections = vec![header.map_err(|error| error.to_string())?];
        if entry.mode.has_track() {
            sections.push(Code::Track(entry.track.clone()).to_string().into());
        }
        sections.extend(set.iter().flat_map(|set| set.sources().values().cloned()));
        for car in &kinds {
            let model = car.packed_model(files).ok().flatten().unwrap_or_default();
            sections.extend([car.text().into(), model]);
        }
        let (held, poses) = (
            sections.iter().map(Vec::len).sum::<usize>(),
            (Controls::BYTES + 2) * tape.ticks() * tape.cars.len(),
        );
        if held + poses > MAX_BYTES || kinds.iter().any(|car| car.text().len() > MAX_TEXT) {
            return Err(format!(
                "with its cars and pieces, a replay holds at most {} MB",
                MAX_BYTES >> 20
            ));
        }
        let mut writer = Writer::default();
        for section in &sections {
            writer.add(section);
        }
        for recording in &tape.cars {
            recording::write(&mut writer, recording).map_err(|error| error.to_string())?;
        }
        Ok(writer.finish())
    }

    /// The replay that a file holds, or why it holds none.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let reader = &mut Reader::new(bytes)?;
        let Head {
            header,
            player,
            labels,
            house_rules,
        } = header::read(reader)?;
        let mut entry = entry(reader, &header).map_err(|error| error.to_string())?;
        entry.house_rules = house_rules;
        // In format 1 the player is always the last car, which is an entry's default.
        let last = entry.player();
        let slot = player.as_ref().map(|player| player.slot as usize);
        entry.player_slot = slot.filter(|&slot| slot != last);
        let stored_title =
            (player.is_none() && !header.mode.is_timed()).then(|| header::printable(&header.title));
        let had_stock_car = match player {
            Some(player) => player.had_stock_car,
            None => stock::was_stock_in_format_1(&entry.car(last)),
        };
        let mut tape = Tape::default();
        for car in header.cars {
            let mut recording = recording::read(reader, header.ticks as usize)?;
            (recording.laps, recording.finish) = (car.laps, car.finish);
            tape.cars.push(recording);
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
            distance: super::distance(&entry, &tape),
            stored_title,
            labels,
            entry,
            tape: Arc::new(tape),
            versions: header.versions,
            had_stock_car,
        })
    }
}

fn entry(reader: &mut Reader, header: &Header) -> Result<Entry, Box<dyn std::error::Error>> {
    let mode = header.mode;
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
    entry.revision = header
        .versions
        .generator
        .clamp(1, switchback_track::Generator::VERSION);
    if let Some((name, paths)) = &header.set {
        let sources = paths
            .iter()
            .map(|path| Ok((path.clone(), reader.next(MAX_BYTES)?)));
        entry.pieces = Some(SetFile::from_sources(
            &printable(name),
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
        .map(|car| kinds.get(car.kind as usize).cloned());
    entry.garage = garage.collect::<Option<_>>().ok_or(DAMAGED)?;
    if entry.field() != entry.cars {
        return Err(DAMAGED.into());
    }
    Ok(entry)
}
