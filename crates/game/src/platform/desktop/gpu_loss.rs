//! Noticing that the graphics device has gone, and closing the window that had it.

use eframe::egui_wgpu::RenderState;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use switchback_render::wgpu;

thread_local! {
    /// Whether this thread's window has lost its device, and has yet to close.
    static IS_CLOSING: Cell<bool> = const { Cell::new(false) };
}

/// Why a window closed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Closed,
    GpuLost,
}

/// Runs a window until it has closed, and says whether a [`GpuProbe`] found its device lost.
///
/// If that happened while a frame was being painted, wgpu 30 on Vulkan never gives the frame's image back, and
/// panics as the window closes: "Trying to destroy a SwapchainAcquireSemaphore that is still in use". It harms nothing.
pub fn outlast(run: impl FnOnce() -> eframe::Result) -> eframe::Result<Ending> {
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CLOSING.get() {
                report(panic);
            }
        }));
    });
    match (
        panic::catch_unwind(AssertUnwindSafe(run)),
        IS_CLOSING.take(),
    ) {
        (Ok(result), false) => result.map(|()| Ending::Closed),
        (Ok(result), true) => result.map(|()| Ending::GpuLost),
        (Err(cause), false) => panic::resume_unwind(cause),
        (Err(_), true) => {
            // On X11 and Wayland the loop is still running, and so opens no window. It ends at the old one's last event.
            if cfg!(target_os = "linux") {
                let nothing: eframe::AppCreator = Box::new(|_| Err("it only ends the loop".into()));
                _ = eframe::run_native("Switchback", Default::default(), nothing);
            }
            Ok(Ending::GpuLost)
        }
    }
}

/// egui-wgpu panics if it is given no staging buffer, as on a lost device. This asks for one first.
pub struct GpuProbe {
    queue: wgpu::Queue,
    buffer: wgpu::Buffer,
}

impl GpuProbe {
    const SIZE: wgpu::BufferSize = wgpu::BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).unwrap();

    pub fn new(gpu: &RenderState) -> Self {
        Self {
            queue: gpu.queue.clone(),
            buffer: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("probe"),
                size: Self::SIZE.get(),
                usage: wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            }),
        }
    }

    /// Once it is, the window must close, which [`outlast`] sees it through.
    pub fn is_lost(&self) -> bool {
        let staging = self.queue.write_buffer_with(&self.buffer, 0, Self::SIZE);
        IS_CLOSING.set(staging.is_none());
        staging.is_none()
    }
}
