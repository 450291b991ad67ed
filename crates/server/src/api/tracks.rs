//! The routes of the gallery.

use super::{Answer, Rejection, Visitor, page_size, parse};
use crate::store::NewTrack;
use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{Method, StatusCode, header};
use axum::response::IntoResponse;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use switchback_content::board::{Claim, Refusal, Venue, prove};
use switchback_net::api::{
    Complaint, Feature, Listing, Page, Publication, TrackDetails, TrackId, TrackQuery,
};
use switchback_net::protocol::plain_text;
use switchback_track::{Code, StuntKind, Track};

/// How many requests a publication counts as.
const PUBLISH_COST: u32 = 10;
/// The most letters of a track's name, as in its file.
const MAX_NAME: usize = 200;

fn has(track: &Track, feature: Feature) -> bool {
    let road = track.road();
    let has_stunt = |kind| road.stunts().iter().any(|stunt| stunt.kind == kind);
    match feature {
        Feature::Circuit => road.is_closed(),
        Feature::PointToPoint => !road.is_closed(),
        Feature::Jump => has_stunt(StuntKind::Jump),
        Feature::Loop => has_stunt(StuntKind::Loop),
        Feature::Corkscrew => has_stunt(StuntKind::Corkscrew),
        Feature::WallRide => has_stunt(StuntKind::WallRide),
        Feature::Fork => !road.forks().is_empty(),
        Feature::Hazard => !track.layout().hazards.is_empty(),
        Feature::Tunnel => !road.tunnels().is_empty(),
    }
}

/// Builds a track, races its lap, and draws its map.
fn examine(publication: Publication) -> Result<NewTrack, Refusal> {
    let replay = STANDARD
        .decode(&publication.replay)
        .map_err(|_| Refusal::Damaged("the replay is not in base 64".into()))?;
    let track = prove(&publication.code, &Claim::read(&replay)?)?;
    let name = plain_text(track.name(), MAX_NAME);
    if name.is_empty() {
        return Err(Refusal::Track("it has no name".into()));
    }
    Ok(NewTrack {
        name,
        venue: Venue::of(&track),
        metres: track.road().length(),
        features: Feature::ALL
            .into_iter()
            .map(|own| own.0)
            .filter(|&feature| has(&track, feature))
            .collect(),
        map: crate::map::draw(&track)
            .ok_or_else(|| Refusal::Track("its map cannot be drawn".into()))?,
        remix_of: publication.remix_of,
        // What was sent may have words round its code.
        code: Code::Track(track).to_string(),
    })
}

pub async fn publish(
    visitor: Visitor,
    Json(publication): Json<Publication>,
) -> Answer<Json<Listing>> {
    visitor.spend(PUBLISH_COST)?;
    let (player, place) = (visitor.player()?, visitor.queue()?);
    let track = place
        .run(|_| examine(publication))
        .await
        .ok_or_else(Rejection::unjudged)??;
    Ok(Json(visitor.store.publish(&player, &track).await?))
}

pub async fn browse(
    visitor: Visitor,
    Query(query): Query<TrackQuery>,
) -> Answer<Json<Page<Listing>>> {
    let venue = query.venue.as_deref().map(parse).transpose()?;
    Ok(Json(
        visitor
            .store
            .browse(&query, venue, page_size(query.limit)?)
            .await?,
    ))
}

pub async fn details(visitor: Visitor, Path(id): Path<TrackId>) -> Answer<Json<TrackDetails>> {
    Ok(Json(
        visitor
            .store
            .details(id, visitor.player().ok().map(|player| player.token.id()))
            .await?,
    ))
}

pub async fn map(visitor: Visitor, Path(id): Path<TrackId>) -> Answer<impl IntoResponse> {
    Ok((
        [(header::CONTENT_TYPE, "image/png")],
        visitor.store.map(id).await?,
    ))
}

pub async fn of_the_day(visitor: Visitor) -> Answer<Json<Listing>> {
    Ok(Json(visitor.store.track_of_the_day().await?))
}

pub async fn withdraw(visitor: Visitor, Path(id): Path<TrackId>) -> Answer<StatusCode> {
    visitor.store.withdraw(&visitor.player()?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// `PUT` likes a track, and `DELETE` takes that back.
pub async fn like(
    visitor: Visitor,
    method: Method,
    Path(id): Path<TrackId>,
) -> Answer<Json<TrackDetails>> {
    Ok(Json(
        visitor
            .store
            .like(&visitor.player()?, id, method == Method::PUT)
            .await?,
    ))
}

#[derive(Deserialize)]
pub struct Report {
    reason: Complaint,
}

pub async fn report(
    visitor: Visitor,
    Path(id): Path<TrackId>,
    Query(report): Query<Report>,
) -> Answer<StatusCode> {
    visitor
        .store
        .report(&visitor.player()?, id, report.reason)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
