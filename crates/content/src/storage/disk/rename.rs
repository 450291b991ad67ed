//! Renaming on Windows, which refuses while another program has either file open. A virus scanner, an
//! indexer or a folder's synchroniser opens each new file for a moment, so the refusal soon passes.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// Milliseconds before each new try, which come to a little over two seconds.
const WAITS: [u64; 9] = [5, 10, 20, 40, 80, 160, 320, 640, 1000];
/// `ERROR_ACCESS_DENIED` is what a file that is open and is to be replaced gives. The others are
/// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const WINDOWS_IN_USE: [i32; 3] = [5, 32, 33];

/// Fails with [`io::ErrorKind::ResourceBusy`] if the other program does not let go.
pub(super) fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    static HELD: Held = Held(Mutex::new(Vec::new()));
    let in_use: &[i32] = if cfg!(windows) { &WINDOWS_IN_USE } else { &[] };
    let paths = [from.as_ref(), to.as_ref()];
    HELD.outwait(paths, in_use, std::thread::sleep, || {
        std::fs::rename(&from, &to)
    })
}

/// Files that have been waited for in vain. They are not waited for again, since the game tries a refused write every
/// few seconds, and each wait would freeze it.
struct Held(Mutex<Vec<PathBuf>>);

impl Held {
    /// Tries something again for as long as it fails with one of the system's codes for a file that is `in_use`.
    fn outwait(
        &self,
        paths: [&Path; 2],
        in_use: &[i32],
        mut sleep: impl FnMut(Duration),
        mut attempt: impl FnMut() -> io::Result<()>,
    ) -> io::Result<()> {
        let held = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let was_held = held()
            .extract_if(.., |path| paths.contains(&&**path))
            .count()
            > 0;
        let mut waits = WAITS.into_iter().filter(|_| !was_held);
        let is_in_use = |error: &io::Error| {
            error
                .raw_os_error()
                .is_some_and(|code| in_use.contains(&code))
        };
        loop {
            match (attempt(), waits.next()) {
                (Err(error), Some(wait)) if is_in_use(&error) => sleep(Duration::from_millis(wait)),
                (Err(error), None) if is_in_use(&error) => {
                    // The temporary files of earlier tries have gone.
                    held().retain(|path| path.exists());
                    held().extend(paths.map(Path::to_owned));
                    return Err(io::ErrorKind::ResourceBusy.into());
                }
                (outcome, _) => return outcome,
            }
        }
    }
}

#[cfg(test)]
#[test]
fn a_scanner_is_waited_for_and_a_program_that_keeps_the_file_is_named_and_waited_for_once() {
    let held = Held(Mutex::default());
    let held_for = |milliseconds: u64, code: i32| {
        let waited = std::cell::Cell::new(Duration::ZERO);
        let attempt = || match waited.get() < Duration::from_millis(milliseconds) {
            true => Err(io::Error::from_raw_os_error(code)),
            false => Ok(()),
        };
        let sleep = |wait| waited.set(waited.get() + wait);
        let paths = ["new.tmp", "a.toml"].map(Path::new);
        (
            held.outwait(paths, &WINDOWS_IN_USE, sleep, attempt),
            waited.get(),
        )
    };
    assert!(held_for(1500, 5).0.is_ok() && held_for(30, 32).0.is_ok());
    assert!(matches!(held_for(30, 2), (Err(_), Duration::ZERO)));
    let error = held_for(60_000, 5).0.unwrap_err();
    let message = super::refused("a.toml".as_ref(), "written", &error).to_string();
    assert!(message.contains("another program has it open"), "{message}");
    for _ in 0..2 {
        assert!(matches!(held_for(60_000, 5), (Err(_), Duration::ZERO)));
    }
    assert!(held_for(0, 5).0.is_ok() && held_for(1500, 5).0.is_ok());
}
