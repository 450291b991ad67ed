//! glTF out and in again, whole and damaged.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::sync::Arc;
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Color, Material, Mesh, Model, ModelError, Part, Texture};

fn sample() -> Model {
    let mut material = Material::new("paint", Color::hex(0xff8000));
    material.texture = Texture::new(2, 1, vec![255, 0, 0, 255, 0, 0, 255, 255]).map(Arc::new);
    let mesh = Mesh::cuboid(Vec3::ZERO, Vec3::ONE, Color::hex(0x808080));
    let mut model = Model::default();
    model.add("plain", mesh.clone());
    let place = Mat4::from_translation(Vec3::new(1.0, 2.0, 3.0));
    model.add_node("textured", place, vec![Part { mesh, material }]);
    model.nodes[1].parent = Some(0);
    model
}

fn read(bytes: &[u8]) -> Result<Model, ModelError> {
    Model::from_gltf(bytes, |_| Err("not there".into()))
}

#[test]
fn a_written_model_reads_back_the_same() {
    assert_eq!(read(&sample().to_glb()).unwrap(), sample());
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let glb = sample().to_glb();
    assert!((0..glb.len()).all(|length| read(&glb[..length]).is_err()));
}

#[test]
fn an_unknown_required_extension_is_named() {
    let text = r#"{"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_draco_x"]}"#;
    let message = read(text.as_bytes()).unwrap_err().to_string();
    assert!(message.contains("KHR_draco_x"), "{message}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Digits are changed, since that keeps the JSON well formed and makes its indices wrong.
    #[test]
    fn a_damaged_file_is_refused_or_sound(edits in prop::collection::vec((any::<usize>(), b'0'..=b'9'), 1..4)) {
        let mut glb = sample().to_glb();
        let digits: Vec<usize> = (0..glb.len()).filter(|&i| glb[i].is_ascii_digit()).collect();
        for (place, digit) in edits {
            glb[digits[place % digits.len()]] = digit;
        }
        for part in read(&glb).iter().flat_map(|model| &model.nodes).flat_map(|node| &node.parts) {
            prop_assert!(part.mesh.triangles().flatten().all(|v| v.position.is_finite()));
        }
    }
}
