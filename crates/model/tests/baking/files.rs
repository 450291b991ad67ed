//! What cannot be merged is carried over, and what cannot be read is named.

use crate::{model, square, through_a_file};
use base64::Engine;
use serde_json::{Value, json};
use switchback_model::glam::Vec3;
use switchback_model::{Alpha, Color, Material, Model, Property, Reason};

/// A triangle with a sparse morph target, which a clip blends in, and a camera.
fn document() -> Value {
    let floats = [
        0_f32, 0., 0., 1., 0., 0., 0., 1., 0., /* the change */ 0., 0., 5.,
        /* keys */ 0., 1.,
    ];
    let bytes: Vec<u8> = floats
        .iter()
        .flat_map(|value| value.to_le_bytes())
        .chain([2, 0, 0, 0])
        .collect();
    let view = |offset: usize, length: usize| json!({ "buffer": 0, "byteOffset": offset, "byteLength": length });
    json!({
        "asset": { "version": "2.0", "copyright": "CC-BY" },
        "scenes": [{ "nodes": [0, 1] }],
        "nodes": [{ "name": "face", "mesh": 0 }, { "camera": 0 }],
        "cameras": [{ "type": "perspective", "perspective": { "yfov": 0.5, "znear": 1.0 } }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "targets": [{ "POSITION": 1 }], "material": 0 }], "weights": [0.25], "extras": { "targetNames": ["smile"] } }],
        "materials": [{ "extensions": { "KHR_materials_ior": { "ior": 1.25 } } }],
        "animations": [{ "channels": [{ "sampler": 0, "target": { "node": 0, "path": "weights" } }], "samplers": [{ "input": 2, "output": 2 }] }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] },
            { "componentType": 5126, "count": 3, "type": "VEC3", "sparse": { "count": 1, "indices": { "bufferView": 3, "componentType": 5121 }, "values": { "bufferView": 1 } } },
            { "bufferView": 2, "componentType": 5126, "count": 2, "type": "SCALAR" },
        ],
        "bufferViews": [view(0, 36), view(36, 12), view(48, 8), view(56, 1)],
        "buffers": [{ "byteLength": 60, "uri": format!("data:application/octet-stream;base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes)) }],
    })
}

fn read(document: &Value) -> Model {
    Model::from_gltf(document.to_string().as_bytes(), |_| Err(String::new())).unwrap()
}

#[test]
fn morphs_their_clip_a_camera_an_extension_and_the_credit_are_carried_over() {
    let mut model = read(&document());
    let report = model.combine(100).unwrap();
    assert_eq!(
        (&*report[0].name, &report[0].reason),
        ("face", &Reason::Morphs)
    );
    let text = String::from_utf8_lossy(&model.to_glb()).into_owned();
    assert!(text.contains(r#""yfov":0.5"#) && text.contains(r#""KHR_materials_ior":{"ior":1.25}"#));

    let model = through_a_file(&model);
    let morph = &model.nodes[0].parts[0].mesh.morphs[0];
    assert_eq!(
        (
            &*morph.name,
            morph.weight,
            morph.positions[2].z,
            morph.positions[1].z
        ),
        ("smile", 0.25, 5.0, 0.0)
    );
    assert_eq!(
        (model.clips[0].channels[0].property(), &*model.copyright),
        (Property::Morphs, "CC-BY")
    );
    assert_eq!(model.omissions, []);
}

#[test]
fn what_a_model_has_no_place_for_is_named() {
    for (pointer, key, value, words) in [
        ("", "extensionsUsed", json!(["EXT_hair"]), "EXT_hair"),
        ("/meshes/0/primitives/0", "mode", json!(1), "lines"),
        (
            "/materials/0",
            "extensions",
            json!({ "KHR_materials_sheen": { "sheenColorTexture": { "index": 0 } } }),
            "KHR_materials_sheen",
        ),
        (
            "",
            "scenes",
            json!([{ "nodes": [0] }, { "nodes": [1] }]),
            "other scenes",
        ),
    ] {
        let mut document = document();
        document.pointer_mut(pointer).unwrap()[key] = value;
        let omissions = read(&document).omissions;
        assert!(
            omissions
                .iter()
                .any(|own| own.what.contains(words) && !own.is_harmless),
            "{omissions:?}"
        );
    }
}

#[test]
fn what_is_valid_but_unusual_is_read() {
    let gloss = "KHR_materials_pbrSpecularGlossiness";
    let mut document = document();
    document["extensionsUsed"] = json!([gloss, "EXT_mesh_gpu_instancing"]);
    document["extensionsRequired"] = document["extensionsUsed"].clone();
    document["scenes"] = json!([{ "nodes": [0, 1] }, { "name": "empty" }]);
    document["materials"][0]["extensions"] = json!({ gloss: { "diffuseFactor": [1, 0, 0, 1], "specularFactor": [0, 0, 0], "glossinessFactor": 0.25 } });
    document["nodes"][0]["extensions"] =
        json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    document["accessors"][1] = json!({ "componentType": 5126, "count": 3.0, "type": "VEC3" });
    let channels = document["animations"][0]["channels"]
        .as_array_mut()
        .unwrap();
    channels.push(json!({ "sampler": 0, "target": { "path": "weights" } }));
    let model = read(&document);
    let material = &model.parts().next().unwrap().0.material;
    assert!(material.color.0.abs_diff_eq(Vec3::X, 0.05) && material.roughness == 0.75);
    assert_eq!(
        (model.cost().triangles, model.bounds().unwrap().1.x),
        (3, 2.0)
    );
    assert!(
        model.omissions.iter().all(|omission| omission.is_harmless),
        "{:?}",
        model.omissions
    );
}

#[test]
fn a_morph_with_no_normals_turns_them_with_its_faces_and_one_of_colour_is_named() {
    let mut document = document();
    let model = read(&document);
    let mesh = &model.nodes[0].parts[0].mesh;
    // At full weight the third corner has moved 5 along z.
    let normal = mesh.vertices[0].normal + mesh.morphs[0].normals[0];
    assert!(
        normal.angle_between(Vec3::new(0.0, -5.0, 1.0)) < 0.01,
        "{normal}"
    );

    document["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = json!(0);
    document["meshes"][0]["primitives"][0]["targets"][0]["COLOR_0"] = json!(1);
    let lost = &read(&document).omissions[0];
    assert!(
        lost.what.contains("colour") && !lost.is_harmless,
        "{lost:?}"
    );
}

#[test]
fn a_volume_is_as_thick_after_its_nodes_scale_is_baked_in() {
    let mut document = document();
    document["meshes"][0] =
        json!({ "primitives": [{ "attributes": { "POSITION": 0 }, "material": 0 }] });
    document["animations"] = json!([]);
    document["nodes"][0]["scale"] = json!([0.25, 0.25, 0.25]);
    document["materials"][0]["extensions"] =
        json!({ "KHR_materials_volume": { "thicknessFactor": 2 } });
    let mut model = read(&document);
    model.combine(100).unwrap();
    assert_eq!(model.parts().next().unwrap().1.x_axis.x, 1.0);
    assert!(String::from_utf8_lossy(&model.to_glb()).contains(r#""thicknessFactor":0.5"#));
}

#[test]
fn an_obj_keeps_its_glow_and_gloss_and_names_the_maps_that_it_loses() {
    let library = |_: &str| Ok(b"newmtl a\nKe 4 2 0\nPm 1\nNs 250\nmap_Ks shine.png\n".to_vec());
    let model = Model::from_obj(
        b"mtllib a\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
        library,
    )
    .unwrap();
    let own = &model.nodes[0].parts[0].material;
    assert_eq!(
        (own.emissive.0.to_array(), own.metallic, own.roughness),
        ([1.0, 0.5, 0.0], 1.0, 0.5)
    );
    assert!(model.omissions[0].what.contains("shine.png"));
}

#[test]
fn glass_beside_opaque_parts_stays_a_part_of_its_own() {
    let mut glass = Material::new("visor", Color::WHITE);
    (glass.alpha, glass.opacity) = (Alpha::Blend, 0.5);
    let mut model = model(
        [Material::default(), glass.clone(), Material::default()]
            .map(|material| square(material, 0.0)),
    );
    assert_eq!(model.combine(100).unwrap()[0].reason, Reason::Sorted);
    let model = through_a_file(&model);
    assert_eq!(
        (model.cost().draws, &model.nodes[1].parts[0].material),
        (2, &glass)
    );
}
