//! How people name a server and a room: by a link, or by a short code.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Crockford's base 32, which has no letters that could be taken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTERS: usize = 8;
/// The most bytes of a message that is searched for a link.
const MAX_TEXT: usize = 4096;

/// Forty random bits, written as eight letters and digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomCode(pub [u8; 5]);

/// Why a text names no room or no server.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    /// There is no whole code in it.
    #[error(
        "a room's code is eight letters and digits, such as 4K7Q-M2XD, and its link ends in `#room=` and that code"
    )]
    Code,
    /// It is no address of a server.
    #[error("`{0}` is not a server's address; give one such as http://127.0.0.1:8080")]
    Server(String),
}

impl RoomCode {
    /// In two halves, to be read aloud.
    pub fn spoken(self) -> String {
        let mut text = self.to_string();
        text.insert(LETTERS / 2, '-');
        text
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = self
            .0
            .iter()
            .fold(0_u64, |number, &byte| number << 8 | u64::from(byte));
        (0..LETTERS).rev().try_for_each(|place| {
            write!(
                f,
                "{}",
                ALPHABET[(number >> (5 * place)) as usize % 32] as char
            )
        })
    }
}

impl FromStr for RoomCode {
    type Err = InvitationError;

    /// Letter case, spaces and punctuation make no difference, and O, I and L are read as 0 and 1.
    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let digit = |letter: char| {
            let letter = match letter.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            ALPHABET.iter().position(|&own| own as char == letter)
        };
        let digits: Option<Vec<usize>> = text
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .take(LETTERS + 1)
            .map(digit)
            .collect();
        let digits = digits
            .filter(|digits| digits.len() == LETTERS)
            .ok_or(InvitationError::Code)?;
        let [_, _, _, bytes @ ..] = digits
            .iter()
            .fold(0_u64, |number, &digit| number << 5 | digit as u64)
            .to_be_bytes();
        Ok(Self(bytes))
    }
}

/// Where a server is: an `http` or `https` address that ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress(String);

impl ServerAddress {
    /// The address of the WebSocket at a path.
    pub fn socket(&self, path: &str) -> String {
        format!("ws{}{path}", &self.0["http".len()..])
    }

    /// Whether it is the machine's own name for itself, which means something else on any other.
    pub fn is_loopback(&self) -> bool {
        let host = self.host().trim_matches(['[', ']']);
        host == "localhost"
            || host
                .parse()
                .is_ok_and(|address: std::net::IpAddr| address.is_loopback())
    }

    /// Its host, with no port.
    pub fn host(&self) -> &str {
        let authority = self.authority();
        authority
            .rsplit_once(':')
            .filter(|_| !authority.ends_with(']'))
            .map_or(authority, |(host, _)| host)
    }

    /// Its host, and any port.
    pub fn authority(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for ServerAddress {
    type Err = InvitationError;

    /// With no scheme, an address that has a port or is this machine's is taken for `http`, and any other for `https`.
    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || "\"'<>".contains(letter));
        let refusal = || {
            InvitationError::Server(
                text.chars()
                    .filter(|letter| !letter.is_control())
                    .take(100)
                    .collect(),
            )
        };
        let bare = text.split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = bare.split_once("://").unwrap_or(("", bare));
        let uri: http::Uri = format!("http://{rest}").parse().map_err(|_| refusal())?;
        let authority = uri.authority().ok_or_else(refusal)?;
        let host = authority.host().to_ascii_lowercase();
        // This leaves out a user's name, and a port that is no number.
        let plain = authority
            .port_u16()
            .map_or(host.clone(), |port| format!("{host}:{port}"));
        if host.is_empty() || !plain.eq_ignore_ascii_case(authority.as_str()) {
            return Err(refusal());
        }
        let scheme = match &*scheme.to_ascii_lowercase() {
            "" if authority.port().is_some() || host == "localhost" => "http",
            "http" | "ws" => "http",
            "" | "https" | "wss" => "https",
            _ => return Err(refusal()),
        };
        let path = uri
            .path()
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        Ok(Self(format!("{scheme}://{plain}{path}/")))
    }
}

/// A room, as its link or its code names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The room's code.
    pub code: RoomCode,
    /// Its server, which a bare code does not name.
    pub server: Option<ServerAddress>,
}

impl Invitation {
    /// The link to a room. It opens the server's own site, unless the game is at another.
    pub fn link(code: RoomCode, server: &ServerAddress, site: Option<&str>) -> String {
        match site.filter(|site| site.parse().as_ref() != Ok(server)) {
            Some(site) => format!(
                "{site}#room={code}&server={}",
                String::from_iter(form_urlencoded::byte_serialize(server.0.as_bytes()))
            ),
            None => format!("{server}#room={code}"),
        }
    }

    /// Whether a text holds a room's link, sound or not.
    pub fn is_meant(text: &str) -> bool {
        find_link(text, "room=").is_some()
    }
}

/// The words of a message, without any marks round them.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words =
        text.split(|letter: char| letter.is_whitespace() || "\"'<>()\u{feff}".contains(letter));
    words
        .take(MAX_TEXT)
        .map(|word| word.trim_end_matches(['.', ',', '!', '?', ';']))
}

/// The first link in a message whose fragment starts with a key, in its two parts.
pub(crate) fn find_link<'a>(text: &'a str, key: &str) -> Option<(&'a str, &'a str)> {
    words(text)
        .filter_map(|word| word.split_once('#'))
        .find(|(_, fragment)| {
            fragment
                .get(..key.len())
                .is_some_and(|own| own.eq_ignore_ascii_case(key))
        })
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let Some((site, fragment)) = find_link(text, "room=") else {
            return Ok(Self {
                code: text.parse()?,
                server: None,
            });
        };
        let value = |wanted: &str| {
            form_urlencoded::parse(fragment.as_bytes())
                .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
                .map(|pair| pair.1)
        };
        let server = value("server").or((!site.is_empty()).then_some(site.into()));
        Ok(Self {
            code: value("room").unwrap_or_default().parse()?,
            server: server.map(|server| server.parse()).transpose()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        let code = RoomCode([0x00, 0x44, 0x32, 0x17, 0xff]);
        assert_eq!(code.spoken(), "0123-45ZZ");
        for typed in ["012345ZZ", " oi23-45zz\n", "OL23 45ZZ", "0123\u{2013}45ZZ."] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        for typed in ["", "012345Z", "012345ZZZ", "012345ZU", "012345Zé"] {
            assert!(typed.parse::<RoomCode>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_link_names_its_server_in_any_message() {
        let (code, server) = (RoomCode([7; 5]), "192.168.1.4:8080".parse().unwrap());
        let own = Invitation::link(code, &server, Some("http://192.168.1.4:8080/index.html"));
        assert_eq!(own, format!("http://192.168.1.4:8080/#room={code}"));
        let elsewhere = Invitation::link(code, &server, Some("https://example.org/game/"));
        for text in [
            own.clone(),
            own.to_uppercase(),
            format!("Come and race #1: <{own}>!"),
            format!("{elsewhere}."),
        ] {
            assert_eq!(
                text.parse(),
                Ok(Invitation {
                    code,
                    server: Some(server.clone())
                }),
                "{text}"
            );
        }
        assert_eq!(
            own[..own.len() - 1].parse::<Invitation>(),
            Err(InvitationError::Code)
        );
    }

    #[test]
    fn an_address_gives_its_socket_or_is_refused() {
        for (typed, socket) in [
            ("Example.org", "wss://example.org/ws"),
            ("localhost", "ws://localhost/ws"),
            ("https://example.org/race/?x", "wss://example.org/race/ws"),
            ("[::1]:80", "ws://[::1]:80/ws"),
        ] {
            assert_eq!(typed.parse::<ServerAddress>().unwrap().socket("ws"), socket);
        }
        for typed in [
            "",
            "ftp://example.org",
            "two words",
            "me@example.org",
            "example.org:port",
        ] {
            assert!(typed.parse::<ServerAddress>().is_err(), "{typed}");
        }
    }
}
