//! Blocks of battles. Each step is taken for a whole block at once, in vector instructions.

use std::ops::{Deref, DerefMut};

/// The battles in a block.
pub const BLOCK: usize = 128;

/// The battles in each of the blocks that `runs` take.
pub fn block_sizes(runs: u64) -> impl Iterator<Item = usize> {
    let starts = (0..runs).step_by(BLOCK);
    starts.map(move |start| (runs - start).min(BLOCK as u64) as usize)
}

/// One value for each battle of a block, aligned so that no vector spans two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Column<T>([T; BLOCK]);

impl<T: Copy + Default> Column<T> {
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(usize) -> T) -> Self {
        let mut column = Self::default();
        for (at, each) in column.iter_mut().enumerate() {
            *each = value(at);
        }
        column
    }
}

impl<T: Copy> Column<T> {
    #[inline(always)]
    pub const fn of(value: T) -> Self {
        Self([value; BLOCK])
    }
}

impl<T: Copy + Default> Default for Column<T> {
    #[inline(always)]
    fn default() -> Self {
        Self::of(T::default())
    }
}

impl<T> Deref for Column<T> {
    type Target = [T; BLOCK];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Column<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Stands for the rolls of a die that has one face.
pub const ZEROS: &Column<u32> = &Column::of(0);
