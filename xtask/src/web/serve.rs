//! A server for trying the site.

use super::File;
use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

pub fn serve(files: &[File], address: &str) -> Result<()> {
    let server =
        Server::http(address).map_err(|error| anyhow!("cannot listen on {address}: {error}"))?;
    println!("Serving http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let response = answer(files, &request);
        // A browser may hang up at any time.
        let _ = request.respond(response);
    }
    Ok(())
}

fn answer(files: &[File], request: &Request) -> Response<std::io::Cursor<Vec<u8>>> {
    let path = request
        .url()
        .split('?')
        .next()
        .unwrap_or_default()
        .trim_start_matches('/');
    let path = if path.is_empty() { "index.html" } else { path };
    let Some(file) = files.iter().find(|file| file.path == path) else {
        return Response::from_string("Not found").with_status_code(404);
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/manifest+json",
    };
    let takes_brotli = request.headers().iter().any(|header| {
        header.field.equiv("Accept-Encoding") && header.value.as_str().contains("br")
    });
    let (bytes, encoding) = if takes_brotli {
        (&file.brotli, "br")
    } else {
        (&file.bytes, "identity")
    };
    [("Content-Type", kind), ("Content-Encoding", encoding)]
        .into_iter()
        .filter_map(|(field, value)| Header::from_bytes(field, value).ok())
        .fold(Response::from_data(bytes.clone()), Response::with_header)
}
