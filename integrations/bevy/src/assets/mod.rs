//! The kit's files as Bevy assets.

mod fetched;
mod loaders;

use bevy::prelude::*;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use switchback_content::scenery::Setting;
use switchback_content::{CarModel, ContentError, Memory, Skill};
use switchback_sim::CarSpec;
use switchback_track::{PieceSet, Track};

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<TrackAsset>()
        .init_asset::<CarAsset>()
        .init_asset::<RivalAsset>()
        .init_asset::<PieceSetAsset>()
        .register_asset_loader(loaders::TrackLoader)
        .register_asset_loader(loaders::CarLoader)
        .register_asset_loader(loaders::RivalLoader)
        .register_asset_loader(loaders::PieceSetLoader);
}

/// A track: from its `.toml` file, from a real circuit's file such as a `.csv` or a `.gpx`, or from a [`Track`].
#[derive(Asset, TypePath, Clone)]
pub struct TrackAsset {
    track: Track,
    pub(crate) setting: Arc<Setting>,
}

impl TrackAsset {
    /// The track.
    pub fn track(&self) -> &Track {
        &self.track
    }
}

impl From<Track> for TrackAsset {
    fn from(track: Track) -> Self {
        let setting = Arc::new(Setting::of(track.layout()));
        Self { track, setting }
    }
}

/// A car and its model: from its `.toml` file, or from a [`CarSpec`].
#[derive(Asset, TypePath, Clone)]
#[non_exhaustive]
pub struct CarAsset {
    /// Its values. Replace them, and every such car changes where it stands.
    pub spec: Arc<CarSpec>,
    /// Its meshes.
    pub model: Arc<CarModel>,
}

impl From<CarSpec> for CarAsset {
    /// A car with the built-in model that it names, or else the default one.
    fn from(spec: CarSpec) -> Self {
        Self {
            model: Arc::new(CarModel::stock(&spec)),
            spec: Arc::new(spec),
        }
    }
}

/// A rival, from its `.toml` file.
#[derive(Asset, TypePath, Clone)]
pub struct RivalAsset(pub Arc<Skill>);

/// A set of pieces of road, from the `pieces.toml` in its folder.
#[derive(Asset, TypePath, Clone)]
pub struct PieceSetAsset(pub Arc<PieceSet>);

/// The game's own tracks, cars, rivals and pieces, which need no files. An unknown name fails to load, and
/// the error lists the known ones. Each call makes another asset: clone the handle to share one.
pub trait BuiltIn {
    /// A track by its name, such as `meadow`, or by its share code.
    fn built_in_track(&self, name: &str) -> Handle<TrackAsset>;
    /// A car by its name, such as `comet`.
    fn built_in_car(&self, name: &str) -> Handle<CarAsset>;
    /// A rival by its name, or a level such as `easy` or `hard`.
    fn built_in_rival(&self, name: &str) -> Handle<RivalAsset>;
    /// The set of pieces.
    fn built_in_pieces(&self) -> Handle<PieceSetAsset>;
}

/// Makes an asset on another thread.
fn named<A: Asset>(
    server: &AssetServer,
    name: &str,
    make: fn(&str) -> Result<A, ContentError>,
) -> Handle<A> {
    let name = name.to_owned();
    server.add_async(async move { make(&name) })
}

impl BuiltIn for AssetServer {
    fn built_in_track(&self, name: &str) -> Handle<TrackAsset> {
        named(self, name, |name| {
            Ok(switchback_content::load_track(&Memory::default(), name)?.into())
        })
    }

    fn built_in_car(&self, name: &str) -> Handle<CarAsset> {
        named(self, name, |name| {
            let car = switchback_content::load_car(&Memory::default(), name)?;
            // Every asset of one car shares its model, and so its meshes on the GPU.
            static MADE: Mutex<BTreeMap<String, CarAsset>> = Mutex::new(BTreeMap::new());
            let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
            Ok(made
                .entry(car.short_name())
                .or_insert_with(|| CarSpec::clone(car.spec()).into())
                .clone())
        })
    }

    fn built_in_rival(&self, name: &str) -> Handle<RivalAsset> {
        named(self, name, |name| Ok(RivalAsset(Arc::new(name.parse()?))))
    }

    fn built_in_pieces(&self) -> Handle<PieceSetAsset> {
        named(self, "", |_| {
            Ok(PieceSetAsset(switchback_content::built_in_pieces()))
        })
    }
}
