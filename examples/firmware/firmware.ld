MEMORY {
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 64K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.start)) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) } > flash
    .bss (NOLOAD) : { *(.sbss .sbss.* .bss .bss.*) } > ram
    .data : { *(.data .data.* .sdata .sdata.*) } > ram
    ASSERT(SIZEOF(.data) == 0, "this start-up code initialises no variables")
    stack_top = ORIGIN(ram) + LENGTH(ram);
}
