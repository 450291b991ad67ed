//! OBJ and MTL as modelling programs and scanners write them.

use switchback_model::glam::{Vec2, Vec3};
use switchback_model::{Alpha, Material, Model, Texture};

const CORNERS: &str = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0.5\n";

fn read(text: &str, library: &str) -> Model {
    let load = |name: &str| match name {
        "my paints.mtl" | "b.mtl" => Ok(library.into()),
        "a.mtl" => Ok(Vec::new()),
        "red paint.png" => Ok(Texture::new(1, 1, vec![255, 0, 0, 255]).unwrap().to_png()),
        _ => Err("not there".into()),
    };
    Model::from_obj(text.as_bytes(), load).unwrap()
}

fn material(statements: &str) -> Material {
    let text = format!("mtllib my paints.mtl\n{CORNERS}usemtl a\nf 1/1 2/2 3/3\n");
    let mut model = read(&text, &format!("newmtl a\n{statements}\n"));
    assert_eq!(model.warnings, [""; 0], "{statements}");
    model.nodes.remove(0).parts.remove(0).material
}

/// The sum of the triangles' areas along their normals, and of their areas.
fn areas(model: &Model) -> (Vec3, f32) {
    let triangles = model.parts().flat_map(|(part, _)| part.mesh.triangles());
    let twice = triangles.map(|[a, b, c]| (b.position - a.position).cross(c.position - a.position));
    twice.fold((Vec3::ZERO, 0.0), |sum, own| {
        (sum.0 + own / 2.0, sum.1 + own.length() / 2.0)
    })
}

#[test]
fn a_square_is_a_square_however_it_is_written() {
    for faces in [
        "f 1 2 3 4 # a comment",
        "f 1/1 2/2 \\\r\n 3/3 4/4",
        "f\t-4 -3 -2 -1\nl 1 3 2 4\np 1",
        "f 1/1 2/2 3/3\nf 1 3 4\nf 1 2",
    ] {
        assert_eq!(
            areas(&read(&format!("{CORNERS}{faces}"), "")),
            (Vec3::Z * 4.0, 4.0),
            "{faces}"
        );
    }
    let mixed = read(&format!("{CORNERS}f 1/1 2/2 3/3\nf 1 3 4"), "");
    assert_eq!(
        mixed.nodes[0].parts[0].mesh.triangles().next().unwrap()[2].uv,
        Vec2::X
    );
}

#[test]
fn a_concave_face_keeps_its_shape_from_whichever_corner_it_starts() {
    let corners = [
        (0, 0),
        (4, 0),
        (4, 3),
        (3, 3),
        (3, 1),
        (1, 1),
        (1, 3),
        (0, 3),
    ];
    let vertices = corners.map(|(x, y)| format!("v 0 {x} {y}\n")).concat();
    for first in 0..8 {
        let face: String = (0..8)
            .map(|step| format!(" {}", (first + step) % 8 + 1))
            .collect();
        assert_eq!(
            areas(&read(&format!("{vertices}f{face}"), "")),
            (Vec3::X * 8.0, 8.0)
        );
    }
}

#[test]
fn vertex_colours_are_read_in_either_range_and_where_only_some_have_them() {
    for color in ["1 0 0", "255 0 0", "1 0 0 1"] {
        let model = read(
            &format!("v 0 0 0 {color}\nv 1 0 0 {color}\nv 0 1 0\nf 1 2 3"),
            "",
        );
        let corners = model.nodes[0].parts[0].mesh.triangles().next().unwrap();
        assert_eq!(
            corners.map(|corner| corner.color.0),
            [Vec3::X, Vec3::X, Vec3::ONE]
        );
    }
}

#[test]
fn materials_are_read_as_each_program_writes_them() {
    for statements in [
        "Kd 0 0 0\nmap_Kd red paint.png",
        "map_kd red paint.png",
        "map_Kd red paint.png -bm 1",
        "\tmap_Kd -bm 1 -s 1 1 1 -clamp on red paint.png",
        "map_Kd \"red paint.png\"",
    ] {
        let own = material(statements);
        assert_eq!(
            (own.color.0, own.texture.unwrap().rgba()),
            (Vec3::ONE, &[255, 0, 0, 255][..])
        );
    }
    assert_eq!(material("Kd 0.25\nmap_Kd ").color.0, Vec3::splat(0.25));
    for statements in ["Tr 0.75", "d 0.25", "d 0.25\nTr 0.75"] {
        let own = material(statements);
        assert_eq!((own.alpha, own.opacity), (Alpha::Blend, 0.25));
    }
    let text = format!("mtllib a.mtl b.mtl\n{CORNERS}usemtl b\nf 1 2 3\nusemtl gone\nf 1 3 4");
    let model = read(&text, "newmtl b\nKd 0 1 0");
    assert_eq!(model.nodes[0].parts[0].material.color.0, Vec3::Y);
    assert!(model.notes().any(|note| note.contains("`gone`")));
}

#[test]
fn blenders_maps_of_roughness_and_metal_become_one() {
    let text = format!("mtllib b.mtl\n{CORNERS}usemtl a\nf 1/1 2/2 3/3\n");
    let model = read(
        &text,
        "# Blender 4.1 MTL File\nnewmtl a\nmap_refl red paint.png",
    );
    let own = &model.nodes[0].parts[0].material;
    assert_eq!(
        (
            own.metallic,
            &own.surface_map.as_ref().unwrap().rgba()[1..3]
        ),
        (1.0, &[255, 0][..])
    );
}

#[test]
fn a_scan_in_survey_coordinates_keeps_its_shape_and_says_where_it_was() {
    let model = read(
        "v 521000.1 5052000.1 0\nv 521000.3 5052000.1 0\nv 521000.3 5052000.3 0\nf 1 2 3",
        "",
    );
    assert!((areas(&model).1 - 0.02).abs() < 1e-6);
    assert!(model.notes().any(|note| note.contains("5052000")));
}
