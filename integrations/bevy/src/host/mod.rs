//! Cars as bodies in the user's own physics. This part is the same for every engine.
//!
//! Before the engine's step, each car's transform and velocities are set, with the tick's forces and gravity
//! already in them. After the step they are read back.

#[cfg(feature = "avian")]
pub(crate) mod avian;
mod colliders;
#[cfg(feature = "rapier")]
pub(crate) mod rapier;
mod tick;

use crate::{CarStatus, Hosted, Phase, SwitchbackPlugin, SwitchbackSystems};
use bevy::ecs::system::{ReadOnlySystemParam, SystemParamItem};
use bevy::prelude::*;
use switchback_sim::CarSpec;
use switchback_track::Surface;

/// The collision layer, or group, that every car is in. A collider that does not accept it is no ground to a wheel.
pub const CAR_LAYER: u32 = 1 << 31;
/// The collision layer, or group, of our roads and our land.
pub const ROAD_LAYER: u32 = 1 << 30;

/// What a collider of yours is made of, for the wheels that roll on it. It holds for an entity's descendants too.
/// Without one a collider is tarmac, but for a car in a race it has the surface of that race's road, where it lies on it.
#[derive(Component, Clone, Copy)]
pub struct GroundSurface(pub Surface);

/// A car's rigid body, in terms that every engine has.
#[derive(Component, Clone, Copy, Default)]
struct Link {
    /// The linear and the angular velocity, on their way to the engine or from it.
    velocities: [Vec3; 2],
    /// Those that the last tick left. Any difference at the next is the user's doing.
    left: [Vec3; 2],
    /// The layers that the car collides with.
    filter: u32,
    /// Whether a car that is in no race has asked for a rescue in this tick.
    is_rescued: bool,
    /// Whether the user has disabled the body, so that the engine does not move it.
    is_disabled: bool,
}

/// Where an engine's ray met a collider.
struct RayHit {
    collider: Entity,
    distance: f32,
    normal: Vec3,
}

/// Which colliders a ray meets. It never meets a sensor.
#[derive(Clone, Copy)]
struct RayFilter<'a> {
    layers: u32,
    /// Whether it passes through dynamic bodies.
    is_static_only: bool,
    accepts: &'a dyn Fn(Entity) -> bool,
}

/// A physics engine.
trait Engine: Send + Sync + 'static {
    /// What its rays need of the world.
    type Rays: ReadOnlySystemParam;

    /// The nearest collider along a ray, of those that a car would collide with.
    fn cast(
        rays: &SystemParamItem<Self::Rays>,
        ray: Ray3d,
        reach: f32,
        filter: RayFilter,
    ) -> Option<RayHit>;

    /// The components of a car's rigid body.
    fn car(spec: &CarSpec) -> impl Bundle + use<Self>;

    /// The components of a fixed collider in [`ROAD_LAYER`], unless the triangles make none.
    fn deck(vertices: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Option<impl Bundle>;
}

/// The systems in which an engine copies velocities to each [`Link`], and back with its filter.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Transfer {
    Read,
    Write,
}

fn add_systems<E: Engine>(app: &mut App) {
    use SwitchbackSystems::{Drive, Prepare, Present, Settle};

    if !app.is_plugin_added::<SwitchbackPlugin>() {
        app.add_plugins(SwitchbackPlugin);
    }
    let build = (
        fit_cars::<E>,
        colliders::add_roads::<E>,
        colliders::add_pieces::<E>,
    );
    app.init_resource::<Hosted>()
        .add_observer(unfit_car::<E>)
        .configure_sets(
            FixedPreUpdate,
            (Transfer::Read, Phase::Move, Transfer::Write)
                .chain()
                .in_set(Drive),
        )
        .configure_sets(
            FixedLast,
            (
                Transfer::Read.before(Phase::Move),
                Transfer::Write.after(Phase::Publish),
            )
                .in_set(Settle),
        )
        .add_systems(
            RunFixedMainLoop,
            build.in_set(Prepare).after(crate::follower::plan),
        )
        .add_systems(
            RunFixedMainLoop,
            tick::keep_cameras_clear::<E>
                .in_set(Present)
                .after(crate::camera::place),
        )
        .add_systems(
            FixedPreUpdate,
            (
                tick::take_user_velocities,
                tick::hold,
                tick::begin_races::<E>,
                tick::begin_free_cars::<E>,
            )
                .chain()
                .in_set(Phase::Move),
        )
        .add_systems(
            FixedLast,
            (tick::end_races, tick::end_free_cars).in_set(Phase::Move),
        )
        .add_systems(
            FixedLast,
            tick::leave
                .in_set(Settle)
                .after(Phase::Publish)
                .before(Transfer::Write),
        );
}

/// The values that a car's rigid body was made from.
#[derive(Component)]
struct Fitted(std::sync::Arc<CarSpec>);

/// Gives each car its rigid body, and another when its values change.
fn fit_cars<E: Engine>(mut commands: Commands, cars: Query<(Entity, &CarStatus, Option<&Fitted>)>) {
    for (entity, CarStatus { spec, .. }, fitted) in &cars {
        if fitted.is_none_or(|fitted| !std::sync::Arc::ptr_eq(&fitted.0, spec)) {
            commands
                .entity(entity)
                .insert((E::car(spec), Fitted(spec.clone())))
                .insert_if_new(Link::default());
        }
    }
}

/// Takes the rigid body from what is no longer a car.
fn unfit_car<E: Engine>(removed: On<Remove, CarStatus>, mut commands: Commands) {
    fn remove<B: Bundle>(mut entity: EntityCommands, _makes: fn(&CarSpec) -> B) {
        entity.try_remove::<(B, Link, Fitted)>();
    }
    remove(commands.entity(removed.entity), E::car);
}
