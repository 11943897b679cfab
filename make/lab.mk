# The capture firmware, the tracer and the trace readers.
.PHONY: bench-csv firmware check-registers lint-tracer lint-firmware
LINTS += lint-tracer lint-firmware

bench-csv: setup ## Time reading CSV traces, beside pandas if PANDAS_PYTHON names a Python that has it
	$(BIN)/python tvla/benchmark_csv.py $(PANDAS_PYTHON)

firmware: setup ## Build the capture firmware for every board into build/firmware
	for board in stm32f303 stm32f4 sam4s; do \
	  $(BIN)/mascon capture --firmware-only --board $$board --out build/firmware || exit; done

# The vendors' headers need only these few things from ARM's.
CHECK_REGISTERS := arm-none-eabi-gcc -fsyntax-only -ffreestanding -Ibuild/registers
check-registers: ## Compare the firmware's registers with the folders ST_HEADERS or SAM4S_HEADERS
	@test -n "$(ST_HEADERS)$(SAM4S_HEADERS)" || { echo "set ST_HEADERS to the Include folders of" \
	  "ST's cmsis_device_f3 and cmsis_device_f4, or SAM4S_HEADERS to that of sam4s2b.h" >&2; exit 2; }
	@mkdir -p build/registers && printf '#define __%s volatile\n' IO I O > build/registers/core_cm4.h
	$(if $(ST_HEADERS),for board in STM32F303 STM32F4; do $(CHECK_REGISTERS) -DBOARD_$$board \
	  $(addprefix -I,$(ST_HEADERS)) tvla/firmware/check_registers_stm32.c || exit; done)
	$(if $(SAM4S_HEADERS),$(CHECK_REGISTERS) $(addprefix -I,$(SAM4S_HEADERS)) \
	  tvla/firmware/check_registers_sam4s.c)

lint-tracer: setup
	clang-tidy --quiet tvla/tracer/replay.cpp -- -std=c++17

FIRMWARE_LINT_FLAGS := --target=thumbv7em-none-eabi -std=c99 -ffreestanding -Wall -Wextra \
  -Iinclude -Iplain -DFIRMWARE_BUILD_ID=0
lint-firmware: setup
	clang-tidy --quiet $(filter-out tvla/firmware/check_% %_sam4s.c,$(wildcard tvla/firmware/*.c)) \
	  -- $(FIRMWARE_LINT_FLAGS) -DBOARD_STM32F303
	clang-tidy --quiet tvla/firmware/board_sam4s.c -- $(FIRMWARE_LINT_FLAGS) -DBOARD_SAM4S
