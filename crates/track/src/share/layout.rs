//! A layout as the bits of a share code. Version 2 has all that version 1 has, and then the rest.

use super::CodeError;
use crate::road::track::MAX_POINTS;
use crate::text::column::{self, GROUP};
use crate::text::part_keys::{read_path, write_path};
use crate::{
    Edge, HazardKind, HazardSpec, Hill, Layout, Point, Proof, Prop, PropKind, SideRoad, Surface,
    Theme, TimeOfDay, TrackErrorKind, Weather,
};
use bitstream_io::{BitRead, BitWrite};
use glam::{DVec2, DVec3};
use std::io;

/// The bytes of a text that are coded in six bits. Any other byte is coded as the one six-bit value
/// that is left, and then its own eight bits.
const LETTERS: &[u8; 63] = b" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

fn millimetres(metres: f64) -> i64 {
    (metres * 1000.0).round() as i64
}

fn tenths(value: f64) -> i64 {
    (value * 10.0).round() as i64
}

/// The variant at a place in its list. One past the end is from a newer version.
fn listed<T: Copy>(all: &[T], place: i64) -> Result<T, CodeError> {
    let found = usize::try_from(place).ok().and_then(|place| all.get(place));
    found.copied().ok_or(CodeError::Newer)
}

/// A point as version 1 has it: whole millimetres, tenths of a degree, and switches.
fn to_row(point: &Point) -> [i64; 9] {
    let [x, y, z] = point.position.to_array().map(millimetres);
    let (left, right) = (millimetres(point.left), millimetres(point.right));
    [
        x,
        y,
        z,
        left,
        right - left,
        tenths(point.bank),
        point.surface as i64,
        point.gap.into(),
        (point.edges[0] == Edge::Verge).into(),
    ]
}

fn from_row(
    [x, y, z, left, more, bank, surface, gap, unguarded]: [i64; 9],
) -> Result<Point, CodeError> {
    let metres = |millimetres: i64| millimetres as f64 / 1000.0;
    Ok(Point {
        left: metres(left),
        right: metres(left.wrapping_add(more)),
        bank: bank as f64 / 10.0,
        surface: listed(Surface::ALL, surface)?,
        gap: gap != 0,
        edges: [Edge::rail_if(unguarded == 0); 2],
        ..Point::new(metres(x), metres(y), metres(z))
    })
}

fn write_number(bits: &mut impl BitWrite, number: usize) -> io::Result<()> {
    bits.write_unsigned_vbr::<GROUP, u64>(number as u64)
}

fn read_number(bits: &mut impl BitRead) -> io::Result<usize> {
    bits.read_unsigned_vbr::<GROUP, u32>()
        .map(|number| number as usize)
}

fn write_letters(bits: &mut impl BitWrite, text: &str) -> io::Result<()> {
    for byte in text.bytes() {
        let letter = LETTERS.iter().take_while(|&&letter| letter != byte).count();
        bits.write::<6, u8>(letter as u8)?;
        if letter == LETTERS.len() {
            bits.write::<8, u8>(byte)?;
        }
    }
    Ok(())
}

fn read_letters(bits: &mut impl BitRead, count: usize) -> Result<String, CodeError> {
    let byte = |_| match LETTERS.get(usize::from(bits.read::<6, u8>()?)) {
        Some(&letter) => Ok(letter),
        None => bits.read::<8, u8>(),
    };
    String::from_utf8((0..count).map(byte).collect::<io::Result<_>>()?)
        .map_err(|_| CodeError::Damaged)
}

fn write_text(bits: &mut impl BitWrite, text: &str) -> io::Result<()> {
    write_number(bits, text.len())?;
    write_letters(bits, text)
}

fn read_text(bits: &mut impl BitRead) -> Result<String, CodeError> {
    let count = read_number(bits)?;
    read_letters(bits, count)
}

pub(super) fn write(bits: &mut impl BitWrite, layout: &Layout) -> io::Result<()> {
    bits.write_bit(layout.closed)?;
    for number in [
        layout.points.len(),
        layout.theme as usize,
        layout.name.len(),
    ] {
        write_number(bits, number)?;
    }
    write_letters(bits, &layout.name)?;
    column::write_columns(bits, &[[millimetres(layout.verge - Layout::DEFAULT_VERGE)]])?;
    column::write_columns(bits, &Vec::from_iter(layout.points.iter().map(to_row)))
}

pub(super) fn read(bits: &mut impl BitRead) -> Result<Layout, CodeError> {
    let closed = bits.read_bit()?;
    let (count, theme, name) = (read_number(bits)?, read_number(bits)?, read_number(bits)?);
    // A column of equal values takes no bits, so a tiny code can claim any number of points.
    if count > MAX_POINTS {
        return Err(CodeError::Track(TrackErrorKind::TooManyPoints.into()));
    }
    let name = read_letters(bits, name)?;
    let [verge] = column::read_columns(bits, 1)?[0];
    let points = column::read_columns(bits, count)?.into_iter().map(from_row);
    Ok(Layout {
        name,
        closed,
        verge: Layout::DEFAULT_VERGE + verge as f64 / 1000.0,
        theme: listed(Theme::ALL, theme as i64)?,
        ..Layout::closed(points.collect::<Result<Vec<_>, _>>()?)
    })
}

/// Writes what version 2 adds. A maker's own models are left out.
pub(super) fn write_rest(bits: &mut impl BitWrite, layout: &Layout) -> io::Result<()> {
    let seed = layout.seed.map_or(0, |seed| i64::from(seed) + 1);
    column::write_columns(bits, &[[layout.weather as i64, layout.time as i64, seed]])?;
    write_number(bits, layout.side_roads.len())?;
    for side in &layout.side_roads {
        column::write_table(bits, &Vec::from_iter(side.points.iter().map(to_row)))?;
    }
    let points = layout
        .points
        .iter()
        .chain(layout.side_roads.iter().flat_map(|side| &side.points));
    let stretch = |point: &Point| {
        [
            point.edges[0] as i64,
            point.edges[1] as i64,
            point.tunnel.into(),
            point.roll.into(),
        ]
    };
    column::write_columns(bits, &Vec::from_iter(points.map(stretch)))?;

    let hazard = |hazard: &HazardSpec| {
        let [x, y, z] = hazard.position.to_array().map(tenths);
        [
            hazard.kind as i64,
            x,
            y,
            z,
            tenths(hazard.period),
            tenths(hazard.phase),
        ]
    };
    column::write_table(bits, &Vec::from_iter(layout.hazards.iter().map(hazard)))?;
    let hill = |hill: &Hill| [hill.centre.x, hill.centre.y, hill.radius, hill.height].map(tenths);
    column::write_table(bits, &Vec::from_iter(layout.hills.iter().map(hill)))?;

    let props = || {
        layout
            .props
            .iter()
            .filter(|prop| prop.kind != PropKind::Model)
    };
    let prop = |prop: &Prop| {
        let [x, y, z] = prop.position.to_array().map(tenths);
        [
            prop.kind as i64,
            x,
            y,
            z,
            prop.turn as i64,
            tenths(10.0 * prop.scale),
        ]
    };
    column::write_table(bits, &Vec::from_iter(props().map(prop)))?;
    for sign in props().filter(|prop| prop.kind == PropKind::Sign) {
        write_text(bits, &sign.text)?;
    }

    write_text(bits, &layout.author)?;
    bits.write_bit(layout.proof.is_some())?;
    if let Some(proof) = &layout.proof {
        write_number(bits, millimetres(proof.seconds) as usize)?;
        write_text(bits, &proof.car)?;
        bits.write::<32, u32>(proof.road)?;
        write_path(bits, &proof.path)?;
    }
    Ok(())
}

/// Reads what version 2 adds.
pub(super) fn read_rest(bits: &mut impl BitRead, layout: &mut Layout) -> Result<(), CodeError> {
    let tenth = |tenths: i64| tenths as f64 / 10.0;
    let position = |at: [i64; 3]| DVec3::from_array(at.map(tenth));
    let [weather, time, seed] = column::read_columns(bits, 1)?[0];
    (layout.weather, layout.time) = (
        listed(Weather::ALL, weather)?,
        listed(TimeOfDay::ALL, time)?,
    );
    layout.seed = u32::try_from(seed.wrapping_sub(1)).ok();

    let (side_roads, mut count) = (read_number(bits)?, layout.points.len());
    if side_roads > Layout::MAX_SIDE_ROADS {
        return Err(CodeError::Damaged);
    }
    for _ in 0..side_roads {
        let points = column::read_table(bits, MAX_POINTS - count)?
            .into_iter()
            .map(from_row);
        count += points.len();
        layout
            .side_roads
            .push(SideRoad::new(points.collect::<Result<Vec<_>, _>>()?));
    }
    let side_points = layout
        .side_roads
        .iter_mut()
        .flat_map(|side| &mut side.points);
    let points = layout.points.iter_mut().chain(side_points);
    for (point, [left, right, tunnel, roll]) in points.zip(column::read_columns(bits, count)?) {
        point.edges = [listed(Edge::ALL, left)?, listed(Edge::ALL, right)?];
        (point.tunnel, point.roll) = (tunnel != 0, roll != 0);
    }

    for [kind, x, y, z, period, phase] in column::read_table(bits, Layout::MAX_HAZARDS)? {
        layout.hazards.push(HazardSpec {
            period: tenth(period),
            phase: tenth(phase),
            ..HazardSpec::new(listed(HazardKind::ALL, kind)?, position([x, y, z]))
        });
    }
    for row in column::read_table(bits, Layout::MAX_HILLS)? {
        let [x, z, radius, height] = row.map(tenth);
        layout
            .hills
            .push(Hill::new(DVec2::new(x, z), radius, height));
    }
    for [kind, x, y, z, turn, scale] in column::read_table(bits, Layout::MAX_PROPS)? {
        let kind = listed(PropKind::ALL, kind)?;
        // A code names no file, so opening one never reads any.
        if kind == PropKind::Model {
            return Err(CodeError::Damaged);
        }
        layout.props.push(Prop {
            position: position([x, y, z]),
            turn: turn as f64,
            scale: scale as f64 / 100.0,
            text: if kind == PropKind::Sign {
                read_text(bits)?
            } else {
                String::new()
            },
            ..Prop::new(kind, DVec2::ZERO)
        });
    }

    layout.author = read_text(bits)?;
    if bits.read_bit()? {
        let (seconds, car) = (read_number(bits)? as f64 / 1000.0, read_text(bits)?);
        layout.proof = Some(Proof::new(
            seconds,
            &car,
            bits.read::<32, u32>()?,
            read_path(bits)?,
        ));
    }
    Ok(())
}
