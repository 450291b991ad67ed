//! Putting a run on its board, unless it is someone else's.

use super::{Result, Store, StoreError, digest, now, players, ranking};
use sqlx::AnyConnection;
use switchback_content::board::{Fingerprint, Refusal, Run};
use switchback_net::api::{Credentials, PlayerId, Receipt};

/// How many others' runs are compared on each side of a run's time, and how many with each of its keys.
const NEIGHBOURS: i64 = 250;
/// How many of a player's runs on one board are kept from being copied: the quickest, and their live one.
const KEPT_FINGERPRINTS: i64 = 20;
/// Milliseconds for which a run that a room has witnessed can still be sent as a live one.
const WITNESS_KEPT: i64 = 7 * 86_400_000;

/// Refuses a copy of another player's run, and otherwise notes this one as the player's.
async fn note_fingerprint(db: &mut AnyConnection, player: i64, run: &Run) -> Result<()> {
    let (board, lifts, milliseconds) = (
        ranking::key(run.board, false),
        run.fingerprint.to_bytes(),
        i64::from(run.milliseconds),
    );
    let known = sql!(
        "SELECT 1 FROM fingerprints WHERE player = $1 AND board = $2 AND digest = $3",
        player,
        board,
        digest(&lifts)
    );
    if !run.fingerprint.is_distinctive() || known.fetch_optional(&mut *db).await?.is_some() {
        return Ok(());
    }
    // The laps and the controls are left out, since a copy can be cut to fewer laps or be given a needless touch of the wheel.
    let course = digest(format!(
        "{} {} {}",
        run.board.venue,
        run.board.class.name(),
        run.board.rules
    ));
    let [head, tail] = run.fingerprint.keys().map(u64::cast_signed);
    // A banned player's runs are left out, so that one who stole a run does not keep its driver off the board.
    let others: Vec<(i64, Vec<u8>)> = rows!(
        "WITH ignored AS (SELECT id FROM players WHERE is_banned = 1 UNION ALL SELECT id FROM players WHERE id = $2)
         SELECT * FROM (SELECT player, lifts FROM fingerprints WHERE course = $1 AND player NOT IN (SELECT id FROM ignored) AND milliseconds <= $3 ORDER BY milliseconds DESC LIMIT $6) AS quicker UNION
         SELECT * FROM (SELECT player, lifts FROM fingerprints WHERE course = $1 AND player NOT IN (SELECT id FROM ignored) AND milliseconds > $3 ORDER BY milliseconds LIMIT $6) AS slower UNION
         SELECT * FROM (SELECT player, lifts FROM fingerprints WHERE course = $1 AND player NOT IN (SELECT id FROM ignored) AND head = $4 ORDER BY milliseconds LIMIT $6) AS heads UNION
         SELECT * FROM (SELECT player, lifts FROM fingerprints WHERE course = $1 AND player NOT IN (SELECT id FROM ignored) AND tail = $5 ORDER BY milliseconds LIMIT $6) AS tails",
        course, player, milliseconds, head, tail, NEIGHBOURS).fetch_all(&mut *db).await?;
    let (population, own) = (
        ranking::entrants(db, board).await? as usize,
        run.fingerprint.clone(),
    );
    // It can take a few milliseconds, which a thread that runs ticks has not got.
    let is_copy = tokio::task::spawn_blocking(move || {
        own.is_copy(
            &Vec::from_iter(others.iter().map(|row| Fingerprint::from_bytes(&row.1))),
            population,
        )
    });
    if is_copy.await.map_err(std::io::Error::other)? {
        return Err(Refusal::Copied.into());
    }
    sql!("INSERT INTO fingerprints (player, board, digest, course, milliseconds, head, tail, lifts) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        player, board, digest(&lifts), course, milliseconds, head, tail, lifts).execute(&mut *db).await?;
    Ok(())
}

/// Forgets the fingerprints of a player's slower runs on a board.
async fn prune_fingerprints(db: &mut AnyConnection, player: i64, run: &Run) -> Result<()> {
    sql!("DELETE FROM fingerprints WHERE player = $1 AND board = $2
          AND digest NOT IN (SELECT digest FROM fingerprints WHERE player = $1 AND board = $2 ORDER BY milliseconds LIMIT $3)
          AND milliseconds NOT IN (SELECT milliseconds FROM times WHERE player = $1 AND board = $4)",
        player, ranking::key(run.board, false), KEPT_FINGERPRINTS, ranking::key(run.board, true)).execute(db).await?;
    Ok(())
}

/// Whether a room has seen a player drive a run. One whose driver gave no id goes to the first who sends it.
async fn was_witnessed(db: &mut AnyConnection, player: i64, run: &Run) -> Result<bool> {
    let hash = run.hash.cast_signed();
    let own = sql!(
        "SELECT 1 FROM witnessed WHERE hash = $1 AND player = $2",
        hash,
        player
    );
    if own.fetch_optional(&mut *db).await?.is_some() {
        return Ok(true);
    }
    let claim = sql!(
        "UPDATE witnessed SET player = $2 WHERE hash = $1 AND player = 0",
        hash,
        player
    );
    Ok(claim.execute(db).await?.rows_affected() > 0)
}

/// Makes a run the player's time on a board or on its live one, if it is their best. A live run beats an equal one that is not.
async fn place(
    db: &mut AnyConnection,
    player: i64,
    run: &Run,
    is_live: bool,
    is_live_board: bool,
) -> Result<()> {
    let (board, milliseconds, is_live) = (
        ranking::key(run.board, is_live_board),
        i64::from(run.milliseconds),
        i64::from(is_live),
    );
    let old: Option<(i64, i64)> = rows!(
        "SELECT milliseconds, is_live FROM times WHERE player = $1 AND board = $2",
        player,
        board
    )
    .fetch_optional(&mut *db)
    .await?;
    match old {
        Some((old, was_live)) if (old, -was_live) <= (milliseconds, -is_live) => return Ok(()),
        Some((old, _)) => ranking::tally(db, board, old, -1).await?,
        None => {
            sql!("INSERT INTO boards (id, name, is_live, venue) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
                board, run.board.to_string(), i64::from(is_live_board), run.board.venue.to_string()).execute(&mut *db).await?;
        }
    }
    sql!("INSERT INTO times (board, player, milliseconds, sent_at, car, is_live, is_listed) VALUES ($1, $2, $3, $4, $5, $6, 1)
          ON CONFLICT (player, board) DO UPDATE SET milliseconds = $3, sent_at = $4, car = $5, is_live = $6",
        board, player, milliseconds, now(), &run.car, is_live).execute(&mut *db).await?;
    sql!("INSERT INTO replays (board, player, replay) VALUES ($1, $2, $3) ON CONFLICT (player, board) DO UPDATE SET replay = $3", board, player, &run.replay).execute(&mut *db).await?;
    ranking::tally(db, board, milliseconds, 1).await
}

impl Store {
    pub async fn submit(&self, who: &Credentials, run: &Run) -> Result<Receipt> {
        let mut writer = self.write().await?;
        let db = writer.db();
        let player = players::admit(db, who).await?;
        note_fingerprint(db, player, run).await?;
        let live = was_witnessed(db, player, run).await?;
        place(db, player, run, live, false).await?;
        if live {
            place(db, player, run, true, true).await?;
        }
        prune_fingerprints(db, player, run).await?;
        let board = ranking::key(run.board, false);
        let receipt = Receipt {
            board: run.board,
            time: f64::from(run.milliseconds) / 1000.0,
            live,
            best: ranking::standing(db, board, player)
                .await?
                .ok_or(StoreError::Missing("time"))?,
            entrants: ranking::entrants(db, board).await?,
        };
        writer.commit().await?;
        Ok(receipt)
    }

    /// Notes that a time trial which ends with a hash was driven on a room's clock.
    pub async fn witness(&self, hash: u64, driver: Option<PlayerId>) -> Result<()> {
        let mut writer = self.write().await?;
        sql!("DELETE FROM witnessed WHERE expires_at < $1", now())
            .execute(writer.db())
            .await?;
        sql!("INSERT INTO witnessed (hash, player, expires_at) VALUES ($1, $2, $3) ON CONFLICT (hash, player) DO UPDATE SET expires_at = $3",
            hash.cast_signed(), driver.map_or(0, |id| id.0), now() + WITNESS_KEPT).execute(writer.db()).await?;
        writer.commit().await
    }
}
