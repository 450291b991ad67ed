//! `animate` and `bake`.

use crate::models::read;
use crate::program::{json, refused, run};
use crate::race::with_ring;
use switchback_model::Pose;
use tempfile::TempDir;

#[test]
fn a_table_and_a_model_show_the_same_drive_in_the_circuits_own_coordinates() {
    let folder = with_ring();
    let at = folder.path();
    let result = json(at, "animate ring.csv --speed 25 --car mammoth --out a.csv");
    let [wheelbase, track, seconds] =
        ["wheelbase", "track_width", "seconds"].map(|key| result[key].as_f64().unwrap());
    assert!((seconds - std::f64::consts::TAU * 80.0 / 25.0).abs() < 0.01);
    run(at, "animate ring.csv --speed 25 --car mammoth --out a.glb");
    let (model, text) = (
        read(&at.join("a.glb")),
        std::fs::read_to_string(at.join("a.csv")).unwrap(),
    );
    let node = |name: &str| {
        model
            .nodes
            .iter()
            .position(|node| node.name == name)
            .unwrap()
    };

    assert!(text.starts_with("time,x,y,z,steer_left,steer_right,pitch,roll,yaw\n"));
    assert_eq!(text.lines().count(), 2 + (seconds * 60.0) as usize);
    let first_yaw = text.lines().nth(1).and_then(|line| line.rsplit(',').next());
    let first_yaw: f64 = first_yaw.unwrap().parse().unwrap();
    for (frame, line) in text.lines().skip(1).enumerate() {
        let row: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
        assert!(
            (row[0] - frame as f64 / 60.0).abs() < 1e-6
                && (libm::hypot(row[1] - 1000.0, row[3] + 500.0) - 80.0).abs() < 0.01
        );
        for (column, side) in [(4, -0.5), (5, 0.5)] {
            assert!(
                (row[column] - libm::atan(wheelbase / (80.0 + side * track)).to_degrees()).abs()
                    < 0.02,
                "{line}"
            );
        }
        assert!((row[8] - (25.0 * row[0] / 80.0).to_degrees() - first_yaw).abs() < 0.05);
        let mut pose = Pose::new(&model);
        pose.play(&model.clips[0], row[0] as f32, 1.0);
        let world = pose.world_transforms();
        let axle = (world[node("wheel-rear-left")].w_axis + world[node("wheel-rear-right")].w_axis)
            .as_dvec4()
            / 2.0;
        assert!(libm::hypot(axle.x - row[1], axle.z - row[3]) < 0.01 && row[7] > 0.0);
    }
    for (flags, cause) in [
        ("--speed 0", "--speed"),
        ("--speed NaN", "--speed"),
        ("--speed 0.001", "7200 s"),
    ] {
        refused(
            at,
            &format!("animate ring.csv --out b.csv {flags}"),
            1,
            &[cause],
        );
    }
    assert_eq!(
        json(at, "animate finale --out b.glb --road")["seconds"],
        20.0
    );
}

#[test]
fn outfits_bake_to_one_draw_within_a_budget_and_what_would_be_lost_is_refused() {
    let folder = TempDir::new().unwrap();
    let at = folder.path();
    for (name, outfit) in ["a", "b", "c"]
        .into_iter()
        .zip(switchback_content::outfits())
    {
        std::fs::write(at.join(name).with_extension("glb"), outfit.to_glb()).unwrap();
    }
    let counts = |line: &str| {
        let result = json(at, &format!("bake {line} --out out.glb"));
        [
            ("before", "draws"),
            ("before", "textures"),
            ("after", "draws"),
            ("after", "textures"),
        ]
        .map(|(when, what)| result[when][what].as_u64().unwrap())
    };
    assert_eq!(counts("a.glb"), [5, 5, 1, 1]);
    let (before, after) = (read(&at.join("a.glb")), read(&at.join("out.glb")));
    assert!(
        after
            .clips
            .iter()
            .map(|clip| &*clip.name)
            .eq(["shamble", "cheer"])
            && after.bounds() == before.bounds()
    );
    assert_eq!(counts("a.glb b.glb c.glb --max-joints 24"), [15, 15, 2, 1]);
    assert_eq!(
        counts("a.glb b.glb c.glb a.glb --max-size 128"),
        [20, 20, 1, 1]
    );
    assert!(read(&at.join("out.glb")).cost().pixels <= 128 * 128);

    std::fs::write(
        at.join("d.obj"),
        "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
    )
    .unwrap();
    refused(
        at,
        "bake d.obj --out d.glb",
        1,
        &["d.obj", "gone.mtl", "--lossy"],
    );
    refused(at, "bake a.glb --out d.glb --keep cape", 1, &["cape"]);
    assert!(!at.join("d.glb").exists());
    assert_eq!(counts("d.obj --lossy"), [1, 0, 1, 0]);
}
