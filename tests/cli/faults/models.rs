use super::{assert_says, with};
use crate::models::read;
use crate::program::Machine;
use crate::rigs::Driven;
use switchback_model::glam::{Vec2, Vec3};
use switchback_model::{Alpha, Color, Model, Part};

/// Bakes a file with some flags. Returns the result and what was printed.
pub(super) fn bake(here: &Machine, arguments: &str) -> (Model, String) {
    let said = here.run(&format!("bake {arguments} --out out.glb"));
    (read(&here.path("out.glb")), said)
}

/// The linear colour in the middle of a part's first triangle.
fn color(part: &Part) -> Vec3 {
    let corners = part.mesh.triangles().next().unwrap();
    let uv = corners.iter().map(|corner| corner.uv).sum::<Vec2>() / 3.0;
    let texel = part
        .material
        .texture
        .as_ref()
        .map_or(Color::WHITE, |texture| {
            let [red, green, blue, _] = texture.pixel(uv);
            Color::from_srgb([red, green, blue])
        });
    texel.0 * part.material.color.0 * corners[0].color.0
}

fn is_red(part: &Part) -> bool {
    let color = color(part);
    color.x > 0.4 && color.y.max(color.z) < 0.15
}

fn first(model: &Model) -> &Part {
    model.parts().next().unwrap().0
}

#[test]
#[ignore = "needs the faults folder"]
fn models_keep_their_colours() {
    let here = with("models");
    for file in [
        "mtl-black-kd-with-map.obj",
        "mtl-map-options.obj",
        "mtl-absolute-path.obj",
        "mtl-case.obj",
        "mtl-lowercase-map.obj",
        "mtl-tga.obj",
        "mtl-empty-map.obj",
        "obj-vertex-rgb-255.obj",
        "obj-vertex-rgba.obj",
        "obj-some-colours.obj",
        "obj-two-libraries.obj",
        "gltf-channel-without-node.gltf",
        "gltf-emissive-strength-required.gltf",
        "gltf-empty-second-scene.gltf",
        "gltf-optional-animation-pointer.gltf",
        "gltf-specgloss-required.gltf",
        "gltf-specgloss-used.gltf",
        "gltf-zero-accessor-morph.gltf",
    ] {
        let (model, _) = bake(&here, file);
        assert!(is_red(first(&model)), "{file}: {}", color(first(&model)));
    }
    let grey = color(first(&bake(&here, "mtl-one-value-kd.obj").0));
    assert!(grey.abs_diff_eq(Vec3::splat(0.5), 0.01), "{grey}");
    let clear = bake(&here, "mtl-tr.obj").0;
    let material = &first(&clear).material;
    assert!(material.alpha == Alpha::Blend && (material.opacity - 0.3).abs() < 0.01);
    assert_says(&bake(&here, "mtl-unknown-usemtl.obj").1, "`b`");
    assert_says(
        &bake(&here, "gltf-optional-animation-pointer.gltf").1,
        "left out",
    );
    let (_, said) = bake(&here, "one-small-normal-map.gltf");
    let cost = here.json("bake one-small-normal-map.gltf --out out.glb");
    let [before, after] = ["before", "after"].map(|when| cost[when]["pixels"].as_f64().unwrap());
    println!("one-small-normal-map.gltf: {before} pixels to {after}");
    assert!(after < 1.5 * before, "{said}");
}

#[test]
#[ignore = "needs the faults folder"]
fn models_keep_their_shapes() {
    let here = with("models");
    for (file, triangles, area) in [
        ("obj-concave-ngon.obj", 4, 5.0),
        ("obj-polyline.obj", 2, 1.0),
        ("obj-line-continuation.obj", 2, 1.0),
        ("obj-trailing-comment.obj", 2, 1.0),
        ("obj-one-value-vt.obj", 1, 0.5),
        ("obj-one-face-without-uv.obj", 3, 1.5),
    ] {
        let (model, _) = bake(&here, file);
        let faces = model.parts().flat_map(|(part, _)| part.mesh.triangles());
        let twice = faces.map(|[a, b, c]| (b.position - a.position).cross(c.position - a.position));
        let found = twice.map(Vec3::length).sum::<f32>() / 2.0;
        assert_eq!((model.cost().triangles, found), (triangles, area), "{file}");
    }
    let quad = read(&here.path("obj-one-face-without-uv.obj"));
    let corners = first(&quad).mesh.triangles().next().unwrap();
    assert!(corners[0].uv != corners[1].uv && corners[1].uv != corners[2].uv);
    for file in ["plain.vrm", "gltf-texture-without-source.gltf"] {
        assert!(bake(&here, file).0.cost().triangles > 0);
    }
}

#[test]
#[ignore = "needs the faults folder"]
fn cars_face_forwards_in_their_own_materials() {
    let here = with("models");
    for file in [
        "draco-car.glb",
        "hatchback-facing-minus-z.gltf",
        "wheels-named-ft-bk.gltf",
    ] {
        assert_eq!(Driven::new(&here, file).spec.model().turn, 180.0, "{file}");
    }
    let car = Driven::new(&here, "car-specgloss-no-warning.gltf");
    assert!(
        car.film
            .parts()
            .any(|(part, _)| part.material.name == "body"
                && part.material.color.0.abs_diff_eq(Vec3::X, 0.1))
    );
    // The renderer's own tests draw each of these.
    let film = Driven::new(&here, "car-glass-cutout-twosided.gltf").film;
    let materials: Vec<_> = film.parts().map(|(part, _)| &part.material).collect();
    for alpha in [Alpha::Blend, Alpha::Mask(0.5)] {
        assert!(materials.iter().any(|material| material.alpha == alpha));
    }
    assert!(materials.iter().any(|material| material.is_double_sided));
}
