//! A scene with its maker's own car, characters and props, and the whole of it as one model.
//!
//! ```
//! use switchback_cinema::Take;
//! use switchback_content::film::{Film, FilmOptions, SceneAssets};
//! use switchback_content::{Disk, finale, load_car};
//!
//! let (scene, car) = (finale(), load_car(&Disk, "comet")?);
//! let assets = SceneAssets::load(&Disk, "".as_ref(), &scene)?;
//! let take = assets.suited(Take::new(&scene, car.spec())?);
//! let film = Film::new(&take, &assets, &car.model(&Disk)?, FilmOptions::default())?;
//! assert_eq!((film.people, film.outfits, film.crowd_draws), (50, 20, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assets;
mod export;
mod props;
mod setting;
mod track_props;

pub use assets::{SceneAssets, stand_cast};
pub use export::{Film, FilmOptions, Omitted};
pub use props::PropKit;
pub use setting::{landscape_options, theme_of};
pub use track_props::load_prop_models;
