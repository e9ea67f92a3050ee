//! The standard allocator, made to grow the heap in proportion and to say when it cannot.
//!
//! Growing a WebAssembly memory costs the host time that rises with its size, and the standard
//! allocator grows it by only 64 KB at a time. Many small blocks would then take quadratic time.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use wasm_bindgen::prelude::*;

const PAGE: usize = 1 << 16;

/// What is set aside after a growth, as a share of the heap.
const SPARE_SHARE: usize = 16;
const LEAST_SPARE: usize = 1 << 20;

#[wasm_bindgen(module = "/src/wasm/objects.js")]
extern "C" {
    #[wasm_bindgen(js_name = throwOutOfMemory)]
    fn throw_out_of_memory();
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

#[inline(always)]
fn watched(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let (pages, block) = (memory_size::<0>(), allocate());
    if block.is_null() {
        throw_out_of_memory();
    } else if memory_size::<0>() != pages {
        set_aside(size);
    }
    block
}

/// Leaves room for the next blocks, unless the last was large enough to pay for its own growth.
#[cold]
fn set_aside(last_size: usize) {
    let spare = (memory_size::<0>() * (PAGE / SPARE_SHARE)).max(LEAST_SPARE);
    let Some(layout) = Layout::array::<u8>(spare).ok().filter(|_| last_size < spare) else {
        return;
    };
    // SAFETY: the layout is not empty, and the block is freed with the layout that made it.
    unsafe {
        let block = std::hint::black_box(System.alloc(layout));
        if !block.is_null() {
            System.dealloc(block, layout);
        }
    }
}

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        watched(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        watched(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        watched(size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
