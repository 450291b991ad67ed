/// The most triangle corners, and the most vertices, in a model, counting each use of a mesh.
pub(crate) const MAX_CORNERS: usize = 15_000_000;

/// Why a model could not be read or combined.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// It is not glTF, or it is damaged.
    #[error("not a usable glTF model: {0}")]
    Invalid(String),
    /// It is not OBJ, or it is damaged.
    #[error("not a usable OBJ model: {0}")]
    InvalidObj(String),
    /// It cannot be read without an extension that is not supported.
    #[error("the model needs the glTF extension {0}; export it again without that")]
    Extension(String),
    /// A file that holds its geometry could not be had.
    #[error("the model's data file `{name}` cannot be read: {cause}")]
    MissingFile {
        /// As the model names it.
        name: String,
        /// What the loader said.
        cause: String,
    },
    /// It is past the limit on size.
    #[error("the model has more than {} triangles; simplify it", MAX_CORNERS / 3)]
    TooLarge,
    /// It is past another limit, which is named.
    #[error("the model has more than {0} {1}; split it up")]
    TooMany(usize, &'static str),
}
