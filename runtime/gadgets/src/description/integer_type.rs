//! The integer types that a template's parameters may have.

macro_rules! integer_types {
    ($($variant:ident $name:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum IntegerType {
            $($variant),*
        }

        impl IntegerType {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($name)),*
                }
            }

            pub const fn holds(self, value: i128) -> bool {
                match self {
                    $(Self::$variant => $name::MIN as i128 <= value && value <= $name::MAX as i128),*
                }
            }

            /// Its least and its greatest value.
            pub const fn bounds(self) -> [i128; 2] {
                match self {
                    $(Self::$variant => [$name::MIN as i128, $name::MAX as i128]),*
                }
            }

            pub(super) const fn overflow_message(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!("template arithmetic overflows `", stringify!($name), "`")),*
                }
            }
        }
    };
}

integer_types!(I64 i64, U32 u32, I8 i8, I16 i16, I32 i32, Isize isize, U8 u8, U16 u16, U64 u64, Usize usize);
