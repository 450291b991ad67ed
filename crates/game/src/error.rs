use switchback_content::ContentError;
use switchback_sim::RaceError;

/// Why the game could not run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A file could not be read or written.
    #[error(transparent)]
    Content(#[from] ContentError),
    /// The race cannot be held.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// What was asked for cannot be done, for a reason that is in the player's language.
    #[error("{0}")]
    Refused(String),
    /// There is nowhere to open a window.
    #[error(
        "cannot open a window: there is no display ({0}).\nRun the game from a desktop, or under \
         `xvfb-run`. `switchback race` needs no display."
    )]
    Display(String),
    /// There is nothing to draw with.
    #[error(
        "there is no usable graphics adapter ({0}).\nInstall a Vulkan, Metal, DirectX 12 or OpenGL \
         driver. On Debian, `mesa-vulkan-drivers` works even without a GPU."
    )]
    Graphics(String),
}
