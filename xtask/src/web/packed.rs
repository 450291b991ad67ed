//! The site's files with their compressed copies.

use crate::cargo::root;
use anyhow::{Context, Result};
use std::io::Write;

/// A file of the site.
pub struct File {
    pub path: String,
    pub bytes: Vec<u8>,
    pub brotli: Vec<u8>,
    pub gzip: Vec<u8>,
}

impl File {
    /// The endings of its compressed copies and of itself. It is written last, so where it is found the copies are whole.
    const ENDINGS: [&str; 3] = [".br", ".gz", ""];

    /// Compressing is slow, so a file that is in `dist` already keeps its copies.
    fn new(path: String, bytes: Vec<u8>) -> Result<Self> {
        let built =
            Self::ENDINGS.map(|ending| std::fs::read(root().join(format!("dist/{path}{ending}"))));
        if let [Ok(brotli), Ok(gzip), Ok(plain)] = built
            && plain == bytes
        {
            return Ok(Self {
                path,
                bytes,
                brotli,
                gzip,
            });
        }
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 24);
        brotli.write_all(&bytes)?;
        // Browsers ask for Brotli only over HTTPS, which a server at home does not have.
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(&bytes)?;
        Ok(Self {
            path,
            bytes,
            brotli: brotli.into_inner(),
            gzip: gzip.finish()?,
        })
    }

    /// Its copies and itself, each with its path.
    pub fn versions(&self) -> impl Iterator<Item = (String, &[u8])> {
        let all = Self::ENDINGS
            .into_iter()
            .zip([&self.brotli, &self.gzip, &self.bytes]);
        all.map(|(ending, bytes)| (format!("{}{ending}", self.path), &bytes[..]))
    }
}

/// Compresses each file on a thread of its own, since Brotli takes most of a minute over each part of the program.
pub fn pack(files: Vec<(String, Vec<u8>)>) -> Result<Vec<File>> {
    std::thread::scope(|scope| {
        let start = |(path, bytes)| scope.spawn(|| File::new(path, bytes));
        let threads = Vec::from_iter(files.into_iter().map(start));
        let finished = threads.into_iter().map(|thread| thread.join().ok());
        finished
            .map(|file| file.context("a file was not compressed")?)
            .collect()
    })
}
