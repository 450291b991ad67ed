//! `serve`, and the commands that use it, over real sockets. What depends on this machine's speed is in the `online` benchmark.
#![expect(clippy::disallowed_types, reason = "a server runs in real time")]

mod boards;
mod rig;

use rig::hostile::{self, Hostile};
use rig::proxy::Line;
use rig::{Process, Rig, agree, own_car};
use serde_json::Value;
use std::net::TcpStream;
use switchback_net::RoomCode;
use switchback_net::protocol::{Door, Farewell, Notice, decode};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, HandshakeError, client};

const SHORT: &str = "--mode sprint --length 300 --seed 3";

#[track_caller]
fn assert_refused(rig: &Rig, line: &str, code: i32, cause: &str) {
    let done = rig.command(line).output().unwrap();
    let message = String::from_utf8_lossy(&done.stderr);
    assert!(
        done.status.code() == Some(code) && message.contains(cause) && done.stdout.is_empty(),
        "{line}: {message}"
    );
}

#[test]
fn eight_players_of_one_data_folder_agree_and_both_replays_verify() {
    let rig = Rig::new("");
    let (room, way) = (
        rig.room(8, &format!("{SHORT} --cars 10")),
        Line::USUAL.to(rig.address),
    );
    let players = Vec::from_iter(
        [
            "--record own.replay",
            "--driver hard",
            "--driver hold --name <i>Ann",
            "",
            "",
            "",
            "",
            "",
        ]
        .map(|options| rig.join(way, room, options)),
    );
    let results = Vec::from_iter(players.into_iter().map(Process::json));
    assert!(agree(&results));
    let mut cars = Vec::from_iter(results.iter().map(|own| own["car"].as_u64().unwrap()));
    cars.sort_unstable();
    assert_eq!(cars, Vec::from_iter(2..10));
    assert!(
        results[0]["cars"]
            .as_array()
            .unwrap()
            .iter()
            .all(|car| car["finished"] == true)
    );
    assert!(
        results
            .iter()
            .all(|own| own["net"]["rollbacks"].as_u64() > Some(0)
                && own["net"]["rtt_ms"].as_u64() >= Some(120))
    );
    assert_eq!(own_car(&results[2])["name"], "<i>Ann");

    let (status, replay) = rig.get(&format!("/rooms/{room}/replay"), "");
    assert_eq!(status, 200);
    std::fs::write(rig.folder.path().join("server.replay"), replay).unwrap();
    for file in ["own", "server"] {
        assert!(
            rig.command(&format!("replay verify {file}.replay"))
                .output()
                .unwrap()
                .status
                .success()
        );
        let replay = switchback_content::Replay::read(
            &switchback_content::Disk,
            &rig.folder.path().join(format!("{file}.replay")),
        )
        .unwrap();
        assert_eq!(results[0]["hash"], format!("{:016x}", replay.tape().hash));
    }
    let log = std::fs::read_to_string(rig.folder.path().join("log")).unwrap();
    let lines = Vec::from_iter(
        log.lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    assert!(
        lines
            .iter()
            .any(|line| line["message"] == "race ended" && line["hash"] == results[0]["hash"])
    );
    assert!(!log.contains(&room.to_string()));
}

#[test]
fn a_killed_player_gets_their_car_back_in_a_race_whose_host_has_gone() {
    let rig = Rig::new("");
    let room = rig.room(3, "--laps 1 --cars 3");
    let host = rig.join(rig.address, room, "--name Host");
    let [killed, other] = ["--name Back --driver hold", "--name Other"]
        .map(|options| rig.join(rig.address, room, options));
    rig.await_metric("ticks_total", 400.0);
    drop((host, killed));
    rig.await_metric("handovers_total", 2.0);
    let results = [
        rig.join(rig.address, room, "--name Back --driver ace"),
        other,
    ]
    .map(Process::json);
    assert!(agree(&results) && results[0]["cars"].as_array().unwrap().len() == 3);
    assert!(own_car(&results[0])["name"] == "Back" && own_car(&results[0])["finished"] == true);
}

#[test]
fn hostile_clients_are_dropped_beside_a_race_that_a_sigterm_then_lets_finish() {
    let mut rig = Rig::new("");
    let room = rig.room(1, "--laps 1 --cars 2");
    let player = rig.join(rig.address, room, "");
    rig.await_metric("ticks_total", 1.0);
    std::thread::scope(|scope| {
        for hostile in Hostile::ALL {
            let address = rig.address;
            scope.spawn(move || assert!(hostile.is_dropped(address, room), "{hostile:?}"));
        }
    });
    for reason in ["garbage", "bad-frame", "silent"] {
        assert!(
            rig.metric(&format!("dropped_connections_total{{reason=\"{reason}\"}}")) > 0.0,
            "{reason}"
        );
    }
    assert_eq!(rig.get("/health", "").0, 200);
    if cfg!(unix) {
        let signal = format!("kill -TERM {}", rig.server.0.id());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &signal])
                .status()
                .unwrap()
                .success()
        );
        while rig.get("/health", "").0 != 503 {}
        assert_refused(
            &rig,
            &format!("room new --server {} --players 1", rig.address),
            1,
            "stopping",
        );
        assert_eq!(own_car(&player.json())["finished"], true);
        assert!(rig.server.0.wait().unwrap().success());
    }
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let rig = Rig::new("");
    let mut socket = hostile::open(rig.address);
    socket
        .send(hostile::hello("deaf", Door::Join(rig.room(2, ""))))
        .unwrap();
    rig.await_metric("dropped_connections_total{reason=\"slow-reader\"}", 1.0);
}

#[test]
fn only_its_own_origin_and_those_that_it_is_told_of_may_open_a_socket() {
    let rig = Rig::new("--allow-origin https://Games.example:443/switchback/");
    let is_let_in = |origin: &str| {
        let mut request = format!("ws://{}/ws/buttons", rig.address)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("Origin", origin.parse().unwrap());
        match client(request, TcpStream::connect(rig.address).unwrap()) {
            Err(HandshakeError::Failure(Error::Http(answer))) if answer.status() == 403 => false,
            other => other.map(|_| true).unwrap(),
        }
    };
    assert!(is_let_in(&format!("http://{}", rig.address)) && is_let_in("https://games.example"));
    for origin in [
        "null",
        "http://games.example",
        "https://games.example.evil.example",
        "http://127.0.0.1:1",
    ] {
        assert!(!is_let_in(origin), "{origin}");
    }
}

#[test]
fn an_address_has_only_so_many_rooms_guesses_and_connections() {
    let rig = Rig::new("--max-rooms-per-address 1 --max-connections-per-address 8");
    rig.room(2, "");
    assert_refused(
        &rig,
        &format!("room new --server {} --players 2", rig.address),
        1,
        "all the rooms",
    );
    let guess = |number: u8| {
        let mut socket = hostile::open(rig.address);
        socket
            .send(hostile::hello("", Door::Join(RoomCode([number; 5]))))
            .unwrap();
        let answer = decode(&socket.read().unwrap().into_data());
        while socket.read().is_ok() {}
        answer
    };
    assert!(matches!(
        guess(0),
        Some(Notice::Farewell(Farewell::NoSuchRoom))
    ));
    assert!(
        (1..=255).any(|number| matches!(guess(number), Some(Notice::Farewell(Farewell::Busy))))
    );
    let mut held = Vec::from_iter((0..12).map(|_| TcpStream::connect(rig.address).unwrap()));
    // The last is closed at once, and the first ones when they have been silent for too long.
    for stream in held.iter_mut().rev() {
        _ = std::io::Read::read_to_end(stream, &mut Vec::new());
    }
    assert!(rig.metric("dropped_connections_total{reason=\"too-many\"}") >= 4.0);
}

#[test]
fn the_site_is_served_from_its_folder_alone_and_the_button_is_a_small_page() {
    let site = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(site.path().join("dist")).unwrap();
    for (name, text) in [
        ("dist/index.html", "page"),
        ("dist/index.html.br", "packed"),
        ("secret", "secret"),
    ] {
        std::fs::write(site.path().join(name), text).unwrap();
    }
    let rig = Rig::new(&format!("--site {}/dist", site.path().display()));
    assert_eq!(rig.get("/", ""), (200, b"page".into()));
    assert_eq!(
        rig.get("/", "Accept-Encoding: br\r\n"),
        (200, b"packed".into())
    );
    for path in ["/../secret", "/%2e%2e/secret", "/rooms/00000000/replay"] {
        assert_eq!(rig.get(path, "").0, 404, "{path}");
    }
    let button = ["/button", "/button.js"].map(|path| rig.get(path, ""));
    assert!(
        button.iter().all(|file| file.0 == 200)
            && button.iter().map(|file| file.1.len()).sum::<usize>() < 30_000
    );
}

#[test]
fn each_mistake_on_the_command_line_is_named() {
    let rig = Rig::new("");
    let (address, new) = (
        rig.address,
        format!("room new --server {} --players", rig.address),
    );
    for (line, code, cause) in [
        (format!("serve --listen {address}"), 1, "cannot listen on"),
        (
            "serve --listen 127.0.0.1:0 --site nowhere".into(),
            1,
            "no index.html",
        ),
        (format!("{new} 17"), 2, "1..=16"),
        (format!("{new} 2 --laps 500"), 1, "in all its laps"),
        (format!("{new} 2 --cars 100"), 1, "32 cars"),
        (
            format!("room join http://{address}/#room=00000000"),
            1,
            "no room has that code",
        ),
        (
            format!("room join http://{address}/#room=0000"),
            1,
            "eight letters",
        ),
        (
            format!("room join http://{address}/elsewhere/#room=00000000"),
            1,
            "404",
        ),
        ("room join 0000-0000".into(), 1, "whole link"),
    ] {
        assert_refused(&rig, &line, code, cause);
    }
}
