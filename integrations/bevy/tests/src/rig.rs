//! An app with no window, whose clock the tests turn.

use avian3d::prelude as avian;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_rapier3d::prelude as rapier;
use bevy_switchback::prelude::*;
use std::time::{Duration, Instant};

/// Whose physics the cars are in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Physics {
    Ours,
    Avian,
    Rapier,
}

pub const HOSTS: [Physics; 2] = [Physics::Avian, Physics::Rapier];
pub const ALL: [Physics; 3] = [Physics::Ours, Physics::Avian, Physics::Rapier];

#[derive(Deref, DerefMut)]
pub struct Rig {
    #[deref]
    app: App,
    pub physics: Physics,
}

/// Every event so far.
#[derive(Resource, Default)]
struct Log(Vec<RaceEvent>);

impl Rig {
    pub fn new(physics: Physics) -> Self {
        Self::with_assets(
            physics,
            AssetPlugin {
                watch_for_changes_override: Some(false),
                ..default()
            },
        )
    }

    pub fn with_assets(physics: Physics, assets: AssetPlugin) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin, assets, SwitchbackPlugin));
        match physics {
            Physics::Ours => {}
            Physics::Avian => {
                // Avian needs these when it is built with the features that the examples ask for.
                app.add_plugins((
                    bevy::mesh::MeshPlugin,
                    bevy::world_serialization::WorldSerializationPlugin,
                ));
                app.add_plugins((avian::PhysicsPlugins::default(), SwitchbackAvianPlugin));
            }
            Physics::Rapier => {
                let rapier = rapier::RapierPhysicsPlugin::<rapier::NoUserData>::default();
                app.add_plugins((rapier.in_fixed_schedule(), SwitchbackRapierPlugin));
            }
        }
        let record = |mut events: MessageReader<RaceEvent>, mut log: ResMut<Log>| {
            log.0.extend(events.read().cloned())
        };
        app.init_resource::<Log>().add_systems(Update, record);
        app.finish();
        app.cleanup();
        // The systems are so short that handing them to other threads takes longer than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        let mut rig = Self { app, physics };
        rig.set_frame_rate(60.0);
        rig
    }

    pub fn set_frame_rate(&mut self, rate: f64) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
            1.0 / rate,
        )));
    }

    pub fn server(&self) -> AssetServer {
        self.world().resource::<AssetServer>().clone()
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    pub fn get<T: Component>(&self, entity: Entity) -> &T {
        self.world().get(entity).unwrap()
    }

    pub fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.world_mut().entity_mut(entity).insert(bundle);
    }

    pub fn events(&self) -> &[RaceEvent] {
        &self.world().resource::<Log>().0
    }

    pub fn default_car(&self) -> Car {
        Car(self.server().add(CarSpec::default().into()))
    }

    pub fn road(&self, track: Track) -> Road {
        Road(self.server().add(track.into()))
    }

    /// Runs frames, with the clock stopped, until something that other threads do has happened.
    #[track_caller]
    pub fn wait_for(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        self.world_mut().resource_mut::<Time<Virtual>>().pause();
        while !is_done(self) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "it never happened"
            );
            self.update();
            std::thread::sleep(Duration::from_millis(2));
        }
        self.world_mut().resource_mut::<Time<Virtual>>().unpause();
    }

    #[track_caller]
    pub fn wait_for_component<T: Component>(&mut self, entity: Entity) {
        self.wait_for(|rig| rig.world().get::<T>(entity).is_some());
    }

    /// Runs frames for some seconds of the app's clock.
    pub fn run(&mut self, seconds: f64) {
        let now = |rig: &Self| rig.world().resource::<Time<Virtual>>().elapsed_secs_f64();
        let end = now(self) + seconds;
        while now(self) < end - 1e-6 {
            self.update();
        }
    }

    pub fn finish_race(&mut self, race: Entity) -> &RaceState {
        self.wait_for_component::<RaceState>(race);
        while !self.get::<RaceState>(race).is_over() {
            self.update();
        }
        self.get(race)
    }

    /// Adds a box to a host's world. One with a mass is dynamic.
    pub fn add_box(&mut self, centre: Vec3, size: Vec3, mass: Option<f32>) -> Entity {
        let entity = self.spawn(Transform::from_translation(centre));
        let half = size / 2.0;
        match (self.physics, mass) {
            (Physics::Ours, _) => panic!("our physics has no boxes"),
            (Physics::Avian, None) => self.insert(entity, avian::RigidBody::Static),
            (Physics::Avian, Some(mass)) => {
                self.insert(entity, (avian::RigidBody::Dynamic, avian::Mass(mass)))
            }
            (Physics::Rapier, None) => self.insert(entity, rapier::RigidBody::Fixed),
            (Physics::Rapier, Some(mass)) => self.insert(
                entity,
                (
                    rapier::RigidBody::Dynamic,
                    rapier::ColliderMassProperties::Mass(mass),
                ),
            ),
        }
        match self.physics {
            Physics::Avian => self.insert(entity, avian::Collider::cuboid(size.x, size.y, size.z)),
            _ => self.insert(entity, rapier::Collider::cuboid(half.x, half.y, half.z)),
        }
        entity
    }

    /// Adds some triangles to a host's world, as a user's own fixed collider.
    pub fn add_mesh(&mut self, mesh: &bevy_switchback::model::Mesh, place: Vec3) {
        let vertices = Vec::from_iter(
            mesh.vertices
                .iter()
                .map(|vertex| vertex.position.to_bevy() + place),
        );
        let triangles = mesh.indices.as_chunks().0.to_vec();
        if self.physics == Physics::Avian {
            let flags = avian::TrimeshFlags::FIX_INTERNAL_EDGES;
            self.spawn((
                avian::RigidBody::Static,
                avian::Collider::trimesh_with_config(vertices, triangles, flags),
            ));
        } else {
            let collider = rapier::Collider::trimesh_with_flags(
                vertices,
                triangles,
                rapier::TriMeshFlags::FIX_INTERNAL_EDGES,
            );
            self.spawn((Transform::IDENTITY, collider.unwrap()));
        }
    }

    /// Adds a wide floor whose top is at a height.
    pub fn add_floor(&mut self, height: f32) -> Entity {
        self.add_box(
            Vec3::Y * (height - 1.0),
            Vec3::new(1200.0, 2.0, 1200.0),
            None,
        )
    }
}

/// A flat lap through (0, 0, 0), about 460 m long.
pub fn oval() -> Track {
    let corners = [(0.0, 0.0), (150.0, 0.0), (150.0, 90.0), (0.0, 90.0)];
    Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z)))).unwrap()
}

pub fn rival(seed: u64) -> Driver {
    Driver::custom(switchback_sim::Rival::new(default(), seed))
}
