#include "support/pictures.hpp"

#include "core/text.hpp"
#include "store/output.hpp"
#include "store/png.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <png.h>

namespace kw::test {
namespace {

/// On any other driver than the one that made the goldens, this share of the pixels may differ by
/// more than this many levels.
constexpr double tolerated_share = 0.001;
constexpr int tolerated_levels = 6;

/// Such as "4.5 (Core Profile) Mesa 22.3.6, llvmpipe (LLVM 15.0.6), x86-64". The vector width is left
/// out, since it changes no pixel.
std::string signature(const gl::Driver& driver) {
#ifdef __x86_64__
    const std::string processor = "x86-64";
#else
    const std::string processor = "another processor";
#endif
    return driver.version + ", " + driver.renderer.substr(0, driver.renderer.find(',')) + "), " + processor;
}

} // namespace

Image read_png(const Path& path) {
    const std::string bytes = contents(path);
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    REQUIRE(png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) != 0);
    header.format = PNG_FORMAT_RGB;
    Image image{{header.width, header.height}};
    REQUIRE(png_image_finish_read(&header, nullptr, image.pixels.data(), 0, nullptr) != 0);
    return image;
}

void Studio::check_golden(const std::string& name, const Image& actual) const {
    const Path folder = path_of(KIRKWOOD_TESTS_DIR) / "golden";
    if (std::getenv("KIRKWOOD_RENEW_GOLDENS") != nullptr) {
        write_output(folder / (name + ".png"), encode_png(actual));
        write_output(folder / "made-with.txt", signature(context.driver()) + "\n");
    }
    const Image expected = read_png(folder / (name + ".png"));
    REQUIRE(expected.size == actual.size);

    const bool exact = trimmed(contents(folder / "made-with.txt")) == signature(context.driver());
    Image difference{actual.size};
    int wrong = 0;
    for (std::size_t i = 0; i < actual.pixels.size(); ++i) {
        int error = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            error = std::max(error, std::abs(actual.pixels[i][channel] - expected.pixels[i][channel]));
        }
        if (error > (exact ? 0 : tolerated_levels)) {
            ++wrong;
            difference.pixels[i] = {255, static_cast<std::uint8_t>(error), 0};
        }
    }

    const int allowed =
        exact ? 0 : static_cast<int>(tolerated_share * static_cast<double>(actual.pixels.size()));
    if (wrong > allowed) {
        const Path failures = path_of(KIRKWOOD_FAILURES_DIR);
        make_folder(failures);
        write_output(failures / (name + "-expected.png"), encode_png(expected));
        write_output(failures / (name + "-actual.png"), encode_png(actual));
        write_output(failures / (name + "-difference.png"), encode_png(difference));
    }
    INFO("See " KIRKWOOD_FAILURES_DIR "/" << name << "-*.png; scripts/renew-goldens accepts the change");
    CHECK(wrong <= allowed);
}

void Studio::check_golden(const std::string& name, const Frame& frame, Quality quality, Size size) {
    check_golden(name, renderer.picture(frame, quality, size));
}

int lit_pixels(const Image& image) {
    return lit_pixels(image, {0, 0}, image.size);
}

int lit_pixels(const Image& image, Size from, Size to) {
    int count = 0;
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) {
            count += image.at(x, y) == Pixel{} ? 0 : 1;
        }
    }
    return count;
}

} // namespace kw::test
