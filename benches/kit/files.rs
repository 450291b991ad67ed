//! How the cost of a command grows with its input. These need Linux.

use crate::programs::watch;
use crate::{row, side_by_side};
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Color, Material, Mesh, Model, Part};

/// Writes an input of some size into a folder, and returns the arguments that work on it.
type Job = fn(&Path, u32) -> String;

/// Laps of a 5 km circuit at 25 Hz, among other columns.
fn log(folder: &Path, rows: u32) -> String {
    let mut text = "Time,Lap,Latitude,Longitude,Altitude,Speed,RPM\n".to_owned();
    for index in 0..rows {
        let angle = f64::from(index) * std::f64::consts::TAU / 3000.0;
        let jitter = libm::sin(f64::from(index) * f64::from(index));
        let radius =
            700.0 + 150.0 * libm::sin(3.0 * angle) + 40.0 * libm::sin(8.0 * angle) + jitter;
        let (north, east) = libm::sincos(angle);
        let (latitude, longitude) = (
            45.0 + radius * north / 111_132.0,
            7.0 + radius * east / 78_847.0,
        );
        let (time, lap) = (f64::from(index) / 25.0, index / 3000);
        writeln!(
            text,
            "{time:.2},{lap},{latitude:.7},{longitude:.7},210.5,151.2,7200"
        )
        .unwrap();
    }
    std::fs::write(folder.join("log.csv"), text).unwrap();
    format!(
        "track import {0}/log.csv --out {0}/out.toml",
        folder.display()
    )
}

fn backup(folder: &Path, files: u32) -> String {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.join("backup.zip")).unwrap());
    let tracks = (0..files).map(|index| format!("tracks/track-{index}.toml"));
    for name in tracks.chain(["switchback-backup.toml".to_owned()]) {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(b"version = 1").unwrap();
    }
    zip.finish().unwrap();
    format!("backup import {}/backup.zip", folder.display())
}

fn bake(folder: &Path, materials: u32) -> String {
    let mut model = Model::default();
    for index in 0..materials {
        let part = Part {
            mesh: Mesh::cuboid(Vec3::X * index as f32, Vec3::ONE, Color::WHITE),
            material: Material::new("", Color::hex(index * 797)),
        };
        model.add_node("box", Mat4::IDENTITY, vec![part]);
    }
    std::fs::write(folder.join("in.glb"), model.to_glb()).unwrap();
    format!("bake {0}/in.glb --out {0}/out.glb", folder.display())
}

fn generate(_: &Path, count: u32) -> String {
    format!("generate --count {count}")
}

/// The finale, with a crowd on the land round its last stretch.
fn crowd(folder: &Path, count: u32) -> String {
    let mut scene = switchback_content::finale();
    scene.audience.count = count;
    scene.audience.spots = vec![switchback_cinema::Spot::new([0.0, 0.0, 150.0], 50.0)];
    std::fs::write(folder.join("scene.toml"), scene.to_toml()).unwrap();
    format!("animate {0}/scene.toml --out {0}/out.glb", folder.display())
}

pub fn run() {
    let jobs: [(&str, u32, Job); 5] = [
        ("Exporting a crowd of 500", 500, crowd),
        ("Importing a log of 1,000,000 rows", 1_000_000, log),
        ("Restoring a backup of 20,000 files", 20_000, backup),
        ("Baking 20,000 materials", 20_000, bake),
        ("Generating 20,000 pieces", 20_000, generate),
    ];
    for (what, size, job) in jobs {
        let folders = [size, size / 10].map(|size| (tempfile::tempdir().unwrap(), size));
        let lines = folders
            .each_ref()
            .map(|(folder, size)| job(folder.path(), *size));
        let mut peaks = [0.0_f64; 2];
        let [large, small] = side_by_side(5, || {
            [0, 1].map(|index| {
                // A command that fails prints nothing to its standard output.
                let run = watch(env!("CARGO_BIN_EXE_switchback"), &lines[index], |text| {
                    (!text.is_empty()).then_some(0.0)
                });
                peaks[index] = peaks[index].max(run.as_ref().map_or(0.0, |run| run.peak));
                run.map_or(f64::NAN, |run| run.cost)
            })
        });
        row(
            &format!("{what}, against a tenth as many"),
            format_args!(
                "{large:.2} s against {small:.2}: {:.0}×; {:.0} MB against {:.0}",
                large / small,
                peaks[0],
                peaks[1]
            ),
            Some((
                "About 10×",
                large < 15.0 * small && peaks[0] < 15.0 * peaks[1],
            )),
        );
    }
}
