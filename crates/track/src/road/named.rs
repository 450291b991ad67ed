/// Declares an enum whose variants have names in files, and places in share codes.
macro_rules! named {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$own:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "files", derive(serde::Deserialize))]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$own])* #[cfg_attr(feature = "files", serde(rename = $text))] $variant,)+
        }

        impl $name {
            /// Every variant. Share codes hold a place in this list, so it only grows.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }
    };
}

pub(super) use named;
