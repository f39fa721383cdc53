/* One flat image, from `base`. */
SECTIONS {
    . = base;
    .text : { *(.text .text.*) }
    .data : ALIGN(8) { *(.rodata .rodata.* .srodata* .data .data.* .sdata*) }
    .constructors : { KEEP(*(.init_array* .ctors*)) }
    .bss : ALIGN(8) { *(.bss .bss.* .sbss*) }
    memory_end = .;
    /DISCARD/ : { *(.eh_frame .comment .riscv.attributes) }
}
ASSERT(SIZEOF(.constructors) == 0, "the cartridge has a static constructor, which the firmware would never run")
ASSERT(memory_end - base <= 32768, "the cartridge's code, data and bss are larger than the 32 KiB that the firmware has")
