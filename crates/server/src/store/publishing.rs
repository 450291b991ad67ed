//! Putting a track in the gallery, and taking it out.

use super::{Result, Store, StoreError, gallery, now, players};
use sqlx::AnyConnection;
use switchback_content::board::Venue;
use switchback_net::RoomCode;
use switchback_net::api::{Credentials, Feature, Listing, TrackId};

const MOST_TRACKS: i64 = 200;
const MOST_VERSIONS: i64 = 100;

/// A track that has been proved, with what the gallery shows of it.
pub struct NewTrack {
    pub name: String,
    pub code: String,
    pub venue: Venue,
    pub metres: f64,
    pub features: Vec<Feature>,
    /// A PNG file.
    pub map: Vec<u8>,
    /// What its maker says that it began as.
    pub remix_of: Option<TrackId>,
}

/// Deletes a track. The times on its roads are other players', and stay.
pub(super) async fn delete(db: &mut AnyConnection, id: &str) -> Result<()> {
    for statement in [
        "DELETE FROM tracks WHERE id = $1",
        "DELETE FROM versions WHERE track = $1",
        "DELETE FROM maps WHERE track = $1",
        "DELETE FROM likes WHERE track = $1",
        "DELETE FROM reports WHERE track = $1",
        "DELETE FROM featured WHERE track = $1",
    ] {
        sql!(statement, id).execute(&mut *db).await?;
    }
    Ok(())
}

/// Adds a track that has no version yet, and returns its id.
async fn add(db: &mut AnyConnection, player: i64, track: &NewTrack) -> Result<String> {
    let count: i64 = values!("SELECT COUNT(*) FROM tracks WHERE player = $1", player)
        .fetch_one(&mut *db)
        .await?;
    if count >= MOST_TRACKS {
        return Err(StoreError::Quota(MOST_TRACKS, "tracks"));
    }
    let mut id = RoomCode([0; 5]);
    getrandom::fill(&mut id.0).map_err(|error| std::io::Error::other(error.to_string()))?;
    sql!("INSERT INTO tracks (id, player, name, search, version, metres, features, likes, is_hidden, remix_of, published_at) VALUES ($1, $2, '', $3, 0, 0, 0, 0, 0, '', $4)",
        id.to_string(), player, track.name.to_lowercase(), now()).execute(db).await?;
    Ok(id.to_string())
}

/// Credits what a track began as, unless it has a credit already. A road that someone else had first in the gallery is
/// credited, whatever the maker says, and in whichever version it comes.
async fn credit(db: &mut AnyConnection, player: i64, id: &str, track: &NewTrack) -> Result<()> {
    let first = gallery::first_at(db, track.venue)
        .await?
        .filter(|_| !track.venue.is_built_in());
    if let Some((first, _)) = first
        && gallery::find(db, &first).await?.maker.id.0 != player
    {
        sql!("UPDATE tracks SET remix_of = $2 WHERE id = $1 AND remix_of NOT IN (SELECT id FROM tracks WHERE player <> $3)", id, first, player).execute(db).await?;
    } else if let Some(named) = track.remix_of {
        sql!(
            "UPDATE tracks SET remix_of = $2 WHERE id = $1 AND id <> $2 AND remix_of = ''",
            id,
            named.to_string()
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

impl Store {
    /// Publishes a track, or the next version of the player's track of that name. Doing it again changes nothing.
    pub async fn publish(&self, who: &Credentials, track: &NewTrack) -> Result<Listing> {
        let mut writer = self.write().await?;
        let db = writer.db();
        let player = players::admit(db, who).await?;
        let own: Option<(String, i64, i64, String)> = rows!(
            "SELECT t.id, t.version, t.is_hidden, v.code FROM tracks t JOIN versions v ON v.track = t.id AND v.version = t.version
             WHERE t.player = $1 AND t.search = $2", player, track.name.to_lowercase()).fetch_optional(&mut *db).await?;
        let (id, version) = match own {
            Some((_, _, 1, _)) => return Err(StoreError::Hidden),
            Some((id, .., code)) if code == track.code => return gallery::find(db, &id).await,
            Some((_, MOST_VERSIONS.., ..)) => {
                return Err(StoreError::Quota(MOST_VERSIONS, "versions of a track"));
            }
            Some((id, version, ..)) => (id, version + 1),
            None => (add(db, player, track).await?, 1),
        };
        credit(db, player, &id, track).await?;
        let features: i64 = track
            .features
            .iter()
            .map(|&feature| 1 << feature as u8)
            .sum();
        sql!(
            "UPDATE tracks SET name = $2, version = $3, metres = $4, features = $5 WHERE id = $1",
            &id,
            &track.name,
            version,
            track.metres.round() as i64,
            features
        )
        .execute(&mut *db)
        .await?;
        sql!("INSERT INTO versions (track, version, venue, code, published_at) VALUES ($1, $2, $3, $4, $5)", &id, version, track.venue.to_string(), &track.code, now()).execute(&mut *db).await?;
        sql!("INSERT INTO maps (track, png) VALUES ($1, $2) ON CONFLICT (track) DO UPDATE SET png = $2", &id, &track.map).execute(&mut *db).await?;
        let listing = gallery::find(db, &id).await?;
        writer.commit().await?;
        Ok(listing)
    }

    pub async fn withdraw(&self, who: &Credentials, id: TrackId) -> Result<()> {
        let (mut writer, id) = (self.write().await?, id.to_string());
        let db = writer.db();
        if players::admit(db, who).await? != gallery::find(db, &id).await?.maker.id.0 {
            return Err(StoreError::NotYours);
        }
        delete(db, &id).await?;
        writer.commit().await
    }
}
