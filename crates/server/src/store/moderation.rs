//! Reports, and what whoever runs a server can do about them. All of it can be undone.

use super::gallery::{self, VISIBLE};
use super::{Result, Store, StoreError, players, ranking};
use sqlx::AssertSqlSafe;
use switchback_net::api::{Complaint, Credentials, Player, PlayerId, TrackId};

/// A track that some players have reported for one reason.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Reported {
    /// The track's id.
    pub id: String,
    /// The track's name.
    pub name: String,
    /// Who published it.
    pub maker: Player,
    /// The name of the complaint.
    pub reason: String,
    /// How many players have made it.
    pub reports: i64,
}

impl Store {
    pub async fn report(&self, who: &Credentials, id: TrackId, complaint: Complaint) -> Result<()> {
        let (mut writer, id) = (self.write().await?, id.to_string());
        let player = players::admit(writer.db(), who).await?;
        gallery::find(writer.db(), &id).await?;
        sql!("INSERT INTO reports (track, player, reason) VALUES ($1, $2, $3) ON CONFLICT (track, player) DO UPDATE SET reason = $3", id, player, complaint.name()).execute(writer.db()).await?;
        writer.commit().await
    }

    /// The reports of tracks that can still be seen, the most numerous first.
    pub async fn reports(&self) -> Result<Vec<Reported>> {
        let text = format!(
            "SELECT t.id, t.name, p.id, p.name, r.reason, COUNT(*) FROM {VISIBLE} JOIN reports r ON r.track = t.id GROUP BY 1, 2, 3, 4, 5 ORDER BY 6 DESC, 1"
        );
        let rows: Vec<(String, String, i64, String, String, i64)> = rows!(AssertSqlSafe(text))
            .fetch_all(&mut *self.read().await?)
            .await?;
        Ok(rows
            .into_iter()
            .map(|(id, name, player, maker, reason, reports)| Reported {
                id,
                name,
                maker: Player {
                    id: PlayerId(player),
                    name: maker,
                },
                reason,
                reports,
            })
            .collect())
    }

    /// Hides a track, or shows it and drops its reports. Returns its name.
    pub async fn set_hidden(&self, id: TrackId, is_hidden: bool) -> Result<String> {
        let (mut writer, id) = (self.write().await?, id.to_string());
        let name = values!(
            "UPDATE tracks SET is_hidden = $2 WHERE id = $1 RETURNING name",
            &id,
            i64::from(is_hidden)
        )
        .fetch_all(writer.db())
        .await?
        .pop();
        if !is_hidden {
            sql!("DELETE FROM reports WHERE track = $1", &id)
                .execute(writer.db())
                .await?;
        }
        writer.commit().await?;
        name.ok_or(StoreError::Missing("track"))
    }

    /// Takes a player's times and tracks out of sight and stops them sending more, or undoes that. Returns their name.
    pub async fn set_banned(&self, player: PlayerId, is_banned: bool) -> Result<String> {
        let mut writer = self.write().await?;
        let name = values!(
            "UPDATE players SET is_banned = $2 WHERE id = $1 RETURNING name",
            player.0,
            i64::from(is_banned)
        )
        .fetch_all(writer.db())
        .await?
        .pop();
        ranking::set_listed(writer.db(), player.0, !is_banned).await?;
        // One who erased everything while they were banned starts afresh.
        sql!(
            "DELETE FROM players WHERE id = $1 AND is_banned = 0 AND name = ''",
            player.0
        )
        .execute(writer.db())
        .await?;
        writer.commit().await?;
        name.ok_or(StoreError::Missing("player"))
    }

    /// Up to two players with a name, in any letter case.
    pub async fn players_named(&self, name: &str) -> Result<Vec<PlayerId>> {
        let ids: Vec<i64> = values!(
            "SELECT id FROM players WHERE search = $1 LIMIT 2",
            name.trim().to_lowercase()
        )
        .fetch_all(&mut *self.read().await?)
        .await?;
        Ok(ids.into_iter().map(PlayerId).collect())
    }
}
