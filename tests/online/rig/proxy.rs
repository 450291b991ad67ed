//! A TCP proxy on loopback that adds delay, jitter and stalls. Bytes keep their order.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

/// How a line behaves, in seconds.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// The round trip, and the most that it is longer or shorter.
    pub ping: f64,
    pub jitter: f64,
    /// Nothing gets through for the last second of each period that is this long.
    pub stalls_every: Option<f64>,
}

impl Line {
    pub const USUAL: Self = Self {
        ping: 0.15,
        jitter: 0.03,
        stalls_every: None,
    };

    /// Opens a port that leads to a server, until the process ends.
    pub fn to(self, server: SocketAddr) -> SocketAddr {
        let (listener, born) = (TcpListener::bind("127.0.0.1:0").unwrap(), Instant::now());
        let address = listener.local_addr().unwrap();
        spawn(move || {
            for (seed, near) in (0..).step_by(2).zip(listener.incoming().flatten()) {
                if let Ok(far) = TcpStream::connect(server) {
                    self.carry(
                        near.try_clone().unwrap(),
                        far.try_clone().unwrap(),
                        born,
                        seed,
                    );
                    self.carry(far, near, born, seed + 1);
                }
            }
        });
        address
    }

    fn carry(self, mut from: TcpStream, mut to: TcpStream, born: Instant, seed: u64) {
        let (sender, queue) = mpsc::channel();
        to.set_nodelay(true).unwrap();
        spawn(move || {
            let (mut random, mut buffer) = (Pcg32::seed_from_u64(seed), vec![0; 1 << 16]);
            while let Ok(count @ 1..) = from.read(&mut buffer) {
                let due = born.elapsed().as_secs_f64()
                    + (self.ping + self.jitter * random.random_range(-1.0..1.0)) / 2.0;
                let stall = self
                    .stalls_every
                    .map(|period| period - due % period)
                    .filter(|&left| left < 1.0);
                _ = sender.send((
                    born + Duration::from_secs_f64(due + stall.unwrap_or(0.0)),
                    buffer[..count].to_vec(),
                ));
            }
        });
        spawn(move || {
            for (due, bytes) in queue {
                sleep(due.saturating_duration_since(Instant::now()));
                if to.write_all(&bytes).is_err() {
                    break;
                }
            }
            _ = to.shutdown(Shutdown::Write);
        });
    }
}
