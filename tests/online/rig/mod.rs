//! A real server and real clients, as processes on loopback. The tests and the benchmarks share it.

pub mod boards;
pub mod database;
pub mod hostile;
pub mod proxy;

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use switchback_net::RoomCode;
use tempfile::TempDir;

/// The program that is run: the one that Cargo built, unless `SWITCHBACK_PROGRAM` names another.
pub fn program() -> String {
    std::env::var("SWITCHBACK_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_switchback").into())
}

/// A process that is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    /// Waits for it to succeed, and returns what it printed.
    pub fn json(mut self) -> Value {
        let text = std::io::read_to_string(self.0.stdout.take().unwrap()).unwrap();
        assert!(self.0.wait().unwrap().success());
        serde_json::from_str(&text).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A server on a port of its own, and a folder that it and its clients work in. Its log is `log` there.
pub struct Rig {
    pub server: Process,
    pub address: SocketAddr,
    pub folder: TempDir,
}

impl Rig {
    pub fn new(flags: &str) -> Self {
        Self::with(Command::new(program()), flags)
    }

    /// `command` runs the program.
    pub fn with(mut command: Command, flags: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let log = std::fs::File::create(folder.path().join("log")).unwrap();
        command
            .args(["serve", "--listen", "127.0.0.1:0"])
            .args(flags.split_whitespace());
        let mut server = Process(
            command
                .current_dir(folder.path())
                .env("SWITCHBACK_HOME", folder.path().join("home"))
                .stdout(Stdio::piped())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
        let line = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            address: line.rsplit('/').next().unwrap().parse().unwrap(),
            server,
            folder,
        }
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(program());
        command
            .args(line.split_whitespace())
            .current_dir(self.folder.path())
            .env("SWITCHBACK_HOME", self.folder.path().join("home"));
        command
    }

    /// Starts a command that prints JSON.
    pub fn start(&self, line: &str) -> Process {
        Process(
            self.command(line)
                .arg("--json")
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    pub fn room(&self, players: usize, options: &str) -> RoomCode {
        let room = self
            .start(&format!(
                "room new --server http://{} --players {players} {options}",
                self.address
            ))
            .json();
        room["code"].as_str().unwrap().parse().unwrap()
    }

    /// Joins a room by way of an address, which is the server's or a proxy's.
    pub fn join(&self, way: SocketAddr, room: RoomCode, options: &str) -> Process {
        self.start(&format!("room join http://{way}/#room={room} {options}"))
    }

    /// The status and the body of the answer to a GET with some more lines in its head.
    pub fn get(&self, path: &str, headers: &str) -> (u16, Vec<u8>) {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).unwrap(), Vec::new());
        write!(
            stream,
            "GET {path} HTTP/1.0\r\nHost: {}\r\n{headers}\r\n",
            self.address
        )
        .unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let body = answer
            .windows(4)
            .position(|end| end == b"\r\n\r\n")
            .unwrap()
            + 4;
        (
            String::from_utf8_lossy(&answer[9..12]).parse().unwrap(),
            answer.split_off(body),
        )
    }

    /// The value of a metric, or 0 if it has none yet.
    pub fn metric(&self, name: &str) -> f64 {
        let text = String::from_utf8(self.get("/metrics", "").1).unwrap();
        text.lines()
            .find_map(|line| {
                line.strip_prefix(&format!("switchback_{name} "))?
                    .parse()
                    .ok()
            })
            .unwrap_or(0.0)
    }

    /// Waits until a metric has reached a value.
    pub fn await_metric(&self, name: &str, value: f64) {
        let start = Instant::now();
        while self.metric(name) < value {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "{name} never got to {value}"
            );
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

/// Whether some clients' results have one hash, and no desync.
pub fn agree(results: &[Value]) -> bool {
    results
        .iter()
        .all(|own| own["hash"] == results[0]["hash"] && own["net"]["desyncs"] == 0)
}

/// The row of a client's own car in its results.
pub fn own_car(result: &Value) -> &Value {
    &result["cars"][result["car"].as_u64().unwrap() as usize]
}
