//! Everything that stands still: the road, the land, and what is scattered over it from the
//! track's seed. The game draws these meshes, and a film exports them.

mod backdrop;
mod chunks;
mod export;
mod flora;
mod hazards;
mod land;
mod landmarks;
mod lettering;
mod placed;
mod props;
mod random;
mod scatter;
mod setting;
mod theme;
mod trackside;

pub use chunks::{Chunk, Chunks};
pub use export::{add_fixtures, track_model};
pub use hazards::{HazardModel, fork_sign};
pub use land::mesh as land;
pub use lettering::{can_paint, lines as sign_lines};
pub use placed::Placed;
pub use props::{gantries, gantry, seats, stand};
pub use random::Random;
pub use setting::Setting;
pub use theme::{Lighting, Theme};

use switchback_model::glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use switchback_model::{Mesh, Model};
use switchback_track::{MeshOptions, PropKind, Road, Terrain};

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
    /// The transforms of the grandstands.
    pub stands: Vec<Mat4>,
    /// Where each of the maker's own models stands, with its path.
    pub models: Vec<(String, Mat4)>,
    /// The mountains and the clouds, which are unlit. They are drawn round the camera.
    pub backdrop: Mesh,
    /// The sea, which is drawn under the camera.
    pub sea: Mesh,
    /// The height at which the sea and the backdrop are drawn.
    pub sea_level: f32,
}

impl Landscape {
    /// A road in its land.
    pub fn new(road: &Road, terrain: &Terrain, theme: &Theme, options: &LandscapeOptions) -> Self {
        Self::furnished(road, terrain, theme, options, &Setting::default())
    }

    /// A road in its land, with the props of a setting.
    pub fn furnished(
        road: &Road,
        terrain: &Terrain,
        theme: &Theme,
        options: &LandscapeOptions,
        setting: &Setting,
    ) -> Self {
        let (mut random, mut chunks) = (Random::new(terrain.seed()), Chunks::default());
        let placed = Vec::from_iter(
            setting
                .props
                .iter()
                .map(|prop| Placed::new(prop, road, terrain)),
        );
        let mut options = options.clone();
        options.clearings.extend(
            placed
                .iter()
                .map(Placed::clearing)
                .chain(hazard_clearings(road)),
        );
        let options = &options;
        let mut meshing = MeshOptions::default();
        meshing.step *= if options.is_sparse { 1.5 } else { 1.0 };
        (meshing.palette, meshing.is_for_racing) = (theme.road.clone(), options.is_dressed);
        chunks.spread(&land(terrain, theme, &mut random));
        let mut stands = match options.is_dressed {
            true => trackside::build(&mut chunks, road, terrain, theme),
            false => Vec::new(),
        };
        let centre = |stand: &Mat4| stand.transform_point3(Vec3::NEG_Z * 3.5).xz();
        let centres = Vec::from_iter(stands.iter().map(centre));
        landmarks::build(&mut chunks, road, terrain, theme, options, &mut random);
        scatter::build(
            &mut chunks,
            road,
            terrain,
            theme,
            options,
            &mut random,
            &centres,
        );
        placed::ponds(&mut chunks, terrain, theme);
        for own in &placed {
            own.build(&mut chunks, theme, setting);
        }
        let of_kind = |kind: PropKind| placed.iter().filter(move |own| own.prop.kind == kind);
        stands.extend(of_kind(PropKind::Stand).map(|own| own.transform));
        Self {
            road: road.model(terrain, &meshing),
            models: of_kind(PropKind::Model)
                .map(|own| (own.prop.text.clone(), own.transform))
                .collect(),
            stands,
            ..Self::round(chunks, terrain, theme, &mut random)
        }
    }

    /// The land and the woods that would be round a road, with no road and no landmarks.
    pub fn wild(road: &Road, theme: &Theme, options: &LandscapeOptions) -> Self {
        let terrain = Terrain::new(road);
        let (mut random, mut chunks) = (Random::new(terrain.seed()), Chunks::default());
        chunks.spread(&land(&terrain, theme, &mut random));
        scatter::build(
            &mut chunks,
            road,
            &terrain,
            theme,
            options,
            &mut random,
            &[],
        );
        Self::round(chunks, &terrain, theme, &mut random)
    }

    /// Puts the sea and the backdrop round some land.
    fn round(chunks: Chunks, terrain: &Terrain, theme: &Theme, random: &mut Random) -> Self {
        Self {
            road: Model::default(),
            chunks,
            stands: Vec::new(),
            models: Vec::new(),
            backdrop: backdrop::mountains_and_clouds(theme, random),
            sea: backdrop::sea(theme),
            sea_level: terrain.sea_level(),
        }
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
pub fn trees(theme: &Theme) -> impl Iterator<Item = Mesh> + use<> {
    flora::tall(theme).into_iter().chain(flora::broad(theme))
}
