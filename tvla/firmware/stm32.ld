/* The STM32F303RC's memory, which the STM32F405 and F415 also have. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 40K
}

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
