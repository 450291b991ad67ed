//! Finding tracks in the gallery, and liking them.

use super::{Result, Store, StoreError, next_cursor, now, players};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};
use switchback_content::board::Venue;
use switchback_net::api::{
    Credentials, Credit, Feature, Listing, Order, Page, Player, PlayerId, TrackDetails, TrackId,
    TrackQuery, TrackVersion,
};
use switchback_net::protocol::plain_text;

/// The tracks that anyone may see, as `t`, with their makers, as `p`.
pub(super) const VISIBLE: &str =
    "tracks t JOIN players p ON p.id = t.player AND p.is_banned = 0 AND t.is_hidden = 0";
/// The most words and letters of a search.
const SEARCH_WORDS: usize = 8;
const SEARCH_LETTERS: usize = 200;

/// A query for [`listing`]s, which ends with some SQL.
fn select_listings(rest: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT t.id, t.name, t.player, p.name AS maker, v.code, t.version, t.metres, t.features, t.likes, t.published_at, t.remix_of,
             COALESCE(o.name, '') AS origin, COALESCE(q.id, 0) AS origin_player, COALESCE(q.name, '') AS origin_maker
         FROM {VISIBLE} JOIN versions v ON v.track = t.id AND v.version = t.version
         LEFT JOIN tracks o ON o.id = t.remix_of AND o.is_hidden = 0 LEFT JOIN players q ON q.id = o.player AND q.is_banned = 0 {rest}"
    ))
}

fn listing(row: AnyRow) -> sqlx::Result<Listing> {
    let (text, number) = (
        |name| row.try_get::<String, _>(name),
        |name| row.try_get::<i64, _>(name),
    );
    let features = number("features")?;
    let origin = Player {
        id: PlayerId(number("origin_player")?),
        name: text("origin_maker")?,
    };
    Ok(Listing {
        id: text("id")?
            .parse()
            .map_err(|error: &str| sqlx::Error::Decode(error.into()))?,
        name: text("name")?,
        maker: Player {
            id: PlayerId(number("player")?),
            name: text("maker")?,
        },
        code: text("code")?,
        version: number("version")? as u32,
        length: number("metres")? as u32,
        features: Feature::ALL
            .into_iter()
            .map(|own| own.0)
            .filter(|&own| features >> own as u8 & 1 != 0)
            .collect(),
        likes: number("likes")? as u32,
        published_at: number("published_at")? / 1000,
        remix_of: match text("remix_of")?.parse() {
            Ok(id) if !origin.name.is_empty() => Some(Credit {
                id,
                name: text("origin")?,
                maker: origin,
            }),
            _ => None,
        },
    })
}

pub(super) async fn find(db: &mut AnyConnection, id: &str) -> Result<Listing> {
    sql!(select_listings("WHERE t.id = $1"), id)
        .try_map(listing)
        .fetch_optional(db)
        .await?
        .ok_or(StoreError::Missing("track"))
}

async fn details(
    db: &mut AnyConnection,
    id: &str,
    viewer: Option<PlayerId>,
) -> Result<TrackDetails> {
    let track = find(db, id).await?;
    let versions: Vec<(i64, String, String)> = rows!(
        "SELECT version, code, venue FROM versions WHERE track = $1 ORDER BY version",
        id
    )
    .fetch_all(&mut *db)
    .await?;
    let version = |(version, code, venue): (i64, String, String)| {
        Some(TrackVersion {
            version: version as u32,
            code,
            venue: venue.parse().ok()?,
        })
    };
    let is_liked = match viewer {
        Some(player) => sql!(
            "SELECT 1 FROM likes WHERE track = $1 AND player = $2",
            id,
            player.0
        )
        .fetch_optional(db)
        .await?
        .is_some(),
        None => false,
    };
    Ok(TrackDetails {
        track,
        versions: versions.into_iter().filter_map(version).collect(),
        is_liked,
    })
}

/// The id and the code of the first track to have a venue's road, of those that can be seen.
pub(super) async fn first_at(
    db: &mut AnyConnection,
    venue: Venue,
) -> Result<Option<(String, String)>> {
    let text = format!(
        "SELECT t.id, v.code FROM {VISIBLE} JOIN versions v ON v.track = t.id WHERE v.venue = $1 ORDER BY v.published_at LIMIT 1"
    );
    Ok(rows!(AssertSqlSafe(text), venue.to_string())
        .fetch_optional(db)
        .await?)
}

async fn featured_on(db: &mut AnyConnection, day: i64) -> Result<Option<Listing>> {
    Ok(sql!(
        select_listings("JOIN featured f ON f.track = t.id WHERE f.day = $1 ORDER BY t.id"),
        day
    )
    .try_map(listing)
    .fetch_optional(db)
    .await?)
}

/// A pattern for `LIKE … ESCAPE '!'` that finds a word as it is typed.
fn containing(word: &str) -> String {
    format!(
        "%{}%",
        word.replace('!', "!!")
            .replace('%', "!%")
            .replace('_', "!_")
    )
}

impl Store {
    pub async fn browse(
        &self,
        query: &TrackQuery,
        venue: Option<Venue>,
        limit: i64,
    ) -> Result<Page<Listing>> {
        let offset: u32 = query
            .after
            .as_deref()
            .map_or(Ok(0), str::parse)
            .map_err(|_| StoreError::Invalid("`after` must be the `next` of an earlier page"))?;
        // Only numbers are written into the SQL. Every text is a parameter.
        let (mut rest, mut texts) = ("WHERE 1 = 1".to_owned(), Vec::new());
        rest.extend(
            query
                .feature
                .map(|feature| format!(" AND (t.features & {}) <> 0", 1 << feature as u8)),
        );
        rest.extend(
            query
                .maker
                .map(|maker| format!(" AND t.player = {}", maker.0)),
        );
        if let Some(venue) = venue {
            texts.push(venue.to_string());
            rest += " AND t.id IN (SELECT track FROM versions WHERE venue = $1)";
        }
        for word in query
            .search
            .iter()
            .flat_map(|search| search.split_whitespace())
            .take(SEARCH_WORDS)
        {
            texts.push(containing(&plain_text(word, SEARCH_LETTERS).to_lowercase()));
            rest += &format!(
                " AND t.search || ' ' || p.search LIKE ${} ESCAPE '!'",
                texts.len()
            );
        }
        let order = match query.order {
            Order::New => "t.published_at DESC, t.id DESC",
            Order::Popular => "t.likes DESC, t.published_at DESC, t.id DESC",
            Order::Short => "t.metres, t.id",
            Order::Long => "t.metres DESC, t.id DESC",
        };
        let statement = sql!(select_listings(&format!(
            "{rest} ORDER BY {order} LIMIT {} OFFSET {offset}",
            limit + 1
        )))
        .persistent(false);
        let statement = texts
            .into_iter()
            .fold(statement, |statement, text| statement.bind(text));
        let mut items = statement
            .try_map(listing)
            .fetch_all(&mut *self.read().await?)
            .await?;
        let next = next_cursor(&mut items, limit, |_| {
            (i64::from(offset) + limit).to_string()
        });
        Ok(Page { items, next })
    }

    pub async fn track(&self, id: TrackId) -> Result<Listing> {
        find(&mut *self.read().await?, &id.to_string()).await
    }

    pub async fn details(&self, id: TrackId, viewer: Option<PlayerId>) -> Result<TrackDetails> {
        details(&mut *self.snapshot().await?, &id.to_string(), viewer).await
    }

    /// A track's map, as a PNG file.
    pub async fn map(&self, id: TrackId) -> Result<Vec<u8>> {
        values!(
            AssertSqlSafe(format!(
                "SELECT m.png FROM {VISIBLE} JOIN maps m ON m.track = t.id WHERE t.id = $1"
            )),
            id.to_string()
        )
        .fetch_optional(&mut *self.read().await?)
        .await?
        .ok_or(StoreError::Missing("track"))
    }

    /// The code of a track that has a venue's road.
    pub async fn code_at(&self, venue: Venue) -> Result<Option<String>> {
        Ok(first_at(&mut *self.read().await?, venue)
            .await?
            .map(|found| found.1))
    }

    /// The first to ask on a day fixes it: the most liked of the tracks that have never had a day, or else the one whose day is longest ago.
    pub async fn track_of_the_day(&self) -> Result<Listing> {
        let day = now() / 86_400_000;
        if let Some(track) = featured_on(&mut *self.read().await?, day).await? {
            return Ok(track);
        }
        let mut writer = self.write().await?;
        if let Some(track) = featured_on(writer.db(), day).await? {
            return Ok(track);
        }
        let pick = select_listings(
            "LEFT JOIN featured f ON f.track = t.id ORDER BY COALESCE(f.day, 0), t.likes DESC, t.published_at LIMIT 1",
        );
        let track = sql!(pick)
            .try_map(listing)
            .fetch_optional(writer.db())
            .await?
            .ok_or(StoreError::Missing("track"))?;
        sql!("INSERT INTO featured (track, day) VALUES ($1, $2) ON CONFLICT (track) DO UPDATE SET day = $2", track.id.to_string(), day).execute(writer.db()).await?;
        writer.commit().await?;
        Ok(track)
    }

    pub async fn like(&self, who: &Credentials, id: TrackId, likes: bool) -> Result<TrackDetails> {
        let (mut writer, id) = (self.write().await?, id.to_string());
        let db = writer.db();
        let player = players::admit(db, who).await?;
        let (statement, change) = match likes {
            true => (
                "INSERT INTO likes (track, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                1,
            ),
            false => ("DELETE FROM likes WHERE track = $1 AND player = $2", -1),
        };
        let changed = sql!(statement, &id, player)
            .execute(&mut *db)
            .await?
            .rows_affected() as i64;
        sql!(
            "UPDATE tracks SET likes = likes + $2 WHERE id = $1",
            &id,
            change * changed
        )
        .execute(&mut *db)
        .await?;
        let details = details(db, &id, Some(PlayerId(player))).await?;
        writer.commit().await?;
        Ok(details)
    }
}
