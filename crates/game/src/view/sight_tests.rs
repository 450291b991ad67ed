//! What the cameras see over a lap of every built-in track, against the triangles that are drawn.

use super::camera::View;
use super::race::{PlayerView, PresentedRace};
use crate::app::garage::Garage;
use glam::{Mat4, Vec3};
use rapier3d::parry::math::Vector;
use rapier3d::parry::query::{PointQuery, Ray, RayCast};
use rapier3d::parry::shape::TriMesh;
use std::rc::Rc;
use switchback_content::scenery::{Figure, HazardModel, Landscape, LandscapeOptions, fork_sign};
use switchback_content::{Entry, Memory, Skill, all_track_names, load_track};
use switchback_model::Mesh;
use switchback_render::Camera;
use switchback_sim::Gesture;
use switchback_track::Side;

/// The shapes of a laptop's picture and of an upright phone's.
const WIDE: f32 = 16.0 / 9.0;
const UPRIGHT: f32 = 390.0 / 844.0;
/// Metres from the eye within which a surface would be cut by the near plane.
const NEAR: f32 = 0.3;
/// Ticks from one look to the next.
const EVERY: usize = 6;

struct Solid(TriMesh);

impl Solid {
    fn new(mesh: &Mesh) -> Option<Self> {
        let points = mesh
            .vertices
            .iter()
            .map(|vertex| Vector::from_array(vertex.position.to_array()));
        TriMesh::new(points.collect(), mesh.indices.as_chunks().0.to_vec())
            .ok()
            .map(Self)
    }

    fn of(
        Figure {
            mut lit, emissive, ..
        }: Figure,
    ) -> Option<Self> {
        lit.add(&emissive);
        Self::new(&lit)
    }

    fn cuts(&self, from: Vec3, to: Vec3) -> bool {
        let [from, along] = [from, to - from].map(|vector| Vector::from_array(vector.to_array()));
        self.0.intersects_local_ray(&Ray::new(from, along), 1.0)
    }

    fn touches(&self, eye: Vec3) -> bool {
        self.0
            .distance_to_local_point(Vector::from_array(eye.to_array()), false)
            < NEAR
    }
}

/// All that is opaque on a track but for the cars.
struct World {
    still: Solid,
    canopy: Option<Solid>,
    landscape: Landscape,
    movers: Vec<Option<Solid>>,
}

impl World {
    fn new(play: &PresentedRace, is_sparse: bool) -> Self {
        let (road, theme, mut options) = (
            play.race().road(),
            play.setting.colors(),
            LandscapeOptions::default(),
        );
        options.is_sparse = is_sparse;
        let mut landscape =
            Landscape::new(road, play.land().unwrap(), &theme, &options, &play.setting);
        landscape.merge_road();
        let mut still = landscape.chunks.merged();
        for own in road.with_side_roads() {
            for hazard in own
                .hazards()
                .iter()
                .filter(|hazard| hazard.kind.is_moving())
            {
                let place = own.at(hazard.distance).frame()
                    * Mat4::from_translation(Vec3::X * hazard.offset);
                still
                    .lit
                    .append(&HazardModel::new(hazard, &theme).fixed, place);
            }
        }
        for fork in road.forks() {
            let station = road.at(fork.sign);
            still.lit.append(
                &fork_sign(
                    fork.sides[0],
                    station.reach(Side::Left).max(station.reach(Side::Right)),
                    &theme,
                )[0],
                station.frame(),
            );
        }
        let movers = landscape
            .movers
            .iter()
            .map(|mover| Solid::of(mover.figure.clone()).filter(|_| mover.opacity == 1.0))
            .collect();
        Self {
            still: Solid::of(still).unwrap(),
            canopy: Solid::of(landscape.canopy.merged()),
            movers,
            landscape,
        }
    }

    /// Whether anything opaque passes a test, which is given each solid and the transform into its space.
    fn any(&self, play: &PlayerView, camera: &Camera, test: impl Fn(&Solid, Mat4) -> bool) -> bool {
        let canopy = self
            .canopy
            .iter()
            .filter(|_| play.sight(camera).canopy_opacity() == 1.0);
        let mut moving = self
            .landscape
            .movers
            .iter()
            .zip(&self.movers)
            .filter_map(|(mover, solid)| Some((mover, solid.as_ref()?)));
        canopy
            .chain([&self.still])
            .any(|solid| test(solid, Mat4::IDENTITY))
            || moving.any(|(mover, solid)| {
                mover
                    .transforms(play.drawn_time())
                    .any(|place| test(solid, place.inverse()))
            })
    }
}

/// Calls `look` all through the player's first lap, from the back of a grid of four.
fn lap(name: &str, mut look: impl FnMut(&PresentedRace)) {
    let mut entry = Entry::new(load_track(&Memory::default(), name).unwrap());
    (entry.laps, entry.cars) = (1, 4);
    entry.drivers = vec![
        Skill::named(0),
        Skill::named(1),
        Skill::named(2),
        "ace".parse().unwrap(),
    ];
    let mut garage = Garage::open(
        Rc::<Memory>::default(),
        &mut entry,
        &Default::default(),
        &mut Vec::new(),
    )
    .unwrap();
    let mut play = garage.grid(&entry).unwrap();
    while play.own().car().is_racing() {
        assert!(play.race().time() < 200.0, "{name} was not finished");
        for _ in 0..EVERY {
            play.step(&[]);
        }
        look(&play);
    }
}

/// Whether a rival or a hazard that is drawn solid has its box between the eye and the car.
fn is_blocked_by_what_moves(play: &PlayerView, camera: &Camera, middle: Vec3) -> bool {
    let sight = play.sight(camera);
    let crosses = |(least, most): (Vec3, Vec3), place: Mat4| {
        let local = (0..=40_u8).map(|step| {
            place
                .inverse()
                .transform_point3(camera.eye.lerp(middle, f32::from(step) / 56.0))
        });
        local
            .into_iter()
            .any(|point| point == point.clamp(least, most))
    };
    let rivals = play
        .race()
        .cars()
        .iter()
        .filter(|car| car.id() != play.followed());
    let mut rivals = rivals.map(|car| (car.spec().body().size, play.body(car.id()).transform()));
    let road = play.race().route(play.car()).road;
    let mut hazards = road.hazards().iter().filter_map(|hazard| {
        let frame =
            road.at(hazard.distance).frame() * Mat4::from_translation(Vec3::X * hazard.offset);
        let place = frame
            * HazardModel::pose(hazard, play.drawn_time())
                .filter(|_| frame.w_axis.truncate().distance(middle) < 20.0)?;
        Some((
            HazardModel::new(hazard, &play.setting.colors())
                .moving
                .bounds()?,
            place,
        ))
    });
    rivals.any(|(size, place)| {
        let half = Vec3::from(size) / 2.0;
        sight.rival_opacity(size, place) > 0.5
            && crosses((-half.with_y(0.0), half.with_y(size[1])), place)
    }) || hazards
        .any(|(bounds, place)| sight.opacity(bounds, place) > 0.5 && crosses(bounds, place))
}

#[test]
fn over_a_lap_of_every_track_the_camera_is_in_no_scenery_and_nothing_opaque_hides_the_car() {
    let mut faults = Vec::new();
    for name in all_track_names() {
        let (mut worlds, mut looks) = (Vec::new(), 0);
        lap(name, |play| {
            if worlds.is_empty() {
                worlds.extend([false, true].map(|is_sparse| World::new(play, is_sparse)));
                let on_road = play.own().car().body().position;
                assert!(
                    worlds[0].still.cuts(on_road + Vec3::Y, on_road - Vec3::Y),
                    "the road is solid"
                );
            }
            let (own, land) = (play.own(), &play.land().unwrap().terrain);
            let body = own.body(own.watched());
            let middle = body.position + 0.7 * body.up();
            for (view, aspect) in [
                (View::Chase, WIDE),
                (View::Chase, UPRIGHT),
                (View::Bonnet, WIDE),
                (View::Tv, WIDE),
            ] {
                let camera = own.camera(view, aspect);
                let is_buried = camera.eye.y < land.floor(glam::vec2(camera.eye.x, camera.eye.z));
                let any = |test: &dyn Fn(&Solid, Mat4) -> bool| {
                    worlds.iter().any(|world| world.any(&own, &camera, test))
                };
                let is_inside =
                    is_buried || any(&|solid, to| solid.touches(to.transform_point3(camera.eye)));
                let is_hidden = view == View::Chase
                    && (any(&|solid, to| {
                        solid.cuts(to.transform_point3(camera.eye), to.transform_point3(middle))
                    }) || is_blocked_by_what_moves(&own, &camera, middle));
                if is_inside || is_hidden {
                    faults.push(format!(
                        "{name} {:.2} s {view:?} {aspect:.1} {}",
                        play.race().time(),
                        if is_inside { "inside" } else { "hidden" }
                    ));
                }
                looks += 1;
            }
        });
        assert!(looks > 1000, "{name}");
    }
    assert!(faults.is_empty(), "{}: {faults:?}", faults.len());
}

#[test]
fn an_upright_picture_has_each_mark_in_view_from_well_before_its_lift() {
    let (mut faults, mut looks) = (Vec::new(), 0);
    for name in all_track_names() {
        lap(name, |play| {
            let own = play.own();
            let is_near = |cue: &switchback_sim::Cue| {
                !matches!(cue.gesture, Gesture::Launch | Gesture::Landing)
                    && (0.15..1.2).contains(&cue.seconds)
            };
            let Some(cue) = own.car().cue().filter(is_near) else {
                return;
            };
            let route = play.race().route(own.car());
            let mark = route
                .road
                .at(cue.distance)
                .point(route.line.at(cue.distance).offset, 0.0);
            // Round a loop the mark is overhead or behind, where no view of the car could hold it.
            if route
                .road
                .at(cue.distance)
                .up
                .dot(own.car().place().station.up)
                < 0.3
            {
                return;
            }
            let clip = own.camera(View::Chase, UPRIGHT).view_projection(UPRIGHT) * mark.extend(1.0);
            if clip.x.abs().max(clip.y.abs()) > clip.w {
                faults.push(format!(
                    "{name} {:.2} s, {cue:?} from {:.0} m",
                    play.race().time(),
                    own.car().place().distance
                ));
            }
            looks += 1;
        });
    }
    assert!(
        looks > 1000 && faults.is_empty(),
        "{} of {looks}: {faults:?}",
        faults.len()
    );
}
