# libqrencode installs no CMake file of its own. On Windows its debug build has a d after its name.
find_path(QRencode_INCLUDE_DIR qrencode.h)
find_library(QRencode_LIBRARY_RELEASE qrencode)
find_library(QRencode_LIBRARY_DEBUG qrencoded)
include(SelectLibraryConfigurations)
select_library_configurations(QRencode)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(QRencode REQUIRED_VARS QRencode_LIBRARY QRencode_INCLUDE_DIR)
add_library(QRencode::QRencode INTERFACE IMPORTED)
target_include_directories(QRencode::QRencode INTERFACE "${QRencode_INCLUDE_DIR}")
target_link_libraries(QRencode::QRencode INTERFACE ${QRencode_LIBRARY})
