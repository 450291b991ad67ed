//! One request, and the reading of its answer.

use super::{Credentials, MAX_BODY, ROOT};
use crate::ServerAddress;
use crate::protocol::plain_text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The most letters of a server's message that are shown.
const MAX_MESSAGE: usize = 400;

/// The body of every answer that is not a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// Its kind, such as `tuned-car`.
    pub error: String,
    /// Its cause and its cure, in English.
    pub message: String,
}

/// Why a call has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// No answer came, for this reason.
    #[error("the server cannot be reached: {0}")]
    Unreachable(String),
    /// Something answered with this status, but not as the API does.
    #[error("what answers (with status {0}) is not a Switchback server that has boards")]
    Strange(u16),
    /// The server answered with a status and a problem.
    #[error("{}", .1.message)]
    Refused(u16, Problem),
}

impl Failure {
    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused(status, _) if (400..500).contains(status) && ![408, 429].contains(status))
    }

    /// Whether it is a problem of a kind.
    pub fn is(&self, kind: &str) -> bool {
        matches!(self, Self::Refused(_, problem) if problem.error == kind)
    }
}

/// What goes to a server.
#[derive(Clone)]
pub struct HttpRequest {
    /// In capitals.
    pub method: &'static str,
    /// The whole address.
    pub url: String,
    /// Each with its name.
    pub headers: Vec<(&'static str, String)>,
    /// It is empty for a `GET`.
    pub body: Vec<u8>,
}

/// The status and the body of an answer, or why none came.
pub type Answer = Result<(u16, Vec<u8>), String>;

/// A request whose answer is a `T`.
pub struct Call<T> {
    method: &'static str,
    path: String,
    query: Vec<(&'static str, String)>,
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
    parse: fn(Vec<u8>) -> Option<T>,
}

impl<T: DeserializeOwned> Call<T> {
    pub(super) fn json(method: &'static str, path: impl Into<String>) -> Self {
        Self::new(method, path, |bytes| serde_json::from_slice(&bytes).ok())
    }
}

impl<T> Call<T> {
    pub(super) fn new(
        method: &'static str,
        path: impl Into<String>,
        parse: fn(Vec<u8>) -> Option<T>,
    ) -> Self {
        Self {
            method,
            path: path.into(),
            query: Vec::new(),
            headers: Vec::new(),
            body: Vec::new(),
            parse,
        }
    }

    pub(super) fn with(mut self, key: &'static str, value: Option<impl ToString>) -> Self {
        self.query
            .extend(value.map(|value| (key, value.to_string())));
        self
    }

    pub(super) fn sending(mut self, kind: &str, body: Vec<u8>) -> Self {
        self.headers.push(("content-type", kind.into()));
        Self { body, ..self }
    }

    pub(super) fn sending_json(self, body: &impl Serialize) -> Self {
        self.sending(
            "application/json",
            serde_json::to_vec(body).expect("every key in a body is a string"),
        )
    }

    pub(super) fn by(mut self, player: &Credentials) -> Self {
        self.headers
            .push(("authorization", format!("Bearer {}", player.token)));
        self
    }

    /// As a player whom the server may not have heard of yet.
    pub(super) fn introducing(self, player: &Credentials) -> Self {
        self.by(player)
            .with("name", Some(&player.name).filter(|name| !name.is_empty()))
    }

    /// What to send to a server. One that is over the limit is refused here, since the server would hang up on it.
    pub fn request(&self, server: &ServerAddress) -> Result<HttpRequest, Failure> {
        if self.body.len() > MAX_BODY {
            return Err(Failure::Refused(413, Problem::too_large()));
        }
        let mut url = format!("{server}{ROOT}/{}", self.path);
        if !self.query.is_empty() {
            url += "?";
            url += &form_urlencoded::Serializer::new(String::new())
                .extend_pairs(&self.query)
                .finish();
        }
        Ok(HttpRequest {
            method: self.method,
            url,
            headers: self.headers.clone(),
            body: self.body.clone(),
        })
    }

    /// What an answer means.
    pub fn read(&self, answer: Answer) -> Result<T, Failure> {
        match answer.map_err(Failure::Unreachable)? {
            (status @ 200..300, body) => (self.parse)(body).ok_or(Failure::Strange(status)),
            (status, body) => Err(refusal(status, &body)),
        }
    }
}

fn refusal(status: u16, body: &[u8]) -> Failure {
    serde_json::from_slice(body).map_or(Failure::Strange(status), |problem: Problem| {
        Failure::Refused(
            status,
            Problem {
                message: plain_text(&problem.message, MAX_MESSAGE),
                ..problem
            },
        )
    })
}

impl Problem {
    /// That of a body which is over [`MAX_BODY`].
    pub fn too_large() -> Self {
        Self {
            error: "too-large".into(),
            message: format!(
                "it is over the limit of {} MiB; a run in a stock car is far smaller",
                MAX_BODY >> 20
            ),
        }
    }
}
