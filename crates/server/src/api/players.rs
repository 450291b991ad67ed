//! The routes by which a player looks after what is theirs. None of them can name another player.

use super::{Answer, Rejection, Visitor};
use axum::Json;
use axum::http::StatusCode;
use serde_json::Value;
use switchback_net::api::Player;

/// How many requests an export counts as.
const EXPORT_COST: u32 = 20;

pub async fn profile(visitor: Visitor) -> Answer<Json<Player>> {
    Ok(Json(visitor.store.player(&visitor.player()?.token).await?))
}

pub async fn rename(visitor: Visitor) -> Answer<Json<Player>> {
    let player = visitor.player()?;
    if player.name.is_empty() {
        return Err(Rejection::new(
            StatusCode::BAD_REQUEST,
            "bad-name",
            "a name needs at least one letter",
        ));
    }
    Ok(Json(visitor.store.rename(&player).await?))
}

pub async fn export(visitor: Visitor) -> Answer<Json<Value>> {
    visitor.spend(EXPORT_COST)?;
    Ok(Json(visitor.store.export(&visitor.player()?.token).await?))
}

pub async fn erase(visitor: Visitor) -> Answer<StatusCode> {
    visitor.store.erase(&visitor.player()?.token).await?;
    Ok(StatusCode::NO_CONTENT)
}
