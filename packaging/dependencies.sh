# What RigFit needs, by its Debian name, and how to get it. Sourced by packaging/dev and .ci/run.

build_packages=(
    g++ cmake ninja-build libfast-float-dev nlohmann-json3-dev
    qt6-base-dev libqt6opengl6-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-translations-l10n fonts-noto-core fonts-noto-cjk ca-certificates
)
sanitizer_packages=(clang-19 libclang-rt-19-dev)

# require PACKAGE...
require() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_missing "$@"
    else
        name_missing
    fi
}

install_missing() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Without apt, only the programs can be looked for. CMake then names any library that it cannot find.
name_missing() {
    local program missing=()
    for program in "${CXX:-c++}" cmake ninja; do
        command -v "$program" >/dev/null || missing+=("$program")
    done
    echo "RigFit needs a C++20 compiler, CMake 3.25, Ninja, fast_float, nlohmann-json 3.11, Qt 6.4 (Widgets," \
        "Charts, Svg, Network, Test, LinguistTools) and the Noto Sans and Noto Sans CJK fonts." >&2
    if [[ -n ${missing[*]:-} ]]; then
        echo "Missing: ${missing[*]}" >&2
        return 1
    fi
}
