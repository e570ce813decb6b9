# Sourced by every job. Tools that are missing go into a cache folder, except for two browsers.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD
TOOLS=${STRIKEBALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/strikeball-ci}
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
mkdir -p "$TOOLS"
# Each build here is made once and is never debugged, so both of these would only cost time.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

fail() {
  echo "error: $*" >&2
  exit 1
}

# conda_tools NAME PACKAGE...: puts these conda-forge packages first on the PATH.
conda_tools() {
  local prefix=$TOOLS/$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    command -v micromamba >/dev/null || fail "install micromamba, or else these yourself: $*"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@"
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# rust_for TARGET: a Rust that builds for it. Sets BUILD_STD to the flags that cargo then needs.
rust_for() {
  BUILD_STD=()
  [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
  conda_tools rust-1.94 rust=1.94.0 rust-src=1.94.0 \
    rust-std-wasm32-unknown-unknown=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0
  if [[ $1 == thumb* ]]; then
    export RUSTC_BOOTSTRAP=1
    BUILD_STD=("-Zbuild-std=core,alloc")
  fi
}

# debian_tools COMMAND PACKAGE...: if the command is missing, unpacks the packages and what they need.
# They are not installed, since that can remove newer packages that conflict with them.
debian_tools() {
  local command=$1 prefix=$TOOLS/$1
  shift
  UNPACKED=
  ! command -v "$command" >/dev/null || return 0
  if [ ! -e "$prefix/.complete" ]; then
    local apt=(apt-get -qq -o "Dir::State::lists=$TOOLS/apt-lists" -o "Dir::Cache=$SCRATCH/apt"
      -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$TOOLS/apt-lists/partial" "$SCRATCH/apt/archives/partial" "$prefix"
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends "$@"
    for package in "$SCRATCH"/apt/archives/*.deb; do dpkg -x "$package" "$prefix"; done
    rm -rf "$SCRATCH/apt"
    touch "$prefix/.complete"
  fi
  UNPACKED=$prefix
  PATH=$PATH:$prefix/usr/bin
  local libraries=$prefix/usr/lib/x86_64-linux-gnu:$prefix/lib/x86_64-linux-gnu
  export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

# debian_install COMMAND PACKAGE...: if the command is missing, installs the packages. This is for
# programs that look for their parts in fixed folders. It never removes a package. Without root, it
# says so and returns 1.
debian_install() {
  ! command -v "$1" >/dev/null || return 0
  [ "$(id -u)" = 0 ] || { echo "$1 is missing, and installing it needs root: sudo apt-get install ${*:2}" && return 1; }
  apt-get -qq update || fail "apt-get update"
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-remove --no-install-recommends "${@:2}" >/dev/null ||
    fail "cannot install ${*:2}"
}

# The report of tests/platforms, built and run with these cargo flags.
report() {
  timeout 600 cargo run -q --locked --release --manifest-path "$ROOT/tests/platforms/Cargo.toml" \
    --bin report "$@"
}

# Call this before changing the toolchain.
take_native_report() {
  report >"$SCRATCH/native"
  grep -q '^seed 42 gives 169,' "$SCRATCH/native" || fail "the native report is wrong"
}

# same_report NAME FLAG...
same_report() {
  report "${@:2}" | diff "$SCRATCH/native" - || fail "$1 gives another report"
  echo "$1: the same $(wc -l <"$SCRATCH/native") lines as native"
}
