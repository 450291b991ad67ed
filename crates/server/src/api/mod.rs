//! The routes of the HTTP API. This crate's `openapi.json` describes each, and a test holds the two together.

mod boards;
mod players;
mod rejection;
mod tracks;
mod visitor;

pub use rejection::Rejection;
pub use visitor::Visitor;

use crate::shared::Shared;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::handler::Handler;
use axum::http::{Method, StatusCode, header};
use axum::middleware::map_response;
use axum::routing::{MethodFilter, MethodRouter, on};
use std::sync::Arc;
use std::time::Duration;
use switchback_net::api::{MAX_BODY, MAX_PAGE};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::timeout::TimeoutLayer;

/// How long a request may take, with its body and its turn in the queue.
const PATIENCE: Duration = Duration::from_secs(60);
/// The rows of a page that is given no limit.
const USUAL_PAGE: u32 = 20;

type Answer<T> = Result<T, Rejection>;
type Route = (Method, &'static str, MethodRouter<Arc<Shared>>);

fn route<T: 'static>(
    method: Method,
    path: &'static str,
    handler: impl Handler<T, Arc<Shared>>,
) -> Route {
    let filter = MethodFilter::try_from(method.clone()).expect("it is a standard method");
    (method, path, on(filter, handler))
}

fn routes() -> Vec<Route> {
    vec![
        route(
            Method::GET,
            "/openapi.json",
            (
                [(header::CONTENT_TYPE, "application/json")],
                include_str!("../../openapi.json"),
            ),
        ),
        route(Method::POST, "/times", boards::submit),
        route(Method::GET, "/boards", boards::list),
        route(Method::GET, "/boards/{board}", boards::page),
        route(
            Method::GET,
            "/boards/{board}/replays/{player}",
            boards::replay,
        ),
        route(Method::GET, "/player", players::profile),
        route(Method::PUT, "/player", players::rename),
        route(Method::DELETE, "/player", players::erase),
        route(Method::GET, "/player/export", players::export),
        route(Method::GET, "/tracks", tracks::browse),
        route(Method::POST, "/tracks", tracks::publish),
        route(Method::GET, "/tracks/{id}", tracks::details),
        route(Method::DELETE, "/tracks/{id}", tracks::withdraw),
        route(Method::GET, "/tracks/{id}/map.png", tracks::map),
        route(Method::PUT, "/tracks/{id}/like", tracks::like),
        route(Method::DELETE, "/tracks/{id}/like", tracks::like),
        route(Method::PUT, "/tracks/{id}/report", tracks::report),
        route(Method::GET, "/track-of-the-day", tracks::of_the_day),
    ]
}

/// The API, for the server's own pages and for those of some other origins.
pub fn router(origins: &[String]) -> Router<Arc<Shared>> {
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::list(
            origins.iter().filter_map(|origin| origin.parse().ok()),
        ))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(3600));
    routes()
        .into_iter()
        .fold(Router::new(), |router, (_, path, handler)| {
            router.route(path, handler)
        })
        .fallback((StatusCode::NOT_FOUND, "the API has no such path"))
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(TimeoutLayer::with_status_code(
            StatusCode::REQUEST_TIMEOUT,
            PATIENCE,
        ))
        .layer(map_response(rejection::as_problem))
        .layer(cors)
}

/// How many rows a page has.
fn page_size(limit: Option<u32>) -> Answer<i64> {
    match limit.unwrap_or(USUAL_PAGE) {
        limit @ 1..=MAX_PAGE => Ok(limit.into()),
        _ => Err(Rejection::invalid(format!(
            "`limit` must be from 1 to {MAX_PAGE}"
        ))),
    }
}

/// A part of a path or of a query.
fn parse<T: std::str::FromStr<Err: ToString>>(text: &str) -> Answer<T> {
    text.parse()
        .map_err(|error: T::Err| Rejection::invalid(error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn the_openapi_file_has_every_route_and_no_other() {
        let file: serde_json::Value =
            serde_json::from_str(include_str!("../../openapi.json")).unwrap();
        let described = file["paths"]
            .as_object()
            .unwrap()
            .iter()
            .flat_map(|(path, item)| {
                item.as_object()
                    .unwrap()
                    .keys()
                    .map(move |method| (method.to_uppercase(), path.clone()))
            });
        let served = routes()
            .into_iter()
            .map(|(method, path, _)| (method.to_string(), path.to_owned()));
        assert_eq!(BTreeSet::from_iter(described), BTreeSet::from_iter(served));
        assert_eq!(
            file["servers"][0]["url"],
            format!("/{}", switchback_net::api::ROOT)
        );
    }
}
