name: mascon
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
