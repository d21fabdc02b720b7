//! Just enough to start on QEMU and to hand it an exit status. There is no static data to set up.

#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    crate::main();
    exit(true)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(false)
}

#[cfg(target_arch = "arm")]
fn exit(passed: bool) -> ! {
    const SYS_EXIT: u32 = 0x18;
    let reason: u32 = if passed { 0x20026 } else { 0x20023 };
    // SAFETY: a semihosting call, which doesn't return.
    unsafe { core::arch::asm!("bkpt 0xab", in("r0") SYS_EXIT, in("r1") reason, options(noreturn)) }
}

#[cfg(target_arch = "riscv32")]
core::arch::global_asm!(".section .reset, \"ax\"", "la sp, stack_top", "j start");

#[cfg(target_arch = "riscv32")]
fn exit(passed: bool) -> ! {
    const FINISHER: *mut u32 = 0x10_0000 as *mut u32;
    loop {
        // SAFETY: the virt machine has this device.
        unsafe { FINISHER.write_volatile(if passed { 0x5555 } else { 0x1_3333 }) }
    }
}
