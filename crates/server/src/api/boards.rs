//! The routes of times and boards.

use super::{Answer, Rejection, Visitor, page_size, parse};
use crate::store::now;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use serde::Deserialize;
use switchback_content::board::Claim;
use switchback_content::rules::Day;
use switchback_net::api::{BoardPage, BoardQuery, BoardSummary, Page, Receipt};

/// Seconds by which a player's clock may be ahead, as a daily road changes.
const CLOCK_ERROR: i64 = 600;

async fn judge(visitor: &Visitor, replay: Bytes) -> Answer<Receipt> {
    let (player, place) = (visitor.player()?, visitor.queue()?);
    let claim = place
        .run(move |_| Claim::read(&replay))
        .await
        .ok_or_else(Rejection::unjudged)??;
    let published = match claim.venue()? {
        venue if venue.is_built_in() => None,
        venue => visitor.store.code_at(venue).await?,
    };
    let today = Day::of((now() / 1000 + CLOCK_ERROR) as u64);
    let run = place
        .run(move |referee| referee.judge(&claim, published.as_deref(), today))
        .await
        .ok_or_else(Rejection::unjudged)??;
    Ok(visitor.store.submit(&player, &run).await?)
}

pub async fn submit(visitor: Visitor, replay: Bytes) -> Answer<Json<Receipt>> {
    let verdict = judge(&visitor, replay).await;
    visitor.shared.metrics.note_verdict(
        verdict
            .as_ref()
            .map_or_else(|refused| &*refused.problem.error, |_| "accepted"),
    );
    verdict.map(Json)
}

#[derive(Deserialize)]
pub struct VenueQuery {
    venue: String,
    after: Option<String>,
    limit: Option<u32>,
}

pub async fn list(
    visitor: Visitor,
    Query(query): Query<VenueQuery>,
) -> Answer<Json<Page<BoardSummary>>> {
    let after = query.after.as_deref().map(parse).transpose()?;
    Ok(Json(
        visitor
            .store
            .boards_at(parse(&query.venue)?, after, page_size(query.limit)?)
            .await?,
    ))
}

pub async fn page(
    visitor: Visitor,
    Path(board): Path<String>,
    Query(query): Query<BoardQuery>,
) -> Answer<Json<BoardPage>> {
    Ok(Json(
        visitor
            .store
            .board(parse(&board)?, &query, page_size(query.limit)?)
            .await?,
    ))
}

pub async fn replay(
    visitor: Visitor,
    Path((board, player)): Path<(String, String)>,
    Query(query): Query<BoardQuery>,
) -> Answer<Vec<u8>> {
    Ok(visitor
        .store
        .replay(parse(&board)?, query.live, parse(&player)?)
        .await?)
}
