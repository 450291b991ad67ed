use crate::{model, square, through_a_file};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::sync::Arc;
use switchback_model::glam::{Mat4, Vec2, Vec3, Vec4};
use switchback_model::{
    Alpha, AtlasOptions, Color, LeftOut, Material, Model, Part, Reason, Texture, atlas,
};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn textured(
    name: &str,
    [width, height]: [u32; 2],
    pixel: impl Fn(u32, u32) -> [u8; 4],
) -> Material {
    let pixels = (0..width * height).flat_map(|index| pixel(index % width, index / width));
    let mut material = Material::new(name, Color::WHITE);
    material.texture = Texture::new(width, height, pixels.collect()).map(Arc::new);
    material
}

/// Of one colour but for a ramp of green, so that it is not taken for a flat colour.
fn nearly(color: [u8; 4], size: [u32; 2]) -> Material {
    textured("", size, |x, y| {
        [
            color[0],
            ((x + y) * 255 / (size[0] + size[1])) as u8,
            color[2],
            255,
        ]
    })
}

fn packed(mut model: Model, options: &AtlasOptions) -> (Model, Vec<LeftOut>) {
    let report = atlas(std::slice::from_mut(&mut model), options);
    (through_a_file(&model), report)
}

fn bilinear(texture: &Texture, uv: Vec2) -> Vec4 {
    let size = Vec2::new(texture.size().0 as f32, texture.size().1 as f32);
    let (corner, fraction) = ((uv * size - 0.5).floor(), (uv * size - 0.5).fract_gl());
    let at = |x, y| {
        Vec4::from_array(
            texture
                .pixel((corner + Vec2::new(x, y) + 0.5) / size)
                .map(f32::from),
        )
    };
    at(0.0, 0.0)
        .lerp(at(1.0, 0.0), fraction.x)
        .lerp(at(0.0, 1.0).lerp(at(1.0, 1.0), fraction.x), fraction.y)
}

/// The UV at a place in a square.
fn uv(part: &Part, place: Vec2) -> Vec2 {
    let [first, last] = [0, 2].map(|corner| part.mesh.vertices[corner].uv);
    first + (last - first) * place
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn red_beside_blue_is_pure_at_its_edges_on_every_mip_level(
        sizes in prop::collection::vec([1..200_u32, 16..200_u32], 2..14),
        max_size in prop::option::of(64..400_u32),
    ) {
        let parts = sizes.iter().enumerate().map(|(index, &size)| square(nearly([RED, BLUE][index % 2], size), 1.0));
        let mut options = AtlasOptions::default();
        options.max_size = max_size;
        let (baked, report) = packed(model(parts), &options);
        prop_assert_eq!((baked.cost().textures, report), (1, vec![]));
        for (index, (part, _)) in baked.parts().enumerate() {
            let page = part.material.texture.as_ref().unwrap();
            prop_assert!(page.size().0.max(page.size().1) <= max_size.unwrap_or(4096) && page.mips().count() >= 4);
            let wanted = Vec4::from_array([RED, BLUE][index % 2].map(f32::from));
            for (level, step) in page.mips().flat_map(|level| (0..9_u8).map(move |step| (level.clone(), step))) {
                let found = bilinear(&level, uv(part, Vec2::new((step % 3).into(), (step / 3).into()) / 2.0));
                prop_assert!(found.with_y(0.0).abs_diff_eq(wanted, 0.1), "{found} at {:?}", level.size());
            }
        }
    }
}

#[test]
fn every_pixel_is_where_its_new_uv_says_and_duplicates_are_stored_once() {
    let ramp = |name| textured(name, [40, 24], |x, y| [6 * x as u8, 10 * y as u8, 7, 255]);
    let mut shifted = square(ramp("again"), 1.0);
    shifted
        .mesh
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.uv.y -= 1.0);
    let (baked, _) = packed(
        model([
            square(ramp("ramp"), 1.0),
            shifted,
            square(Material::new("flat", Color::hex(0x3366cc)), 0.0),
        ]),
        &Default::default(),
    );
    let parts: Vec<&Part> = baked.parts().map(|(part, _)| part).collect();
    let page = parts[0].material.texture.as_ref().unwrap();
    for (x, y) in (0..40_u8).flat_map(|x| (0..24_u8).map(move |y| (x, y))) {
        let place = (Vec2::new(x.into(), y.into()) + 0.5) / Vec2::new(40.0, 24.0);
        assert_eq!(page.pixel(uv(parts[0], place)), [6 * x, 10 * y, 7, 255]);
    }
    assert_eq!(parts[0].mesh, parts[1].mesh);
    assert_eq!(page.pixel(uv(parts[2], Vec2::ONE)), [0x33, 0x66, 0xcc, 255]);
}

#[test]
fn a_dozen_flat_materials_become_one_draw_and_keep_their_colour_gloss_and_glow() {
    let flat = |index: u8| {
        let mut material = Material::new("", Color::from_srgb([20 * index, 250 - 20 * index, 9]));
        (material.roughness, material.metallic) =
            (f32::from(index + 1) / 15.0, f32::from(index % 2));
        material.emissive = if index == 3 {
            Color::hex(0xff8000)
        } else {
            Color::BLACK
        };
        material
    };
    let (mut baked, _) = packed(
        model((0..12).map(|index| square(flat(index), 0.0))),
        &Default::default(),
    );
    for (index, (part, _)) in baked.parts().enumerate() {
        let (own, wanted) = (&part.material, flat(index as u8));
        let [color, surface, glow] = [&own.texture, &own.surface_map, &own.emissive_map]
            .map(|map| map.as_ref().unwrap().pixel(uv(part, Vec2::ZERO)));
        assert_eq!(
            (&color[..3], &glow[..3]),
            (&wanted.color.to_srgb()[..], &wanted.emissive.to_srgb()[..])
        );
        assert!((own.roughness * f32::from(surface[1]) / 255.0 - wanted.roughness).abs() < 0.003);
        assert_eq!(
            own.metallic * f32::from(surface[2]) / 255.0,
            wanted.metallic
        );
    }
    baked.combine(100).unwrap();
    assert_eq!(baked.cost().draws, 1);
}

#[test]
fn what_tiles_is_large_marked_or_transparent_is_unchanged_and_reported() {
    let named = |name, size| textured(name, [size, 4], |x, _| [x as u8, 0, 0, 255]);
    let (mut hero, mut glass) = (named("hero", 8), named("glass", 9));
    (hero.keeps_maps, hero.normal_map, glass.alpha) = (true, named("", 10).texture, Alpha::Blend);
    glass.opacity = 0.5;
    let before = model([
        square(named("fence", 16), 3.0),
        square(named("mural", 1025), 1.0),
        square(hero, 1.0),
        square(glass, 1.0),
        square(named("a", 1024), 1.0),
        square(named("b", 5), 1.0),
    ]);
    let (baked, report) = packed(before.clone(), &Default::default());
    assert_eq!(baked.nodes[..4], before.nodes[..4]);
    assert_eq!(
        baked.nodes[4].parts[0].material,
        baked.nodes[5].parts[0].material
    );
    let reasons: Vec<_> = report
        .iter()
        .map(|own| (&*own.name, own.reason.clone()))
        .collect();
    assert_eq!(
        reasons,
        [
            ("fence", Reason::Tiles),
            ("mural", Reason::Large(1025)),
            ("hero", Reason::Marked),
            ("glass", Reason::Transparent)
        ]
    );

    let mut options = AtlasOptions::default();
    options.max_texture = 2048;
    assert_eq!(packed(before, &options).1.len(), 3);
}

#[test]
fn tiles_stay_apart_in_an_engines_own_mips_until_a_model_is_32_pixels_high() {
    // Eight squares, one above another, so that each is 4 pixels high on the screen.
    let mut tower =
        model((0..8).map(|index| square(nearly([RED, BLUE][index % 2], [256; 2]), 1.0)));
    for (index, node) in tower.nodes.iter_mut().enumerate() {
        node.transform = Mat4::from_translation(Vec3::Y * index as f32);
    }
    let (baked, _) = packed(tower, &AtlasOptions::default());
    for (index, (part, _)) in baked.parts().enumerate() {
        let mut level = Texture::clone(part.material.texture.as_ref().unwrap());
        let wanted = Vec4::from_array([RED, BLUE][index % 2].map(f32::from));
        for _ in 0..6 {
            level = level.halved();
            for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                let found = bilinear(&level, uv(part, corner));
                assert!(
                    found.with_y(0.0).abs_diff_eq(wanted, 2.0),
                    "{found} at {:?}",
                    level.size()
                );
            }
        }
    }
}

#[test]
fn one_small_map_does_not_give_every_tile_another_layer() {
    let mut materials: Vec<Material> = [RED, BLUE, [0; 4]]
        .map(|color| nearly(color, [512; 2]))
        .into();
    materials[0].normal_map = nearly(BLUE, [32; 2]).texture;
    materials[0].surface_map = nearly(RED, [32; 2]).texture;
    let before = model(materials.into_iter().map(|material| square(material, 1.0)));
    let (pixels, (after, _)) = (
        before.cost().pixels,
        packed(before, &AtlasOptions::default()),
    );
    assert!(2 * after.cost().pixels < 3 * pixels, "{:?}", after.cost());
    assert!(
        after
            .parts()
            .next()
            .unwrap()
            .0
            .material
            .normal_map
            .is_some()
    );
}
