//! What is packed is read, and what would not fit is refused before the work.

use crate::models::{packed, read, zipped};
use crate::program::Machine;

#[test]
fn files_that_other_programs_packed_are_read() {
    let here = Machine::new();
    let [draco, meshopt] = ["draco.glb", "meshopt.glb"].map(|name| {
        here.write(name, packed(name));
        read(&here.path(name))
    });
    let [(a, b), (c, d)] = [&draco, &meshopt].map(|model| model.bounds().unwrap());
    assert!(a.abs_diff_eq(c, 0.005) && b.abs_diff_eq(d, 0.005) && (b - a).z > 2.0);
    assert_eq!(draco.cost(), meshopt.cost());
    assert_eq!(draco.notes().chain(meshopt.notes()).next(), None);
    for (part, _) in draco.parts().chain(meshopt.parts()) {
        let agrees = |[a, b, c]: &[switchback_model::Vertex; 3]| {
            (b.position - a.position)
                .cross(c.position - a.position)
                .dot(a.normal)
                >= -1e-6
        };
        assert!(part.mesh.triangles().all(|corners| agrees(&corners)));
    }
    here.write("ring.fit", packed("ring.fit"));
    let length = here.json("track info ring.fit")["length"].as_f64().unwrap();
    assert!((length / 942.5 - 1.0).abs() < 0.005, "{length}");
}

#[test]
fn a_draco_mesh_that_claims_a_billion_faces_is_refused() {
    let (here, mut glb) = (Machine::new(), packed("draco.glb"));
    let start = glb.windows(5).position(|bytes| bytes == b"DRACO").unwrap();
    // Version 2.2, a mesh, sequential, no flags; then the faces and the points as varints.
    let billion = [0x80, 0x94, 0xeb, 0xdc, 0x03];
    let header = [&[2, 2, 1, 0, 0, 0][..], &billion, &billion].concat();
    glb[start + 5..][..header.len()].copy_from_slice(&header);
    here.write("bomb.glb", glb);
    here.refuses("bake bomb.glb --out out.glb", "bomb.glb: ");
}

#[test]
fn an_archive_that_claims_too_much_is_refused() {
    let here = Machine::new();
    for (file, inside, line) in [
        ("a.kmz", "doc.kml", "track import a.kmz --out a.toml"),
        ("a.zip", "switchback-backup.toml", "backup import a.zip"),
    ] {
        let mut zip = zipped([(inside.into(), b"version = 1".into())]);
        let entry = zip
            .windows(4)
            .position(|bytes| bytes == b"PK\x01\x02")
            .unwrap();
        zip[entry + 24..][..4].copy_from_slice(&(3000_u32 << 20).to_le_bytes());
        here.write(file, zip);
        here.refuses(line, "limit");
    }
}

#[test]
fn what_would_be_too_large_to_write_is_refused() {
    let here = Machine::new();
    here.write(
        "long.toml",
        "version = 1\nclosed = false\npoints = [{ at = [0, 0, 0] }, { at = [0, 0, 20000] }]",
    );
    here.refuses(
        "track export long.toml --step 0.25 --out a.glb",
        "0.39 m or more",
    );
    here.refuses("generate --count 20000 --out a.glb", "lower --count");
    here.refuses(
        "race --laps 99 --record gone/a.replay",
        "folder does not exist",
    );
    // The file has no blocks on the disk, and is too large to read, so only its length can tell.
    here.write("home/replays/a.replay", "");
    let file = std::fs::File::create(here.path("home/replays/a.replay")).unwrap();
    file.set_len(2 << 30).unwrap();
    assert!(
        here.exits("backup export --out b.zip", 1)
            .contains("backup's limit")
    );
}
