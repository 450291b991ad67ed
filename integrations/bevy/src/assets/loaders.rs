//! The asset loaders. They claim no extension, since most of our files are `.toml`: Bevy picks one by the
//! type of the handle.

use super::fetched::Fetched;
use super::{CarAsset, PieceSetAsset, RivalAsset, TrackAsset};
use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use std::path::Path;
use std::sync::Arc;
use switchback_content::{self as content, CarFile, ContentError, Files, RivalFile};
use switchback_track::PropKind;

macro_rules! loader {
    ($name:ident, $asset:ty, $load:ident) => {
        #[derive(TypePath)]
        pub(super) struct $name;

        impl AssetLoader for $name {
            type Asset = $asset;
            type Settings = ();
            type Error = ContentError;

            async fn load(
                &self,
                reader: &mut dyn Reader,
                _: &(),
                context: &mut LoadContext<'_>,
            ) -> Result<$asset, ContentError> {
                $load(Fetched::new(reader, context).await, context).await
            }
        }
    };
}
loader!(TrackLoader, TrackAsset, load_track);
loader!(CarLoader, CarAsset, load_car);
loader!(RivalLoader, RivalAsset, load_rival);
loader!(PieceSetLoader, PieceSetAsset, load_pieces);

fn folder(files: &Fetched) -> &Path {
    files.path.parent().unwrap_or(Path::new(""))
}

async fn load_track(
    mut files: Fetched,
    context: &mut LoadContext<'_>,
) -> Result<TrackAsset, ContentError> {
    let (track, notes) = content::import_track(&files, &files.path, &default())?;
    for note in notes {
        info!("{}: {note}", files.path.display());
    }
    let mut asset = TrackAsset::from(track);
    for prop in &asset.track.layout().props {
        if prop.kind == PropKind::Model && !asset.setting.models.contains_key(&prop.text) {
            let path = folder(&files).join(&prop.text);
            // As in the game, a track can be raced without a prop's model.
            match files
                .run(context, |files| content::read_model(files, &path))
                .await
            {
                Ok(model) => {
                    _ = Arc::make_mut(&mut asset.setting)
                        .models
                        .insert(prop.text.clone(), Arc::new(model))
                }
                Err(error) => warn!("{error}"),
            }
        }
    }
    Ok(asset)
}

async fn load_car(
    mut files: Fetched,
    context: &mut LoadContext<'_>,
) -> Result<CarAsset, ContentError> {
    let car = CarFile::read(&files, &files.path)?;
    let model = files.run(context, |files| car.model(files)).await?;
    for warning in &model.warnings {
        warn!("{}: {warning}", files.path.display());
    }
    Ok(CarAsset {
        spec: car.spec().clone(),
        model: Arc::new(model),
    })
}

async fn load_rival(
    mut files: Fetched,
    context: &mut LoadContext<'_>,
) -> Result<RivalAsset, ContentError> {
    let rival = files
        .run(context, |files| RivalFile::read(files, &files.path))
        .await?;
    Ok(RivalAsset(Arc::new(rival.into())))
}

async fn load_pieces(
    mut files: Fetched,
    context: &mut LoadContext<'_>,
) -> Result<PieceSetAsset, ContentError> {
    // The reader stops at the first model that is missing, so all are fetched before it begins.
    let ask_for_models = |files: &Fetched| {
        for name in content::listed_piece_names(files, folder(files)) {
            files.exists(&folder(files).join(format!("{name}.glb")));
        }
    };
    files.run(context, ask_for_models).await;
    let set = files
        .run(context, |files| content::load_pieces(files, folder(files)))
        .await?;
    Ok(PieceSetAsset(set.set().clone()))
}
