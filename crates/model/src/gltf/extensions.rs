//! What becomes of each glTF extension.

pub(super) const DRACO: &str = "KHR_draco_mesh_compression";
pub(super) const INSTANCING: &str = "EXT_mesh_gpu_instancing";
pub(super) const LIGHTS: &str = "KHR_lights_punctual";
pub(super) const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
pub(super) const POINTER: &str = "KHR_animation_pointer";
pub(super) const SPECULAR_GLOSSINESS: &str = "KHR_materials_pbrSpecularGlossiness";
pub(super) const TRANSFORM: &str = "KHR_texture_transform";
pub(super) const VISIBILITY: &str = "KHR_node_visibility";
/// The extensions that give a texture another image. One that cannot be decoded is reported when a
/// material needs it.
pub(super) const IMAGES: [&str; 4] = [
    "EXT_texture_webp",
    "KHR_texture_basisu",
    "EXT_texture_avif",
    "MSFT_texture_dds",
];

/// Whether an extension only adds values to materials.
pub(super) fn is_of_material(name: &str) -> bool {
    name.starts_with("KHR_materials_") && name != "KHR_materials_variants"
}

/// Whether the reader acts on an extension, and itself reports any part that it cannot keep.
pub(super) fn is_read(name: &str) -> bool {
    let others = [
        DRACO,
        INSTANCING,
        LIGHTS,
        POINTER,
        TRANSFORM,
        VISIBILITY,
        "KHR_mesh_quantization",
    ];
    is_of_material(name) || [&others[..], &MESHOPT, &IMAGES].concat().contains(&name)
}

/// What an extension holds, in a maker's words, if the model is whole without it.
pub(super) fn aside(name: &str) -> Option<&'static str> {
    Some(match name {
        _ if name == "VRM" || name.starts_with("VRMC_") => {
            "its VRM avatar settings: expressions, spring bones and toon shading"
        }
        "KHR_materials_variants" => "its other material variants",
        "KHR_xmp" | "KHR_xmp_json_ld" => "its XMP metadata",
        "MSFT_lod" => "its lower levels of detail",
        "EXT_lights_image_based" => "its environment lighting",
        "KHR_interactivity" | "KHR_node_hoverability" | "KHR_node_selectability" => {
            "its interactive behaviour"
        }
        "KHR_implicit_shapes" | "KHR_physics_rigid_bodies" => "its physics shapes",
        _ => return None,
    })
}
