//! Reading a board. Neither a page nor a rank costs more as a board grows.
//!
//! A page is a range of an index. A rank is a sum of tallies: a time's digits in base 64 give it a bucket at each of
//! four levels, and the quicker times are those in the earlier buckets that share each one's parent, at most 63 a level.

use super::{Result, Store, StoreError, digest, next_cursor};
use sqlx::{AnyConnection, AssertSqlSafe};
use switchback_content::board::{BoardId, Venue};
use switchback_net::api::{
    BoardPage, BoardQuery, BoardSummary, MAX_PAGE, Page, Player, PlayerId, RankedTime,
};

/// The bits of a digit, and how many digits there are. They reach 4.6 hours.
const DIGIT: i64 = 6;
const LEVELS: i64 = 4;
/// The first bucket of the coarsest level.
const TOP: i64 = (LEVELS - 1) << 32;

/// A time's milliseconds, when it was sent, and its player, which together give its place. Then its player's name, its
/// car and whether it is live.
type Row = (i64, i64, i64, String, String, i64);
type Place = (i64, i64, i64);

macro_rules! select_times {
    ($rest:literal) => {
        concat!("SELECT t.milliseconds, t.sent_at, t.player, p.name, t.car, t.is_live FROM times t JOIN players p ON p.id = t.player WHERE t.board = $1 AND ", $rest)
    };
}

/// The id of a board's rows.
pub(super) fn key(board: BoardId, is_live: bool) -> i64 {
    digest(format!("{board} {is_live}"))
}

fn bucket(milliseconds: i64, level: i64) -> i64 {
    (level << 32) + (milliseconds >> (DIGIT * level))
}

/// Counts a time in, or with a `change` of −1 out.
pub(super) async fn tally(
    db: &mut AnyConnection,
    board: i64,
    milliseconds: i64,
    change: i64,
) -> Result<()> {
    let mut statement = sql!(
        "INSERT INTO tallies (board, bucket, entrants) VALUES ($1, $3, $2), ($1, $4, $2), ($1, $5, $2), ($1, $6, $2)
         ON CONFLICT (board, bucket) DO UPDATE SET entrants = tallies.entrants + $2", board, change);
    for level in 0..LEVELS {
        statement = statement.bind(bucket(milliseconds, level));
    }
    statement.execute(db).await?;
    Ok(())
}

/// Works out every tally, where there are none.
pub(super) async fn tally_all(db: &mut AnyConnection) -> Result<()> {
    for level in 0..LEVELS {
        let (first, size) = (bucket(0, level), 1_i64 << (DIGIT * level));
        let text = format!(
            "INSERT INTO tallies SELECT board, {first} + milliseconds / {size}, COUNT(*) FROM times WHERE is_listed = 1 GROUP BY 1, 2"
        );
        sql!(AssertSqlSafe(text)).execute(&mut *db).await?;
    }
    Ok(())
}

/// Puts all of a player's times on their boards, or takes them off.
pub(super) async fn set_listed(db: &mut AnyConnection, player: i64, is_listed: bool) -> Result<()> {
    let changed: Vec<(i64, i64)> = rows!("UPDATE times SET is_listed = $2 WHERE player = $1 AND is_listed <> $2 RETURNING board, milliseconds", player, i64::from(is_listed)).fetch_all(&mut *db).await?;
    for (board, milliseconds) in changed {
        tally(db, board, milliseconds, if is_listed { 1 } else { -1 }).await?;
    }
    Ok(())
}

async fn rank(db: &mut AnyConnection, board: i64, milliseconds: i64) -> Result<u32> {
    let mut query = values!(
        "SELECT CAST(COALESCE(SUM(entrants), 0) AS BIGINT) FROM (
             SELECT entrants FROM tallies WHERE board = $1 AND bucket >= $2 AND bucket < $3 UNION ALL
             SELECT entrants FROM tallies WHERE board = $1 AND bucket >= $4 AND bucket < $5 UNION ALL
             SELECT entrants FROM tallies WHERE board = $1 AND bucket >= $6 AND bucket < $7 UNION ALL
             SELECT entrants FROM tallies WHERE board = $1 AND bucket >= $8 AND bucket < $9) AS quicker", board);
    for own in (0..LEVELS).map(|level| bucket(milliseconds, level)) {
        query = query.bind(own >> DIGIT << DIGIT).bind(own);
    }
    let quicker: i64 = query.fetch_one(db).await?;
    Ok(quicker as u32 + 1)
}

pub(super) async fn entrants(db: &mut AnyConnection, board: i64) -> Result<u32> {
    let count: i64 = values!("SELECT CAST(COALESCE(SUM(entrants), 0) AS BIGINT) FROM tallies WHERE board = $1 AND bucket >= $2", board, TOP).fetch_one(db).await?;
    Ok(count as u32)
}

fn ranked((milliseconds, sent_at, player, name, car, is_live): Row, rank: u32) -> RankedTime {
    RankedTime {
        rank,
        player: Player {
            id: PlayerId(player),
            name,
        },
        time: milliseconds as f64 / 1000.0,
        car,
        live: is_live != 0,
        sent_at: sent_at / 1000,
    }
}

async fn row_of(db: &mut AnyConnection, board: i64, player: i64) -> Result<Option<Row>> {
    // `<> 0` keeps the partial index out of reach. With stale statistics, PostgreSQL would scan the whole board in it.
    Ok(rows!(
        select_times!("t.player = $2 AND t.is_listed <> 0"),
        board,
        player
    )
    .fetch_optional(db)
    .await?)
}

/// A player's time on a board, if they have one.
pub(super) async fn standing(
    db: &mut AnyConnection,
    board: i64,
    player: i64,
) -> Result<Option<RankedTime>> {
    let Some(row) = row_of(db, board, player).await? else {
        return Ok(None);
    };
    let rank = rank(db, board, row.0).await?;
    Ok(Some(ranked(row, rank)))
}

/// Ranks rows that follow each other. The first may be in the middle of a tie, so the first two times are looked up.
async fn rank_in_turn(
    db: &mut AnyConnection,
    board: i64,
    rows: Vec<Row>,
) -> Result<Vec<RankedTime>> {
    let (mut times, mut next) = (Vec::new(), 0);
    for (index, tie) in rows.chunk_by(|a, b| a.0 == b.0).enumerate() {
        let own = if index < 2 {
            rank(db, board, tie[0].0).await?
        } else {
            next
        };
        times.extend(tie.iter().map(|row| ranked(row.clone(), own)));
        next = own + tie.len() as u32;
    }
    Ok(times)
}

fn place_in(cursor: &str) -> Result<Place> {
    match Vec::from_iter(cursor.splitn(3, '.').map(str::parse))[..] {
        [Ok(milliseconds), Ok(sent_at), Ok(player)] => Ok((milliseconds, sent_at, player)),
        _ => Err(StoreError::Invalid(
            "`after` must be the `next` of an earlier page",
        )),
    }
}

/// The place after which a page starts, for a player to be in the middle of it, or as near that as a full page allows.
async fn place_before(
    db: &mut AnyConnection,
    board: i64,
    player: PlayerId,
    limit: i64,
) -> Result<Option<Place>> {
    let Some(own) = row_of(db, board, player.0).await? else {
        return Ok(None);
    };
    let slower: i64 = values!(
    "SELECT COUNT(*) FROM (SELECT 1 FROM times WHERE board = $1 AND is_listed = 1 AND (milliseconds, sent_at, player) > ($2, $3, $4)
         ORDER BY milliseconds, sent_at, player LIMIT $5) AS slower", board, own.0, own.1, own.2, (limit - 1) / 2).fetch_one(&mut *db).await?;
    Ok(rows!( "SELECT milliseconds, sent_at, player FROM times WHERE board = $1 AND is_listed = 1 AND (milliseconds, sent_at, player) < ($2, $3, $4)
         ORDER BY milliseconds DESC, sent_at DESC, player DESC LIMIT 1 OFFSET $5", board, own.0, own.1, own.2, limit - 1 - slower).fetch_optional(db).await?)
}

impl Store {
    pub async fn board(&self, board: BoardId, query: &BoardQuery, limit: i64) -> Result<BoardPage> {
        let (mut snapshot, board) = (self.snapshot().await?, key(board, query.live));
        let db = &mut *snapshot;
        let entrants = entrants(db, board).await?;
        if let Some(players) = &query.players {
            let ids: std::result::Result<std::collections::BTreeSet<PlayerId>, _> =
                players.split(',').map(str::parse).collect();
            let ids = ids
                .ok()
                .filter(|ids| ids.len() <= MAX_PAGE as usize)
                .ok_or(StoreError::Invalid(
                    "`players` must be up to 100 ids, joined by commas",
                ))?;
            let mut items = Vec::new();
            for id in ids {
                items.extend(standing(db, board, id.0).await?);
            }
            items.sort_by_key(|time| (time.rank, time.sent_at));
            return Ok(BoardPage {
                entrants,
                items,
                next: None,
            });
        }
        let after = match (&query.after, query.around) {
            (Some(cursor), _) => Some(place_in(cursor)?),
            (None, Some(player)) => place_before(db, board, player, limit).await?,
            (None, None) => None,
        };
        let (milliseconds, sent_at, player) = after.unwrap_or((-1, 0, 0));
        let mut rows: Vec<Row> = rows!(
            select_times!("t.is_listed = 1 AND (t.milliseconds, t.sent_at, t.player) > ($2, $3, $4) ORDER BY t.milliseconds, t.sent_at, t.player LIMIT $5"),
            board, milliseconds, sent_at, player, limit + 1).fetch_all(&mut *db).await?;
        let next = next_cursor(&mut rows, limit, |row| {
            format!("{}.{}.{}", row.0, row.1, row.2)
        });
        Ok(BoardPage {
            entrants,
            items: rank_in_turn(db, board, rows).await?,
            next,
        })
    }

    pub async fn boards_at(
        &self,
        venue: Venue,
        after: Option<BoardId>,
        limit: i64,
    ) -> Result<Page<BoardSummary>> {
        let mut rows: Vec<(String, i64)> = rows!(
            "SELECT b.name, CAST(SUM(t.entrants) AS BIGINT) FROM boards b JOIN tallies t ON t.board = b.id AND t.bucket >= $4
             WHERE b.venue = $1 AND b.is_live = 0 AND b.name > $2 GROUP BY b.name HAVING SUM(t.entrants) > 0 ORDER BY b.name LIMIT $3",
            venue.to_string(), after.map(|board| board.to_string()).unwrap_or_default(), limit + 1, TOP).fetch_all(&mut *self.read().await?).await?;
        let next = next_cursor(&mut rows, limit, |row| row.0.clone());
        let summary = |(name, entrants): (String, i64)| {
            Some(BoardSummary {
                board: name.parse().ok()?,
                entrants: entrants as u32,
            })
        };
        Ok(Page {
            items: rows.into_iter().filter_map(summary).collect(),
            next,
        })
    }

    pub async fn replay(&self, board: BoardId, is_live: bool, player: PlayerId) -> Result<Vec<u8>> {
        values!("SELECT r.replay FROM replays r JOIN players p ON p.id = r.player WHERE r.player = $1 AND r.board = $2 AND p.is_banned = 0", player.0, key(board, is_live))
            .fetch_optional(&mut *self.read().await?).await?.ok_or(StoreError::Missing("time"))
    }
}
