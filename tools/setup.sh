# shellcheck shell=bash disable=SC2034
# What tools/run, tools/test and .ci/run share. All messages go to standard
# error, so that the command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake make libabsl-dev nlohmann-json3-dev libcli11-dev libgmp-dev zlib1g-dev libcadical-dev
  coinor-libclp-dev libnauty2-dev libexpat1-dev libutfcpp-dev libyaml-dev)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev glpk-utils cadical chromium poppler-utils fonts-liberation
  python3-dev pybind11-dev python3-numpy python3-scipy python3-pandas python3-distributed)

# Debian's packages serve Debian's Python, which need not be the first on PATH.
python=$(command -v python3 || true)
if command -v dpkg-query >/dev/null; then python=/usr/bin/python3; fi
test_options=(-DBUILD_TESTING=ON -DGAVOTTE_BUILD_PYTHON=ON -DPython3_EXECUTABLE="$python")

# Installs those of the given Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -e $root/build/gavotte ]] ||
      echo "Without apt, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

cores() { getconf _NPROCESSORS_ONLN; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || {
    echo "$log" >&2
    return 2
  }
}

# build_release TARGET [CMAKE_OPTION...]
build_release() {
  local target=$1
  shift
  [[ -e $root/build/gavotte ]] || echo "Building; this takes a few minutes." >&2
  if (($# > 0)) || [[ ! -e $root/build/cmake_install.cmake ]]; then
    quietly cmake -S "$root" -B "$root/build" -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
      -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 "$@"
  fi
  quietly cmake --build "$root/build" --target "$target" --parallel "$(cores)"
}
