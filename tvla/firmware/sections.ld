/* The sections of the firmware. The MEMORY of its chip is put in front of this. */
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) . = ALIGN(8); } > FLASH
    .data : ALIGN(8) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > RAM AT > FLASH
    data_image = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(8) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > RAM AT > RAM
    .stack (NOLOAD) : ALIGN(8) { . += 8K; stack_top = .; } > RAM AT > RAM
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame) }
}
