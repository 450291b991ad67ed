//! Players: meeting them, naming them, and giving them back or erasing what they have sent.

use super::{Result, Store, StoreError, publishing, ranking};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use sqlx::AnyConnection;
use switchback_net::api::{Credentials, Player, PlayerId, PlayerToken};

/// The name of a token's player and whether they are banned, if they are known.
async fn find(db: &mut AnyConnection, token: &PlayerToken) -> Result<Option<(String, i64)>> {
    Ok(rows!(
        "SELECT name, is_banned FROM players WHERE id = $1 AND token_hash = $2",
        token.id().0,
        token.hash()
    )
    .fetch_optional(db)
    .await?)
}

/// The id of a player who may write, who is added if they are new.
pub(super) async fn admit(db: &mut AnyConnection, who: &Credentials) -> Result<i64> {
    let id = who.token.id();
    match find(db, &who.token).await? {
        Some((_, 0)) => {}
        Some(_) => return Err(StoreError::Banned),
        None => {
            let name = if who.name.is_empty() {
                format!("Player {}", &id.to_string()[..4])
            } else {
                who.name.clone()
            };
            sql!("INSERT INTO players (id, token_hash, name, search, is_banned) VALUES ($1, $2, $3, $4, 0)", id.0, who.token.hash(), &name, name.to_lowercase()).execute(db).await?;
        }
    }
    Ok(id.0)
}

impl Store {
    pub async fn player(&self, token: &PlayerToken) -> Result<Player> {
        let (name, _) = find(&mut *self.read().await?, token)
            .await?
            .ok_or(StoreError::Missing("player"))?;
        Ok(Player {
            id: token.id(),
            name,
        })
    }

    pub async fn rename(&self, who: &Credentials) -> Result<Player> {
        let mut writer = self.write().await?;
        let id = admit(writer.db(), who).await?;
        sql!(
            "UPDATE players SET name = $1, search = $2 WHERE id = $3",
            &who.name,
            who.name.to_lowercase(),
            id
        )
        .execute(writer.db())
        .await?;
        writer.commit().await?;
        Ok(Player {
            id: PlayerId(id),
            name: who.name.clone(),
        })
    }

    /// All that is held of a player, but for the hash of their token and what is worked out from their runs.
    pub async fn export(&self, token: &PlayerToken) -> Result<Value> {
        let (mut db, id) = (self.snapshot().await?, token.id());
        let (name, is_banned) = find(&mut db, token)
            .await?
            .ok_or(StoreError::Missing("player"))?;
        let times: Vec<(String, i64, i64, String, i64, Vec<u8>)> = rows!(
            "SELECT b.name, t.milliseconds, t.sent_at, t.car, t.is_live, r.replay FROM times t JOIN boards b ON b.id = t.board
             JOIN replays r ON r.player = t.player AND r.board = t.board WHERE t.player = $1 ORDER BY b.name, b.is_live", id.0).fetch_all(&mut *db).await?;
        let tracks: Vec<(String, String, i64, i64, String, i64)> = rows!(
            "SELECT t.id, t.name, t.is_hidden, v.version, v.code, v.published_at FROM tracks t JOIN versions v ON v.track = t.id
             WHERE t.player = $1 ORDER BY t.id, v.version", id.0).fetch_all(&mut *db).await?;
        let likes: Vec<String> = values!("SELECT track FROM likes WHERE player = $1", id.0)
            .fetch_all(&mut *db)
            .await?;
        let reports: Vec<(String, String)> =
            rows!("SELECT track, reason FROM reports WHERE player = $1", id.0)
                .fetch_all(&mut *db)
                .await?;
        let mut times = Vec::from_iter(times.into_iter().map(|(board, milliseconds, sent_at, car, is_live, replay)| json!({
            "board": board, "time": milliseconds as f64 / 1000.0, "sent_at": sent_at / 1000, "car": car,
            "live": is_live != 0, "replay": STANDARD.encode(replay),
        })));
        // A live run that is also the player's best is on two boards.
        times.dedup_by(|a, b| a["replay"] == b["replay"]);
        let tracks =
            tracks
                .into_iter()
                .map(|(id, name, is_hidden, version, code, published_at)| {
                    json!({
                        "id": id, "name": name, "is_hidden": is_hidden != 0,
                        "version": version, "code": code, "published_at": published_at / 1000,
                    })
                });
        let reports = reports
            .into_iter()
            .map(|(track, reason)| json!({ "track": track, "reason": reason }));
        Ok(json!({
            "player": Player { id, name },
            "is_banned": is_banned != 0,
            "times": times,
            "tracks": Vec::from_iter(tracks),
            "likes": likes,
            "reports": Vec::from_iter(reports),
        }))
    }

    /// Erases all that a player has sent. Of one who is banned, the ban stays.
    pub async fn erase(&self, token: &PlayerToken) -> Result<()> {
        let (mut writer, id) = (self.write().await?, token.id().0);
        let db = writer.db();
        if find(db, token).await?.is_none() {
            return Ok(());
        }
        ranking::set_listed(db, id, false).await?;
        let tracks: Vec<String> = values!("SELECT id FROM tracks WHERE player = $1", id)
            .fetch_all(&mut *db)
            .await?;
        for track in tracks {
            publishing::delete(db, &track).await?;
        }
        for statement in [
            "UPDATE tracks SET likes = likes - 1 WHERE id IN (SELECT track FROM likes WHERE player = $1)",
            "DELETE FROM likes WHERE player = $1",
            "DELETE FROM reports WHERE player = $1",
            "DELETE FROM times WHERE player = $1",
            "DELETE FROM replays WHERE player = $1",
            "DELETE FROM fingerprints WHERE player = $1",
            "DELETE FROM witnessed WHERE player = $1",
            "DELETE FROM players WHERE id = $1 AND is_banned = 0",
            "UPDATE players SET name = '', search = '' WHERE id = $1",
        ] {
            sql!(statement, id).execute(&mut *db).await?;
        }
        writer.commit().await
    }
}
