//! All that is round a road: the land, its landmarks, and what is scattered over it from the track's
//! seed. The game draws these meshes, and a film exports them.

mod backdrop;
mod builder;
mod buildings;
mod chunks;
mod circuit;
mod export;
mod field;
mod figure;
mod flora;
mod hazards;
mod islets;
mod land;
mod landform;
mod landmarks;
mod lettering;
mod life;
mod mover;
mod palettes;
mod placed;
mod props;
mod random;
mod scatter;
mod setting;
mod shade;
mod siting;
mod spans;
mod theme;
mod trackside;

pub use chunks::{Chunk, Chunks, Layer};
pub use export::track_model;
pub use figure::Figure;
pub use hazards::{HazardModel, fork_sign};
pub use landform::Land;
pub use mover::Mover;
pub use setting::Setting;
pub use theme::{Lighting, Theme};

// For the game's own programs. These are not promised.
#[doc(hidden)]
pub use {
    export::add_fixtures,
    islets::Islet,
    land::mesh as land,
    lettering::{can_paint, lines as sign_lines, paint as lettering},
    placed::Placed,
    props::{gantries, gantry, seats, stand},
    random::Random,
};

use builder::Builder;

use switchback_model::glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use switchback_model::{Mesh, Model};
use switchback_track::{MeshOptions, PropKind, Road};

/// A strip of ground on which nothing grows or is built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearing {
    /// The (x, z) of its two ends, in the road's space. They are the same for a round one.
    pub ends: [Vec2; 2],
    /// Half its width, in metres.
    pub radius: f32,
}

/// What a [`Landscape`] leaves out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LandscapeOptions {
    /// Whether it has a coarser road and fewer plants, for a slow device.
    pub is_sparse: bool,
    /// Whether it has what a race needs: gantries, stands, flags, signs, barriers and start lines.
    pub is_dressed: bool,
    /// The ground that is kept clear.
    pub clearings: Vec<Clearing>,
}

impl Default for LandscapeOptions {
    fn default() -> Self {
        Self {
            is_sparse: false,
            is_dressed: true,
            clearings: Vec::new(),
        }
    }
}

impl LandscapeOptions {
    /// Whether something of some radius can stand at a position.
    fn is_free(&self, position: Vec3, radius: f32) -> bool {
        self.clearings.iter().all(
            |&Clearing {
                 ends: [from, to],
                 radius: own,
             }| {
                let (line, point) = (to - from, position.xz() - from);
                let along = (point.dot(line) / line.length_squared().max(1e-6)).clamp(0.0, 1.0);
                point.distance(line * along) > own + radius
            },
        )
    }
}

/// The meshes of a road and of all that is round it, in the road's space.
#[non_exhaustive]
pub struct Landscape {
    /// The road.
    pub road: Model,
    /// The land and what stands on it.
    pub chunks: Chunks,
    /// The grass, which is worth drawing only near the camera.
    pub details: Chunks,
    /// What arches over the road, and would hide a car from a camera above it.
    pub canopy: Chunks,
    /// What moves.
    pub movers: Vec<Mover>,
    /// The position of each lamp that is lit.
    pub lamps: Vec<Vec3>,
    /// The transforms of the grandstands.
    pub stands: Vec<Mat4>,
    /// Where each of the maker's own models stands, with its path.
    pub models: Vec<(String, Mat4)>,
    /// The skyline and the clouds, which are unlit and drawn round the camera. The u of each vertex is how
    /// much haze hides it.
    pub backdrop: Mesh,
    /// The sea or the plain, which is drawn under the camera.
    pub sea: Mesh,
    /// Whether that is water.
    pub has_sea: bool,
    /// The height at which the sea and the backdrop are drawn.
    pub sea_level: f32,
}

impl Landscape {
    /// A road in its land. The setting gives what the land's props need.
    pub fn new(
        road: &Road,
        land: &Land,
        theme: &Theme,
        options: &LandscapeOptions,
        setting: &Setting,
    ) -> Self {
        let terrain = &land.terrain;
        let (mut builder, mut random) = (
            Builder::new(road, terrain, theme, options),
            Random::new(terrain.seed()),
        );
        let placed = Vec::from_iter(
            land.props
                .iter()
                .map(|prop| Placed::new(prop, road, terrain)),
        );
        let mut movers = builder.add_props(&placed, setting);
        if options.is_dressed {
            let is_circuit = circuit::is_circuit(road);
            if is_circuit {
                builder.add_pits();
            }
            builder.add_trackside();
            if is_circuit {
                builder.furnish_corners();
            }
        }
        builder.enclose_road(&mut random);
        movers.push(life::birds(road, terrain, theme, &mut random));
        let is_open = |plan: Vec2, radius: f32| {
            placed
                .iter()
                .all(|own| own.plan().distance(plan) > own.radius + radius)
        };
        movers.push(life::boats(road, terrain, theme, &mut random, &is_open));
        builder.scatter();

        let mut meshing = MeshOptions::default();
        meshing.step *= if options.is_sparse { 2.0 } else { 1.0 };
        (meshing.palette, meshing.is_for_racing) = (theme.road.clone(), options.is_dressed);
        let mut model = road.model(terrain, &meshing);
        for node in &mut model.nodes {
            for part in &mut node.parts {
                match &*node.name {
                    "lamps" => {}
                    "tunnels" => builder.shade.bake_lining(&mut part.mesh),
                    _ => builder.shade.bake(&mut part.mesh),
                }
            }
        }
        let own = placed.iter().filter(|own| own.prop.kind == PropKind::Model);
        Self {
            road: model,
            movers,
            models: own
                .map(|own| (own.prop.text.clone(), own.transform))
                .collect(),
            ..Self::finished(builder, land)
        }
    }

    /// The land and the woods that would be round a road, with no road and no landmarks.
    pub fn wild(road: &Road, land: &Land, theme: &Theme, options: &LandscapeOptions) -> Self {
        let mut builder = Builder::new(road, &land.terrain, theme, options);
        builder.scatter();
        Self::finished(builder, land)
    }

    /// Adds the ground, which comes last since all else shades it, and puts the horizon round it.
    fn finished(builder: Builder, land: &Land) -> Self {
        let Builder {
            road,
            terrain,
            theme,
            options,
            mut chunks,
            details,
            canopy,
            shade,
            stands,
            lamps,
            ..
        } = builder;
        let mut ground = land::Ground::new(terrain, theme, options.is_sparse, land.has_sea);
        shade.bake(&mut ground.land);
        chunks.spread(Layer::Lit, &ground.land);
        chunks.spread(Layer::Water, &ground.water);
        placed::ponds(&mut chunks, terrain, theme);
        let height = road.bounds().0.y - terrain.sea_level();
        Self {
            road: Model::default(),
            chunks,
            details,
            canopy,
            movers: Vec::new(),
            lamps,
            stands,
            models: Vec::new(),
            backdrop: backdrop::sky(
                theme,
                height,
                options.is_sparse,
                &mut Random::new(terrain.seed()),
            ),
            sea: backdrop::disc(if land.has_sea {
                theme.water
            } else {
                theme.grass[0].mix(theme.grass[1], 0.5)
            }),
            has_sea: land.has_sea,
            // It lies a little under the shallows, so that the two do not flicker.
            sea_level: terrain.sea_level() - 0.4,
        }
    }

    /// Adds the road to the chunks, so that it is drawn with the land.
    pub fn merge_road(&mut self) {
        for node in std::mem::take(&mut self.road).nodes {
            let layer = match &*node.name {
                "lamps" => Layer::Emissive,
                "surface" | "kerbs" => Layer::Paving,
                _ => Layer::Roadside,
            };
            node.parts
                .iter()
                .for_each(|part| self.chunks.spread(layer, &part.mesh));
        }
    }

    /// All but the road and the horizon as one figure, with what moves at rest.
    pub fn merged(&self) -> Figure {
        let mut figure = self.chunks.merged();
        figure.add(&self.canopy.merged(), Mat4::IDENTITY);
        self.movers
            .iter()
            .for_each(|mover| mover.add_at_rest(&mut figure));
        figure
    }
}

/// The ground across the road that each moving hazard sweeps.
fn hazard_clearings(road: &Road) -> impl Iterator<Item = Clearing> {
    road.with_side_roads().flat_map(|road| {
        road.hazards()
            .iter()
            .filter(|hazard| hazard.kind.is_moving())
            .map(|hazard| {
                let reach = HazardModel::reach(hazard);
                Clearing {
                    ends: [-reach, reach]
                        .map(|offset| road.at(hazard.distance).point(offset, 0.0).xz()),
                    radius: 5.0,
                }
            })
    })
}

/// One of each of a theme's trees, standing on its origin.
#[doc(hidden)]
pub fn trees(theme: &Theme) -> impl Iterator<Item = Figure> + use<> {
    flora::trees(theme, true).into_iter().flatten()
}
