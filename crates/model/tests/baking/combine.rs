use crate::{square, through_a_file};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_model::glam::{Mat4, Quat, Vec3, vec3};
use switchback_model::{
    Channel, Clip, Interpolation, Joint, Material, Model, Node, Part, Pose, Property, Skin, Vertex,
    Weights,
};

fn place(seed: f32, scale: Vec3) -> Mat4 {
    Mat4::from_scale_rotation_translation(
        scale,
        Quat::from_scaled_axis(vec3(seed, 1.0 - seed, 0.3)),
        vec3(0.1 * seed, 0.5, -0.2),
    )
}

/// A square for each joint, which it shares with the next. Each vertex has a UV of its own to be
/// known by.
fn strip(joints: u16, mark: f32) -> Part {
    let mut part = Part::default();
    for joint in 0..joints {
        let mut mesh = square(Material::default(), 1.0)
            .mesh
            .transformed(Mat4::from_translation(Vec3::Y * f32::from(joint)));
        mesh.weights = vec![
            Weights {
                joints: [joint, (joint + 1) % joints, 0, 0],
                fractions: [0.75, 0.25, 0.0, 0.0]
            };
            4
        ];
        part.mesh.add(&mesh);
    }
    marked(part, mark)
}

fn marked(mut part: Part, mark: f32) -> Part {
    part.mesh
        .vertices
        .iter_mut()
        .enumerate()
        .for_each(|(index, vertex)| vertex.uv = (mark, index as f32).into());
    part
}

/// Two skins on one chain, in opposite order and with the second bound by `rebind`; a sword under a
/// joint, a mirrored shield under a node that moves, and a plinth that is under nothing.
fn character(joints: u16, rebind: impl Fn(usize) -> Mat4) -> Model {
    let (mut model, count) = (Model::default(), usize::from(joints));
    model.nodes.extend(
        (0..count)
            .map(|joint| Node::new("bone", joint.checked_sub(1), place(joint as f32, Vec3::ONE))),
    );
    let world = model.world_transforms();
    let joint = |node: usize, bind: Mat4| Joint {
        node,
        inverse_bind: world[node].inverse() * bind,
    };
    model.skins = vec![
        Skin {
            joints: (0..count).map(|node| joint(node, Mat4::IDENTITY)).collect(),
        },
        Skin {
            joints: (0..count)
                .rev()
                .map(|node| joint(node, rebind(node)))
                .collect(),
        },
    ];
    for (parent, transform, skin) in [
        (None, place(9.0, Vec3::ONE), Some(0)),
        (Some(0), Mat4::IDENTITY, Some(1)),
        (Some(1), place(2.0, vec3(1.0, 2.0, 0.5)), None),
        (Some(2), place(3.0, vec3(1.0, -1.0, 1.0)), None),
        (None, place(4.0, Vec3::ONE), None),
    ] {
        let (mut node, mark) = (Node::new("", parent, transform), model.nodes.len() as f32);
        (node.skin, node.parts) = (
            skin,
            vec![
                skin.map_or(marked(square(Material::default(), 1.0), mark), |_| {
                    strip(joints, mark)
                }),
            ],
        );
        model.nodes.push(node);
    }
    for (name, interpolation) in [
        ("walk", Interpolation::Linear),
        ("jerk", Interpolation::Step),
    ] {
        let turn = |node: usize| {
            let keys = [0.2, 0.9 + name.len() as f32]
                .map(|angle| Quat::from_scaled_axis(vec3(angle, node as f32, 0.0)).to_array());
            Channel::new(
                node,
                Property::Rotation,
                interpolation,
                vec![0.0, 1.0],
                keys.concat(),
            )
            .unwrap()
        };
        let grow = Channel::new(
            1,
            Property::Scale,
            interpolation,
            vec![0.0, 1.0],
            vec![1.0, 1.0, 1.0, 1.5, 1.5, 1.5],
        );
        model.clips.push(Clip {
            name: name.into(),
            channels: (0..count)
                .chain([count + 3])
                .map(turn)
                .chain(grow)
                .collect(),
        });
    }
    through_a_file(&model)
}

/// Each triangle at a moment, in a set order and starting from a set corner.
fn triangles(model: &Model, clip: Option<usize>, time: f32) -> Vec<[Vertex; 3]> {
    let mut pose = Pose::new(model);
    clip.into_iter()
        .for_each(|clip| pose.play(&model.clips[clip], time, 1.0));
    let key = |corner: &Vertex| (corner.uv.x as u32, corner.uv.y as u32);
    let mut all: Vec<[Vertex; 3]> = pose
        .meshes()
        .iter()
        .flat_map(|mesh| mesh.triangles())
        .collect();
    for corners in &mut all {
        let first = (0..3).min_by_key(|&corner| key(&corners[corner])).unwrap();
        corners.rotate_left(first);
    }
    all.sort_by_key(|corners| corners.each_ref().map(key));
    all
}

fn combined(before: &Model, max_joints: usize) -> Model {
    let mut after = before.clone();
    assert_eq!(after.combine(max_joints).unwrap(), []);
    let after = through_a_file(&after);
    for (clip, time) in [None, Some(0), Some(1)]
        .into_iter()
        .flat_map(|clip| [0.0, 0.4, 1.0].map(|time| (clip, time)))
    {
        let [wanted, found] = [before, &after].map(|model| triangles(model, clip, time).concat());
        assert_eq!(wanted.len(), found.len());
        for (wanted, found) in wanted.iter().zip(found) {
            assert!(
                wanted.uv == found.uv
                    && wanted.position.distance(found.position) < 2e-4
                    && wanted.normal.distance(found.normal) < 2e-3,
                "{wanted:?} became {found:?}"
            );
        }
    }
    after
}

#[test]
fn a_skin_that_was_bound_somewhere_else_shares_the_same_joints() {
    let cost = combined(&character(4, |_| place(5.0, Vec3::splat(0.5))), 100).cost();
    // The chain, the shield's node, and a root for the plinth.
    assert_eq!((cost.draws, cost.joints), (1, 4 + 2));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn skins_with_any_bind_matrices_and_rigid_parts_become_one_draw_that_moves_the_same(joints in 3..9_u16, seed in 0.0..3.0_f32) {
        let after = combined(&character(joints, |node| place(seed * node as f32, vec3(1.0, 1.0 + seed / 3.0, 1.0))), 100);
        prop_assert_eq!(after.cost().draws, 1);
        prop_assert!(after.clips.iter().map(|clip| &*clip.name).eq(["walk", "jerk"]));
    }
}

#[test]
fn too_many_joints_for_a_draw_are_split_and_nothing_is_cut_off() {
    let after = combined(&character(30, |_| Mat4::IDENTITY), 12);
    assert!(
        after.skins.iter().all(|skin| skin.joints.len() <= 12)
            && (3..=7).contains(&after.cost().draws)
    );
}

#[test]
fn characters_in_one_mesh_each_move_on_their_own() {
    let (one, mut pair) = (character(4, |_| Mat4::IDENTITY), Model::default());
    let members =
        [0.0, 100.0].map(|x| pair.attach(&one, "twin", Mat4::from_translation(Vec3::X * x)));
    pair.combine(100).unwrap();
    assert_eq!(pair.cost().draws, 1);
    let moved = triangles(&pair, Some(members[1].clips.start), 0.5);
    for (x, clip) in [(0.0, None), (100.0, Some(0))] {
        let own = moved
            .iter()
            .filter(|corners| (corners[0].position.x - x).abs() < 50.0);
        let wanted = triangles(&one, clip, 0.5);
        assert_eq!(own.clone().count(), wanted.len());
        assert!(own.zip(wanted).all(|(own, wanted)| {
            own[0].position.distance(wanted[0].position + Vec3::X * x) < 1e-3
        }));
    }
}

#[test]
fn a_cubic_clip_follows_its_slopes() {
    let mut model = crate::model([square(Material::default(), 1.0)]);
    // From 0 at 3 a second to 2 at rest, over 2 s.
    let keys = [0.0, 0.0, 3.0, 0.0, 2.0, 0.0]
        .map(|x| [x, 0.0, 0.0])
        .concat();
    let channel = Channel::new(
        0,
        Property::Translation,
        Interpolation::Cubic,
        vec![0.0, 2.0],
        keys,
    );
    model.clips.push(Clip {
        name: String::new(),
        channels: channel.into_iter().collect(),
    });
    assert_eq!(
        triangles(&through_a_file(&model), Some(0), 1.0)[0][0]
            .position
            .x,
        1.0 + 2.0 * 3.0 / 8.0
    );
}

#[test]
fn damaged_skins_and_clips_are_refused_or_can_be_baked() {
    let glb = character(3, |_| Mat4::IDENTITY).to_glb();
    let text = 20 + u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    let digits =
        (20..text).filter(|&place| glb[place].is_ascii_digit() && b":[,".contains(&glb[place - 1]));
    let edits = digits
        .flat_map(|place| [b'0', b'1', b'4', b'9'].map(|digit| (place, digit)))
        .chain((text..glb.len()).step_by(3).map(|place| (place, 0xff)));
    let mut sound = 0;
    for (place, byte) in edits {
        let mut damaged = glb.clone();
        damaged[place] = byte;
        if let Ok(mut model) = Model::from_gltf(&damaged, |_| Err(String::new())) {
            model.combine(12).unwrap();
            model.bounds();
            sound += usize::from(model.to_glb().starts_with(b"glTF"));
        }
    }
    assert!(sound > 500);
}

#[test]
fn a_mirrored_skin_keeps_its_faces_and_a_part_that_is_shrunk_at_rest_keeps_its_shape() {
    let mut model = character(4, |_| Mat4::IDENTITY);
    let skinned = model
        .nodes
        .iter()
        .position(|node| node.skin.is_some())
        .unwrap();
    let facing = |model: &Model| {
        triangles(model, None, 0.0)
            .iter()
            .map(|[a, b, c]| {
                (b.position - a.position)
                    .cross(c.position - a.position)
                    .dot(a.normal)
                    .signum()
            })
            .sum::<f32>()
    };
    let (before, flipped) = (
        facing(&model),
        model.nodes[skinned].parts[0].mesh.triangle_count() as f32,
    );
    model.nodes[skinned].transform = Mat4::from_scale(vec3(-1.0, 1.0, 1.0));
    model.combine(100).unwrap();
    assert_eq!(facing(&model), before - 2.0 * flipped);

    let mut model =
        crate::model([0.0, 1.0].map(|mark| marked(square(Material::default(), 1.0), mark)));
    model.nodes[1].transform = place(1.0, Vec3::splat(1e-5));
    let grow = Channel::new(
        1,
        Property::Scale,
        Interpolation::Step,
        vec![0.0],
        vec![1.0; 3],
    );
    model.clips = vec![
        Clip {
            name: String::new(),
            channels: grow.into_iter().collect()
        };
        2
    ];
    combined(&model, 100);
}

#[test]
fn a_bone_between_two_that_share_a_vertex_is_a_joint_though_no_vertex_follows_it() {
    let mut before = character(4, |_| Mat4::IDENTITY);
    before
        .nodes
        .iter_mut()
        .filter(|node| node.skin != Some(0))
        .for_each(|node| node.parts.clear());
    for weights in before
        .nodes
        .iter_mut()
        .flat_map(|node| &mut node.parts)
        .flat_map(|part| &mut part.mesh.weights)
    {
        weights.joints = [0, 3, 0, 0];
    }
    before.prune();
    assert_eq!(before.cost().joints, 2);
    let after = combined(&before, 12);
    // Each is bound where it rests, as the two that were joints already are.
    let matrices = after.skins[0].matrices(&after.world_transforms());
    assert!(
        matrices.len() == 4
            && matrices
                .iter()
                .all(|own| own.abs_diff_eq(matrices[0], 1e-4))
    );
}

#[test]
fn pruning_drops_what_places_no_vertex_and_moves_nothing() {
    let mut before = character(6, |_| Mat4::IDENTITY);
    before
        .nodes
        .push(Node::new("pole target", Some(2), Mat4::IDENTITY));
    let node = before.nodes.len() - 1;
    before.skins[0].joints.push(Joint {
        node,
        inverse_bind: Mat4::IDENTITY,
    });
    let mut after = before.clone();
    assert_eq!(after.prune()[node], None);
    assert_eq!((after.nodes.len(), after.cost().joints), (node, 12));
    assert_eq!(
        triangles(&after, Some(0), 0.4),
        triangles(&before, Some(0), 0.4)
    );
}

#[test]
fn simplifying_meets_its_budget_and_keeps_the_shape() {
    let profile = Vec::from_iter((0..=40_u8).map(|ring| {
        let (sine, cosine) = libm::sincosf(std::f32::consts::PI * f32::from(ring) / 40.0);
        (sine, -cosine)
    }));
    let mut ball = Model::default();
    ball.add(
        "ball",
        switchback_model::Mesh::lathe(&profile, 40, switchback_model::Color::WHITE),
    );
    assert!(ball.cost().triangles > 3000);
    ball.simplify(200);
    let mesh = &ball.nodes[0].parts[0].mesh;
    let volume: f32 = mesh
        .triangles()
        .map(|[a, b, c]| a.position.dot(b.position.cross(c.position)) / 6.0)
        .sum();
    assert!(
        (100..=200).contains(&mesh.triangle_count()) && volume > 0.85 * 4.19,
        "{volume}"
    );
}
