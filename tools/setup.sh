#!/bin/sh
# Install the system packages that mascon needs and that are missing, then the Python environment.
# Usage: setup.sh run|test|checks VENV
# `test` adds what only the tests and linters need. `checks` installs Rust and actionlint alone.
set -eu

# Each line: a program or a header, then the Debian packages that provide it.
FOR_RUNNING='
gcc gcc libc6-dev
g++ g++
cmake cmake
ninja ninja-build
arm-none-eabi-gcc gcc-arm-none-eabi
riscv64-unknown-elf-gcc gcc-riscv64-unknown-elf
'
FOR_TESTING='
git git
clang clang libclang-rt-dev
ld.lld lld
clang-format clang-format
clang-tidy clang-tidy
qemu-arm qemu-user
qemu-system-arm qemu-system-arm
verilator verilator
valgrind valgrind
pkg-config pkg-config
avr-gcc gcc-avr avr-libc
simavr simavr
arduino-builder arduino-builder arduino-core-avr
m68k-linux-gnu-gcc gcc-m68k-linux-gnu
xtensa-lx106-elf-gcc gcc-xtensa-lx106
simde/x86/avx512.h libsimde-dev
'

is_present() {
  case $1 in
  *.h) echo "#include <$1>" | cc -E - >/dev/null 2>&1 ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

find_python() {
  for python in ${PYTHON:-} python3 /usr/bin/python3 python3.13 python3.12 python3.11; do
    if "$python" -c 'import ensurepip, os, sys, sysconfig
header = os.path.join(sysconfig.get_path("include"), "Python.h")
sys.exit(sys.version_info < (3, 11) or not os.path.exists(header))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
}

apt_get() {
  if [ "$(id -u)" = 0 ]; then
    DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
  else
    sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
  fi
}

refuse() {
  echo "setup: $1" >&2
  exit 2
}

install_system_packages() {
  missing='' packages=''
  while read -r needed providers; do
    if [ -n "$needed" ] && ! is_present "$needed"; then
      missing="$missing $needed" packages="$packages $providers"
    fi
  done <<END
$1
END
  if [ -z "$(find_python)" ]; then
    missing="$missing python3 (3.11 or later, with venv and headers)"
    packages="$packages python3 python3-venv python3-dev ca-certificates"
  fi
  [ -n "$missing" ] || return 0
  is_present apt-get || refuse "install these, then run this again:$missing"
  [ "$(id -u)" = 0 ] || is_present sudo || refuse "as root, run: apt-get install$packages"
  echo "Installing with apt:$packages"
  apt_get update
  # Older releases ship Clang's sanitizers with Clang itself.
  apt-cache show libclang-rt-dev >/dev/null 2>&1 || packages=$(echo "$packages" | sed 's/libclang-rt-dev//')
  # shellcheck disable=SC2086
  apt_get install -y --no-install-recommends $packages >/dev/null
  if [ -z "$(find_python)" ]; then
    echo "Installing with apt: python3.11 python3.11-venv python3.11-dev"
    apt_get install -y --no-install-recommends python3.11 python3.11-venv python3.11-dev >/dev/null
  fi
}

install_python_packages() {
  wanted=$(pwd | cat - tools/requirements.txt pyproject.toml | cksum)
  [ "$(cat "$1/installed" 2>/dev/null)" != "$wanted" ] || return 0
  echo "Installing the Python packages of tools/requirements.txt into $1"
  "$(find_python)" -m venv "$1"
  pip="$1/bin/python -m pip install --quiet --disable-pip-version-check"
  $pip --no-compile --requirement tools/requirements.txt
  # The Makefile builds the native modules in place.
  $pip --no-deps --no-build-isolation --config-settings wheel.cmake=false --editable .
  echo "$wanted" >"$1/installed"
}

has_rust() {
  cargo clippy --version && cargo fmt --version && [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]
} >/dev/null 2>&1

# Arguments: what is missing, the folder to put it in, and its packages.
install_from_conda_forge() {
  is_present micromamba ||
    refuse "the checks need $1. Install that, or micromamba, which will take it from conda-forge"
  echo "Installing $3 from conda-forge into $2"
  # shellcheck disable=SC2086
  micromamba create --yes --quiet --prefix "$2" --override-channels --channel conda-forge $3
}

case $1 in
checks)
  venv=$(cd "$2" && pwd)
  has_rust || install_from_conda_forge "cargo with clippy, rustfmt and rust-src" "$venv/rust" \
    "rust=1.95 rust-src=1.95"
  is_present actionlint || install_from_conda_forge actionlint "$venv/actionlint" actionlint=1.7
  exit
  ;;
test) install_system_packages "$FOR_RUNNING$FOR_TESTING" ;;
*) install_system_packages "$FOR_RUNNING" ;;
esac
install_python_packages "$2"
