//! Real characters, baked.

use crate::samples;
use switchback_content::{Disk, read_model};
use switchback_model::glam::Vec3;
use switchback_model::{Model, Pose, Reason, atlas};

fn posed(model: &Model, clip: usize, share: f32) -> Vec<Vec3> {
    let mut pose = Pose::new(model);
    pose.play(&model.clips[clip], share * model.clips[clip].seconds(), 1.0);
    pose.meshes()
        .iter()
        .flat_map(|mesh| &mesh.vertices)
        .map(|vertex| vertex.position)
        .collect()
}

#[test]
#[ignore = "needs the samples folder"]
fn every_character_is_one_draw_and_every_vertex_stays_put_in_every_clip() {
    let kinds = [
        ("khronos", "glb"),
        ("knight", "glb"),
        ("mini", "glb"),
        ("zombie", "gltf"),
    ];
    for path in kinds
        .into_iter()
        .flat_map(|(folder, extension)| samples(&format!("characters/{folder}"), extension))
    {
        let before = read_model(&Disk, &path).unwrap();
        let mut models = [before.clone()];
        assert_eq!(atlas(&mut models, &Default::default()), []);
        assert_eq!(models[0].combine(Model::JOINTS_IN_A_DRAW).unwrap(), []);
        let after = Model::from_gltf(&models[0].to_glb(), |_| Err(String::new())).unwrap();
        assert_eq!(
            (after.cost().draws, after.clips.len()),
            (1, before.clips.len())
        );

        let ((least, greatest), mut worst) = (before.bounds().unwrap(), 0.0_f32);
        for (clip, step) in
            (0..before.clips.len()).flat_map(|clip| (0..=12_u8).map(move |step| (clip, step)))
        {
            let [wanted, found] =
                [&before, &after].map(|model| posed(model, clip, f32::from(step) / 12.0));
            assert_eq!(wanted.len(), found.len());
            worst = wanted
                .iter()
                .zip(found)
                .map(|(a, b)| a.distance(b) / (greatest - least).y)
                .fold(worst, f32::max);
        }
        println!(
            "{:?}: {} draws to 1, {} clips, within {worst:.1e} of its height",
            path.file_name().unwrap(),
            before.cost().draws,
            before.clips.len()
        );
        assert!(worst < 1e-4);
    }
}

#[test]
#[ignore = "needs the samples folder"]
fn a_fence_whose_texture_tiles_is_left_out() {
    let fence = samples("pieces/racing-kit", "glb")
        .into_iter()
        .find(|path| path.ends_with("fenceStraight.glb"));
    let report = atlas(
        &mut [read_model(&Disk, &fence.unwrap()).unwrap()],
        &Default::default(),
    );
    assert!(
        report.iter().any(|own| own.reason == Reason::Tiles),
        "{report:?}"
    );
}
