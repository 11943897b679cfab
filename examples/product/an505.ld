/* The secure addresses of qemu's mps2-an505. */
MEMORY {
    flash (rx) : ORIGIN = 0x10000000, LENGTH = 256K
    ram (rw) : ORIGIN = 0x38000000, LENGTH = 32K
}
ENTRY(reset)
SECTIONS {
    .text : {
        LONG(ORIGIN(ram) + LENGTH(ram))
        KEEP(*(.vectors))
        *(.text .text.* .rodata .rodata.*)
    } > flash
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss .bss.*) . = ALIGN(4); bss_end = .; } > ram
    .data : { *(.data .data.*) } > ram
    ASSERT(SIZEOF(.data) == 0, "this start-up code initialises no variables")
    /DISCARD/ : { *(.ARM.exidx*) }
}
