//! Small models for the tests to add to sets and to dress cars in.

use crate::program::Machine;
use std::io::{Cursor, Write};
use std::path::Path;
use switchback_model::Model;

pub fn read(path: &Path) -> Model {
    switchback_content::read_model(&switchback_content::Disk, path).unwrap()
}

/// A flat tile of road with a kerb on each side, as OBJ. It is 1 wide, and runs along x.
pub fn tile(length: usize) -> String {
    format!(
        "v 0 0 0\nv {length} 0 0\nv {length} 0 1\nv 0 0 1\nv 0 .1 0\nv {length} .1 0\nv {length} .1 1\nv 0 .1 1\nf 4 3 2 1\nf 1 2 6 5\nf 3 4 8 7\n"
    )
}

pub fn car_glb(name: &str) -> Vec<u8> {
    std::fs::read(format!("crates/content/assets/models/{name}.glb")).unwrap()
}

/// Writes a built-in car's model as `body.gltf` in a folder, with its buffer in `body.bin`.
pub fn write_gltf(machine: &Machine, folder: &str, car: &str) {
    let glb = car_glb(car);
    let json_end = 20 + u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    let mut json: serde_json::Value = serde_json::from_slice(&glb[20..json_end]).unwrap();
    json["buffers"][0]["uri"] = "body.bin".into();
    machine.write(&format!("{folder}/body.gltf"), json.to_string());
    machine.write(&format!("{folder}/body.bin"), &glb[json_end + 8..]);
}

/// Writes a red box of a car's size as `box.obj` in a folder, with its material in `box.mtl`.
pub fn write_obj(machine: &Machine, folder: &str) {
    let vertices = "v -1 0 -2\nv 1 0 -2\nv 1 0 2\nv -1 0 2\nv -1 1 -2\nv 1 1 -2\nv 1 1 2\nv -1 1 2";
    let faces = "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1";
    let obj = format!("mtllib box.mtl\n{vertices}\nusemtl red\n{faces}\n");
    machine.write(&format!("{folder}/box.obj"), obj);
    machine.write(&format!("{folder}/box.mtl"), "newmtl red\nKd 1 0 0\n");
}

/// A file that another program has compressed or encoded: see `tests/fixtures/packed`.
pub fn packed(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/packed/{name}")).unwrap()
}

/// A ZIP file of some names and their bytes.
pub fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
