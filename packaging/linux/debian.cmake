set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rigfit)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};RigFit;application;/")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Pick a model, a quantization and a GPU, and see whether it fits and how fast
it will run under llama.cpp, Ollama, MLX or vLLM, without the file or the
hardware.
In English, Simplified Chinese and Vietnamese.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-core, fonts-noto-cjk, ca-certificates")
# Qt 6.8 draws the window's icon only with this, which Debian 12 has as part of libqt6svg6.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-svg-plugins | libqt6svg6 (<< 6.5)")
