//! The verdict alone must never touch the heap.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use overlap_lab::geometry::Shape;
use overlap_lab::overlap::overlaps;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_known_pair_allocates() {
    for line in include_str!("cases/pairs.txt").lines().filter(|line| !line.starts_with('#')) {
        let (pair, answer) = line.split_once("  # ").unwrap();
        let shapes: Vec<Shape> = pair.split('|').map(|shape| shape.parse().unwrap()).collect();
        let before = ALLOCATIONS.get();
        let verdicts = [overlaps(&shapes[0], &shapes[1]), overlaps(&shapes[1], &shapes[0])];
        assert!(before > 0 && ALLOCATIONS.get() == before, "{line}");
        assert_eq!(verdicts, [answer.starts_with("true"); 2], "{line}");
    }
}
