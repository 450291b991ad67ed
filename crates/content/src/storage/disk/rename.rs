//! Renaming on Windows, which refuses while another program has either file open. A virus scanner, an
//! indexer or a folder's synchroniser opens each new file for a moment, so the refusal soon passes.

use std::io;
use std::path::Path;
use std::time::Duration;

/// Milliseconds before each new try, which come to a little over two seconds.
const WAITS: [u64; 9] = [5, 10, 20, 40, 80, 160, 320, 640, 1000];
/// `ERROR_ACCESS_DENIED` is what a file that is open and is to be replaced gives. The others are
/// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const WINDOWS_IN_USE: [i32; 3] = [5, 32, 33];

/// Fails with [`io::ErrorKind::ResourceBusy`] if the other program does not let go.
pub(super) fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    let in_use: &[i32] = if cfg!(windows) { &WINDOWS_IN_USE } else { &[] };
    outwait(in_use, std::thread::sleep, || std::fs::rename(&from, &to))
}

/// Tries something again for as long as it fails with one of the system's codes for a file that is `in_use`.
fn outwait(
    in_use: &[i32],
    mut sleep: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let mut waits = WAITS.into_iter();
    loop {
        match attempt() {
            Err(error)
                if error
                    .raw_os_error()
                    .is_some_and(|code| in_use.contains(&code)) =>
            {
                let wait = waits.next().ok_or(io::ErrorKind::ResourceBusy)?;
                sleep(Duration::from_millis(wait));
            }
            outcome => return outcome,
        }
    }
}

#[cfg(test)]
#[test]
fn a_scanner_is_waited_for_and_a_program_that_keeps_the_file_is_named_as_the_cause() {
    let held_for = |milliseconds: u64, code: i32| {
        let waited = std::cell::Cell::new(Duration::ZERO);
        let attempt = || match waited.get() < Duration::from_millis(milliseconds) {
            true => Err(io::Error::from_raw_os_error(code)),
            false => Ok(()),
        };
        let outcome = outwait(
            &WINDOWS_IN_USE,
            |wait| waited.set(waited.get() + wait),
            attempt,
        );
        (outcome, waited.get())
    };
    assert!(held_for(1500, 5).0.is_ok() && held_for(30, 32).0.is_ok());
    let error = held_for(60_000, 5).0.unwrap_err();
    let message = super::refused("a.toml".as_ref(), "written", &error).to_string();
    assert!(message.contains("another program has it open"), "{message}");
    assert!(matches!(held_for(30, 2), (Err(_), Duration::ZERO)));
}
