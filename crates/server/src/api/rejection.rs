//! Answers that are not successes. Each has a status, a kind and a sentence.

use crate::store::StoreError;
use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use std::sync::atomic::{AtomicI64, Ordering};
use switchback_content::board::Refusal;
use switchback_net::api::Problem;
use switchback_net::protocol::plain_text;

/// The most letters of a message, which may quote what was sent.
const MAX_MESSAGE: usize = 300;

/// The second in which a failure of the database was last logged.
static LAST_LOGGED: AtomicI64 = AtomicI64::new(0);

pub struct Rejection {
    pub status: StatusCode,
    pub problem: Problem,
}

impl Rejection {
    pub fn new(status: StatusCode, kind: &str, message: impl AsRef<str>) -> Self {
        let first_line = message.as_ref().lines().next().unwrap_or_default();
        Self {
            status,
            problem: Problem {
                error: kind.into(),
                message: plain_text(first_line, MAX_MESSAGE),
            },
        }
    }

    pub fn invalid(message: impl AsRef<str>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "invalid", message)
    }

    pub fn busy() -> Self {
        Self::new(
            StatusCode::TOO_MANY_REQUESTS,
            "busy",
            "the server has too much to do, or too much from this address; try again in a moment",
        )
    }

    /// That of work which panicked.
    pub fn unjudged() -> Self {
        Refusal::Damaged("the server cannot race it".into()).into()
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            refusal.name(),
            refusal.to_string(),
        )
    }
}

impl From<StoreError> for Rejection {
    /// What the database itself says is for the log, and not for strangers.
    fn from(error: StoreError) -> Self {
        let (status, kind, message) = match error {
            StoreError::Refused(refusal) => return refusal.into(),
            StoreError::Invalid(message) => return Self::invalid(message),
            StoreError::Missing(_) => {
                return Self::new(StatusCode::NOT_FOUND, "missing", error.to_string());
            }
            StoreError::NotYours => {
                return Self::new(StatusCode::FORBIDDEN, "not-yours", error.to_string());
            }
            StoreError::Banned => {
                return Self::new(StatusCode::FORBIDDEN, "banned", error.to_string());
            }
            StoreError::Hidden => {
                return Self::new(StatusCode::FORBIDDEN, "hidden", error.to_string());
            }
            StoreError::Quota(..) => {
                return Self::new(StatusCode::FORBIDDEN, "quota", error.to_string());
            }
            StoreError::DiskFull(_) => (
                StatusCode::INSUFFICIENT_STORAGE,
                "disk-full",
                "the server's disk is full, so nothing was stored; try again later",
            ),
            StoreError::FileGone
            | StoreError::File(_)
            | StoreError::Newer(_)
            | StoreError::Failed(_) => (
                StatusCode::SERVICE_UNAVAILABLE,
                "no-database",
                "the server cannot reach its database; try again later",
            ),
        };
        let second = crate::store::now() / 1000;
        if LAST_LOGGED.swap(second, Ordering::Relaxed) != second {
            tracing::error!(%error, "the database failed");
        }
        Self::new(status, kind, message)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.problem)).into_response();
        if self.status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// Gives the form of a [`Problem`] to the refusals that `axum` and its layers make in plain text.
pub async fn as_problem(response: Response) -> Response {
    let status = response.status();
    if status.is_success()
        || response
            .headers()
            .get(header::CONTENT_TYPE)
            .is_some_and(|kind| kind == "application/json")
    {
        return response;
    }
    let text = axum::body::to_bytes(response.into_body(), usize::MAX)
        .await
        .unwrap_or_default();
    let rejection = match status {
        StatusCode::PAYLOAD_TOO_LARGE => Rejection {
            status,
            problem: Problem::too_large(),
        },
        StatusCode::REQUEST_TIMEOUT => Rejection::new(
            status,
            "busy",
            "the request took too long; try again in a moment",
        ),
        StatusCode::NOT_FOUND => Rejection::new(status, "no-route", String::from_utf8_lossy(&text)),
        _ if text.is_empty() => Rejection::new(status, "invalid", status.to_string()),
        _ => Rejection::new(status, "invalid", String::from_utf8_lossy(&text)),
    };
    rejection.into_response()
}
