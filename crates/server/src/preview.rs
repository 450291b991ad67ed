//! The page at a track's short link. A chat app reads its name and its map from the page's [Open Graph](https://ogp.me) tags.

use crate::api::{Rejection, Visitor};
use crate::map;
use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Response};
use quick_xml::escape::escape;
use switchback_net::ServerAddress;
use switchback_net::api::{Listing, ROOT};

const TEMPLATE: &str = include_str!("../page/track.html");
/// The page runs nothing, whatever is in it.
const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'";

/// The address by which a request came. A TLS proxy gives its scheme in `X-Forwarded-Proto`.
fn own_address(headers: &HeaderMap) -> Option<ServerAddress> {
    let text = |name| headers.get(name)?.to_str().ok();
    format!(
        "{}://{}",
        text("x-forwarded-proto")
            .filter(|&scheme| scheme == "https")
            .unwrap_or("http"),
        text("host")?
    )
    .parse()
    .ok()
}

/// A name, between marks that keep right-to-left letters from moving the words round it.
fn isolated(name: &str) -> String {
    if name.is_ascii() {
        name.into()
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

fn about(track: &Listing) -> String {
    let mut text = format!(
        "A track of {:.1} km by {}.",
        f64::from(track.length) / 1000.0,
        isolated(&track.maker.name)
    );
    text.extend(track.remix_of.iter().map(|origin| {
        format!(
            " A remix of {} by {}.",
            isolated(&origin.name),
            isolated(&origin.maker.name)
        )
    }));
    text
}

async fn render(
    visitor: Result<Visitor, Rejection>,
    id: &str,
    headers: &HeaderMap,
) -> Result<String, Rejection> {
    let visitor = visitor?;
    let (id, config) = (
        id.parse().map_err(Rejection::invalid)?,
        &visitor.shared.config,
    );
    let server = config
        .public_address
        .clone()
        .or_else(|| own_address(headers))
        .ok_or_else(|| Rejection::invalid("the request names no host"))?;
    let track = visitor.store.track(id).await?;
    let value = |key: &str| match key {
        "name" => escape(&track.name).into_owned(),
        "about" => escape(about(&track)).into_owned(),
        "link" => escape(id.link(&server)).into_owned(),
        "map" => escape(format!(
            "{server}{ROOT}/tracks/{id}/map.png?v={}",
            track.version
        ))
        .into_owned(),
        "id" => id.to_string(),
        "width" => map::SIZE[0].to_string(),
        "height" => map::SIZE[1].to_string(),
        "way" if config.site.is_some() => format!("<a href=\"../#track={id}\">Race it</a>"),
        _ => String::new(),
    };
    // One pass, so that braces in a name stay as they are.
    Ok(TEMPLATE
        .split("{{")
        .map(|part| {
            part.split_once("}}")
                .map_or(part.into(), |(key, rest)| value(key) + rest)
        })
        .collect())
}

pub async fn page(
    visitor: Result<Visitor, Rejection>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    match render(visitor, &id, &headers).await {
        Ok(page) => ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response(),
        Err(Rejection { status, problem }) => (
            status,
            format!("This link cannot be opened: {}.\n", problem.message),
        )
            .into_response(),
    }
}
