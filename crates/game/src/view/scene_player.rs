//! Plays a cinematic scene: the time that it has reached, and the car, the crowd and the props in it.

use crate::view::camera::filmed;
use std::sync::Arc;
use switchback_cinema::{Cast, Crowd, Merging, Take};
use switchback_content::CarModel;
use switchback_content::film::{PropKit, SceneAssets, landscape_options};
use switchback_content::scenery::LandscapeOptions;
use switchback_model::{Color, Model, ModelError};
use switchback_render::Camera;

pub struct ScenePlayer {
    pub take: Take,
    pub model: Arc<CarModel>,
    pub paint: Color,
    pub cast: Arc<Cast>,
    pub crowd: Arc<Crowd>,
    /// Why `crowd` has just been left empty: it would be past a limit.
    pub crowd_fault: Option<ModelError>,
    pub props: Arc<PropKit>,
    /// The land is built again whenever this changes.
    pub landscape: LandscapeOptions,
    /// Seconds from the start of the scene.
    pub time: f64,
    pub merging: Merging,
    /// Whether confetti is left out.
    pub is_calm: bool,
    /// Whether the draw count and frame time are shown. The scene repeats while they are.
    pub shows_figures: bool,
}

impl ScenePlayer {
    /// Plays a take with the assets of its scene. It goes on from one that was playing `before`, whose
    /// crowd is kept if that has not changed, and whose land is kept until [`Self::clear_ground`].
    pub fn new(
        take: Take,
        model: Arc<CarModel>,
        assets: &SceneAssets,
        before: Option<&Self>,
    ) -> Self {
        let (cast, props) = (assets.cast().clone(), assets.props().clone());
        let take = assets.suited(take);
        let wearing = take.wearing();
        let same =
            before.filter(|own| Arc::ptr_eq(&own.cast, &cast) && own.take.wearing() == wearing);
        let made =
            || Crowd::of(&cast, &wearing, Merging::Whole, Model::JOINTS_IN_A_DRAW).map(Arc::new);
        let (crowd, crowd_fault) = match same.map_or_else(made, |own| Ok(own.crowd.clone())) {
            Ok(crowd) => (crowd, None),
            Err(fault) => (Arc::default(), Some(fault)),
        };
        Self {
            crowd_fault,
            landscape: before.map_or_else(
                || landscape_options(&take, &props),
                |own| own.landscape.clone(),
            ),
            time: before.map_or(0.0, |own| own.time.min(take.scene().seconds)),
            paint: model.paint().unwrap_or(Color::WHITE),
            take,
            model,
            cast,
            crowd,
            props,
            merging: Merging::Whole,
            is_calm: false,
            shows_figures: false,
        }
    }

    /// Has the land make room for the props, the crowd and the cameras as they now are.
    pub fn clear_ground(&mut self) {
        self.landscape = landscape_options(&self.take, &self.props);
    }

    /// Plays on for `seconds`, and returns whether the scene has ended.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.time = (self.time + seconds).min(self.take.scene().seconds);
        self.time >= self.take.scene().seconds
    }

    /// Steps through a cycle: the figures appear with an unmerged crowd, each step merges it
    /// further, and the last hides the figures, unless it `keeps_figures`.
    pub fn step_merging(&mut self, keeps_figures: bool) -> Result<(), ModelError> {
        (self.merging, self.shows_figures) = match (self.merging, self.shows_figures) {
            (_, false) => (Merging::None, true),
            (Merging::None, _) => (Merging::ByCharacter, true),
            (Merging::ByCharacter, _) => (Merging::ByOutfit, true),
            (Merging::ByOutfit, _) => (Merging::Whole, true),
            _ if keeps_figures => (Merging::None, true),
            _ => (Merging::Whole, false),
        };
        self.crowd = Arc::new(Crowd::of(
            &self.cast,
            &self.take.wearing(),
            self.merging,
            Model::JOINTS_IN_A_DRAW,
        )?);
        Ok(())
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        filmed(self.take.frame(self.time), aspect)
    }
}
