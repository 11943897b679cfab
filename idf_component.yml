version: "0.2.0"
description: >-
  Masked Ascon for microcontrollers. RISC-V parts get masked assembly, which `mascon verify` proves
  in your firmware. On Xtensa parts the masking is portable C, and has no proof.
license: Apache-2.0
dependencies:
  idf: ">=5.0"
