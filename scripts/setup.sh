# Sourced by the other scripts. All messages go to standard error, so standard output holds only the program's output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${IMPETUS_PRESET:-default}
build_directory=$root/build
[[ $preset == default || $preset == strict ]] || build_directory+=-$preset

build_packages=(
    ninja-build pkgconf
    qt6-base-dev libqt6opengl6-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-multimedia-dev qt6-qpa-plugins libhwy-dev libtbb-dev libxlsxwriter-dev libzip-dev nlohmann-json3-dev
    libboost-dev libeigen3-dev libcgif-dev libimagequant-dev libmuparser-dev zlib1g-dev
    fonts-dejavu-core qt6-translations-l10n fonts-wqy-microhei
)
dependency_summary="Ninja, Boost.Math, cgif, Eigen, Highway, oneTBB, libimagequant, libxlsxwriter, libzip, muparser, nlohmann JSON, and Qt 6.4 or later with Charts, SVG and the Linguist tools (and Multimedia, for sound)"

# Arguments: the program's name, its minimum version, and the command that prints its version.
require_version() {
    local version
    version=$("${@:3}" 2>/dev/null | grep -oE -m 1 '[0-9]+(\.[0-9]+)+') || true
    if [[ -z $version ]] || ! printf '%s\n' "$2" "$version" | sort --check=quiet --version-sort; then
        echo "Impetus requires $1 $2 or later, but the version of $3 in PATH is: ${version:-none}." >&2
        echo "Debian 12's is too old, so the scripts do not install it. See docs/install.md." >&2
        exit 1
    fi
}
require_version GCC 16 g++ -dumpfullversion
require_version CMake 4.4 cmake --version

# Clang would otherwise use the C++ library of the system's older GCC.
clang_gcc_option=--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")
[[ $preset != clang && $preset != fuzz ]] || export CXXFLAGS=$clang_gcc_option

# Installs those of the given Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. Impetus needs $dependency_summary." >&2
        echo "Debian's names for what this command needs: $*" >&2
        return
    fi
    local package missing=() sudo_prefix=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        sudo_prefix=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "sudo is not in PATH. Ask an administrator to run: apt-get install ${missing[*]}" >&2
            return 1
        fi
    fi
    # One unreachable source fails the update, though the packages may come from another.
    "${sudo_prefix[@]}" apt-get update -qq >&2 || true
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# Builds the given targets, or everything.
build_targets() (
    cd "$root"
    # CMAKE_GENERATOR applies only to a new build directory, so one configured by plain cmake also works.
    CXX=g++ CMAKE_GENERATOR=Ninja cmake --preset "$preset" --log-level=WARNING >/dev/null
    cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
)
