//! Holding requests and answers against the server's OpenAPI file.

use super::*;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use switchback_net::api::{BoardSummary, Complaint, HttpRequest, Listing, MAX_BODY, ROOT};

static FILE: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../crates/server/openapi.json")).unwrap()
});

thread_local! {
    /// The ids of the operations that have succeeded in this test.
    static SEEN: RefCell<BTreeSet<String>> = RefCell::default();
}

fn resolved(value: &Value) -> &Value {
    value["$ref"]
        .as_str()
        .map_or(value, |pointer| FILE.pointer(&pointer[1..]).unwrap())
}

fn assert_fits(content: &Value, body: &[u8]) {
    let Some(pointer) = content["application/json"]["schema"]["$ref"].as_str() else {
        return;
    };
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:api", FILE.clone()).unwrap();
    let schema = compiler
        .compile(&format!("urn:api{pointer}"), &mut schemas)
        .unwrap();
    if let Err(error) = schemas.validate(&serde_json::from_slice(body).unwrap(), schema) {
        panic!("{error:#}");
    }
}

/// Checks that a request is one that is described, and that its answer is as described.
pub fn check(request: &HttpRequest, (status, body): &(u16, Vec<u8>)) {
    let rest = request.url.split_once(ROOT).unwrap().1;
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let is_it = |pattern: &str| {
        pattern.split('/').count() == path.split('/').count()
            && pattern
                .split('/')
                .zip(path.split('/'))
                .all(|(wanted, own)| wanted == own || wanted.starts_with('{'))
    };
    let operation = &FILE["paths"]
        .as_object()
        .unwrap()
        .iter()
        .find(|item| is_it(item.0))
        .unwrap()
        .1[request.method.to_lowercase()];
    let mut names = query
        .split('&')
        .filter_map(|pair| Some(pair.split_once('=')?.0));
    assert!(
        names.all(|name| operation["parameters"]
            .as_array()
            .unwrap()
            .iter()
            .any(|own| resolved(own)["name"] == name)),
        "{}",
        request.url
    );
    assert!(
        operation["security"].is_array()
            || request
                .headers
                .iter()
                .all(|header| header.0 != "authorization")
    );
    if (200..300).contains(status) {
        assert!(
            operation["responses"][status.to_string()].is_object(),
            "{status} from {path}"
        );
        assert_fits(&operation["requestBody"]["content"], &request.body);
        SEEN.with_borrow_mut(|seen| seen.insert(operation["operationId"].as_str().unwrap().into()));
    }
    let responses = &operation["responses"];
    assert_fits(
        &resolved(
            responses
                .get(status.to_string())
                .unwrap_or(&responses["default"]),
        )["content"],
        body,
    );
}

pub fn every_operation_answers_as_it_is_described(database: Database) {
    let (rig, ada, track) = (database.serve(), player(1), square("Yard", 70.0));
    let send = |method, path: &str, body: Vec<u8>| {
        let request = HttpRequest {
            method,
            url: format!("{}{ROOT}/{path}", rig.url()),
            headers: Vec::new(),
            body,
        };
        let answer = switchback_socket::fetch(request.clone()).unwrap();
        check(&request, &answer);
        answer
    };
    let id = rig.ask(ada.publish(&publication(&track))).id;
    let receipt = rig.ask(ada.submit(file(&drive(&lap(&track, "hold", 0)))));
    rig.ask(BoardSummary::at(receipt.board.venue, None));
    rig.ask(BoardQuery::default().of(receipt.board));
    rig.ask(receipt.best.replay(receipt.board, false));
    rig.ask(TrackQuery::default().browse());
    rig.ask(Listing::of_the_day());
    rig.ask(ada.like(id, false));
    rig.ask(ada.like(id, true));
    rig.ask(ada.report(id, Complaint::Spam));
    rig.ask(id.details(Some(&ada)));
    rig.ask(ada.rename());
    rig.ask(ada.profile());
    rig.ask(ada.export());
    assert!(
        send("GET", &format!("tracks/{id}/map.png"), Vec::new())
            .1
            .starts_with(b"\x89PNG")
    );
    assert_eq!(
        serde_json::from_slice::<Value>(&send("GET", "openapi.json", Vec::new()).1).unwrap(),
        *FILE
    );
    rig.ask(ada.withdraw(id));
    rig.ask(ada.erase());

    let operations = FILE["paths"]
        .as_object()
        .unwrap()
        .values()
        .flat_map(|item| item.as_object().unwrap().values());
    assert_eq!(
        SEEN.take(),
        operations
            .map(|operation| operation["operationId"].as_str().unwrap().to_owned())
            .collect()
    );
    for (method, path, bytes, status) in [
        ("GET", "tracks?limit=101", 0, 400),
        ("GET", "tracks?order=best", 0, 400),
        ("GET", "tracks?after=x", 0, 400),
        ("GET", "tracks/x", 0, 400),
        ("GET", "boards/nowhere", 0, 400),
        ("GET", "boards", 0, 400),
        ("GET", "tracks/00000000", 0, 404),
        ("GET", "track-of-the-day", 0, 404),
        ("DELETE", "player", 0, 401),
        ("POST", "times", 9, 401),
        ("POST", "tracks", 9, 415),
        ("POST", "times", MAX_BODY + 1, 413),
    ] {
        assert_eq!(
            send(method, path, vec![0; bytes]).0,
            status,
            "{method} {path}"
        );
    }
}
