set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(BOARD mps2)
set(FIXGEN_ISA armv7m)
set(CPU_FLAGS -mcpu=cortex-m3 -mthumb)
# -icount lets an interrupt come between any two instructions, and the same ones on every run.
set(QEMU qemu-system-arm -machine mps2-an385 -icount shift=5 -no-reboot)
