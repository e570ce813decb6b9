//! The trait implementations that the crate's public iterators share.

/// Implements a fused, double-ended iterator that maps the items of one of the type's fields.
/// `count` and `nth` are as fast as they are on that field. Also implement `ExactSizeIterator` if
/// the count always fits in a `usize`.
macro_rules! mapped_iterator {
    ($type:ty => $item:ty, $field:tt, |$this:pat_param, $inner:ident| $map:expr) => {
        impl Iterator for $type {
            type Item = $item;

            #[inline(always)]
            fn next(&mut self) -> Option<$item> {
                let ($inner, $this) = (self.$field.next()?, &*self);
                Some($map)
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<$item> {
                let ($inner, $this) = (self.$field.nth(n)?, &*self);
                Some($map)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.$field.size_hint()
            }

            fn count(self) -> usize {
                self.size_hint().0
            }

            fn last(mut self) -> Option<$item> {
                self.next_back()
            }
        }

        impl DoubleEndedIterator for $type {
            fn next_back(&mut self) -> Option<$item> {
                self.nth_back(0)
            }

            fn nth_back(&mut self, n: usize) -> Option<$item> {
                let ($inner, $this) = (self.$field.nth_back(n)?, &*self);
                Some($map)
            }
        }

        impl core::iter::FusedIterator for $type {}
    };
}
pub(crate) use mapped_iterator;
