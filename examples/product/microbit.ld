/* qemu's microbit, an nRF51. */
MEMORY {
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 16K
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
