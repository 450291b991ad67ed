//! The lines and polygons of a GeoJSON file.
//!
//! Only what gives a line is looked at, so a `bbox`, a point or an `id` that breaks the standard
//! stops nothing.

use super::crs::Grid;
use crate::import::map::{Feature, Map, Source};
use crate::import::project;
use crate::{FileError, ImportChoice, ImportOptions, Reading};
use glam::DVec3;
use serde_json::Value;

struct Reader<'a> {
    options: &'a ImportOptions,
    grid: Grid,
    is_swapped: bool,
    features: Vec<Feature>,
}

pub(super) fn read(file: &Value, options: &ImportOptions) -> Result<Map, FileError> {
    let order = options.columns.as_ref();
    let order = order.map(|order| order.to_lowercase().replace(' ', ""));
    let (grid, is_swapped) = match order.as_deref() {
        None => (stated_grid(file, options)?, false),
        Some("lon,lat") => (Grid::Degrees, false),
        Some("lat,lon") => (Grid::Degrees, true),
        Some("x,y") => (Grid::Metres, false),
        Some("y,x") => (Grid::Metres, true),
        Some(_) => {
            return Err(FileError::new(
                "for GeoJSON, --columns is lon,lat or lat,lon or x,y or y,x",
            ));
        }
    };
    if !file["type"].is_string() && !file.is_array() {
        return Err(FileError::new(
            "this is JSON, but it is neither GeoJSON, which has a `type`, nor an Overpass export",
        ));
    }
    let mut reader = Reader {
        options,
        grid,
        is_swapped,
        features: Vec::new(),
    };
    reader.object(file)?;
    let source = match grid.gives_degrees() {
        true => Source::Degrees,
        false => Source::Metres,
    };
    Ok(Map::new(reader.features, source))
}

fn reread(options: &ImportOptions, reading: Reading, columns: &str) -> Vec<ImportChoice> {
    let options = ImportOptions {
        columns: Some(columns.into()),
        ..options.clone()
    };
    vec![ImportChoice { reading, options }]
}

/// The grid that a file's `crs` names, as in the GeoJSON of 2008, which QGIS and ArcGIS still write.
fn stated_grid(file: &Value, options: &ImportOptions) -> Result<Grid, FileError> {
    let first = &file["features"][0];
    let stated = [file, &file["geometry"], first, &first["geometry"]].map(|own| &own["crs"]);
    let names = stated.into_iter().flat_map(|crs| {
        let properties = &crs["properties"];
        [&properties["name"], &properties["code"], crs]
    });
    let Some(name) = names.filter_map(word).next() else {
        return Ok(Grid::Degrees);
    };
    Grid::named(&name).ok_or_else(|| {
        let mut choices = reread(options, Reading::LongitudeFirst, "lon,lat");
        choices.extend(reread(options, Reading::Metres, "x,y"));
        FileError::new(format!(
            "its `crs` is `{name}`, which is not known; export it in WGS 84, \
             or add --columns lon,lat if it is in degrees, or --columns x,y if it is in true metres"
        ))
        .offering(choices)
    })
}

/// A text, a number or a switch as text.
fn word(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Reader<'_> {
    /// Reads any GeoJSON object. The JSON parser limits how deep they nest.
    fn object(&mut self, object: &Value) -> Result<(), FileError> {
        let coordinates = &object["coordinates"];
        let kind = object["type"].as_str().unwrap_or_default().to_lowercase();
        match &*kind {
            "linestring" => self.line(coordinates),
            "multilinestring" => list(coordinates).iter().try_for_each(|own| self.line(own)),
            "polygon" => self.polygon(coordinates),
            "multipolygon" => list(coordinates)
                .iter()
                .try_for_each(|own| self.polygon(own)),
            "feature" => self.feature(object),
            _ => [object, &object["features"], &object["geometries"]]
                .into_iter()
                .flat_map(list)
                .try_for_each(|own| self.object(own)),
        }
    }

    fn feature(&mut self, feature: &Value) -> Result<(), FileError> {
        let first = self.features.len();
        self.object(&feature["geometry"])?;
        let properties = &feature["properties"];
        // Some converters keep OpenStreetMap's tags in an object of their own.
        let tag = |wanted: &str| {
            let objects = [properties, &properties["tags"]].map(Value::as_object);
            let mut pairs = objects.into_iter().flatten().flatten();
            word(pairs.find(|(key, _)| key.eq_ignore_ascii_case(wanted))?.1)
        };
        let mut described = Feature::line(Vec::new());
        described.describe(tag);
        for own in &mut self.features[first..] {
            own.take_description(&described);
        }
        Ok(())
    }

    fn line(&mut self, positions: &Value) -> Result<(), FileError> {
        self.features.push(Feature::line(self.points(positions)?));
        Ok(())
    }

    fn polygon(&mut self, rings: &Value) -> Result<(), FileError> {
        if let [outline, holes @ ..] = list(rings) {
            let mut feature = Feature::area(self.points(outline)?);
            for hole in holes {
                feature.add_hole(self.points(hole)?);
            }
            self.features.push(feature);
        }
        Ok(())
    }

    fn points(&self, positions: &Value) -> Result<Vec<DVec3>, FileError> {
        let is_blank = |own: &&Value| own.is_null() || (own.is_array() && own[0].is_null());
        let given = list(positions).iter().filter(|own| !is_blank(own));
        given.map(|own| self.point(own)).collect()
    }

    fn point(&self, position: &Value) -> Result<DVec3, FileError> {
        let number = |axis: usize| match &position[axis] {
            Value::String(text) => text.trim().parse().ok(),
            value => value.as_f64(),
        };
        let (Some(x), Some(y)) = (number(0), number(1)) else {
            return Err(FileError::new(format!(
                "a position is `{position}`, and must be two or three numbers"
            )));
        };
        let (x, y) = if self.is_swapped { (y, x) } else { (x, y) };
        let height = number(2).unwrap_or(f64::NAN);
        let point = self.grid.convert(DVec3::new(x, y, height));
        match project::check(point.x, point.y) {
            Err(cause) if self.grid.gives_degrees() => {
                let (reading, words, columns) = match project::check(y, x) {
                    Ok(()) => (Reading::LatitudeFirst, "latitude first", "lat,lon"),
                    Err(_) => (Reading::Metres, "in true metres", "x,y"),
                };
                let cause = format!("{cause}; if the file is {words}, add --columns {columns}");
                Err(FileError::new(cause).offering(reread(self.options, reading, columns)))
            }
            _ => Ok(point),
        }
    }
}
