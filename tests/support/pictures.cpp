#include "support/pictures.hpp"

#include "app/desktop/png.hpp"
#include "app/output.hpp"
#include "engine/core/text.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <png.h>

namespace kw::test {
namespace {

/// The limits of `is_alike`.
constexpr double tolerated_share = 0.001;
constexpr int tolerated_levels = 6;
constexpr int patch_side = 8;
constexpr int tolerated_patch_levels = 3;

int difference_of(const Pixel& a, const Pixel& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

/// Drivers round an edge's light to either side of it, which cancels within a patch. A missing line does not.
bool patch_is_alike(const Image& a, const Image& b, Size corner) {
    std::array<int, 3> sums{};
    for (int y = corner.y; y < std::min(corner.y + patch_side, a.size.y); ++y) {
        for (int x = corner.x; x < std::min(corner.x + patch_side, a.size.x); ++x) {
            for (std::size_t channel = 0; channel < sums.size(); ++channel) {
                sums[channel] += a.at(x, y)[channel] - b.at(x, y)[channel];
            }
        }
    }
    return std::ranges::all_of(
        sums, [](int sum) { return std::abs(sum) <= tolerated_patch_levels * patch_side * patch_side; });
}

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

bool is_alike(const Image& a, const Image& b) {
    int far_off = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        far_off += difference_of(a.pixels[i], b.pixels[i]) > tolerated_levels ? 1 : 0;
    }
    bool alike = far_off <= tolerated_share * static_cast<double>(a.pixels.size());
    for (int y = 0; y < a.size.y; y += patch_side) {
        for (int x = 0; x < a.size.x; x += patch_side) {
            alike = alike && patch_is_alike(a, b, {x, y});
        }
    }
    return alike;
}

void Offscreen::check_golden(const std::string& name, const Image& actual) const {
    const Path folder = path_of(KIRKWOOD_TESTS_DIR) / "golden";
    if (std::getenv("KIRKWOOD_RENEW_GOLDENS") != nullptr) {
        write_output(folder / (name + ".png"), encode_png(actual));
        write_output(folder / "made-with.txt", signature(context.driver()) + "\n");
    }
    if (!exists(folder / (name + ".png"))) {
        FAIL("There is no tests/golden/" << name << ".png yet. Set KIRKWOOD_RENEW_GOLDENS=1 to make it");
    }
    const Image expected = read_png(folder / (name + ".png"));
    REQUIRE(expected.size == actual.size);

    const bool exact = trimmed(contents(folder / "made-with.txt")) == signature(context.driver());
    const bool matches = exact ? actual.pixels == expected.pixels : is_alike(actual, expected);
    if (!matches) {
        Image difference{actual.size};
        for (std::size_t i = 0; i < actual.pixels.size(); ++i) {
            if (const int error = difference_of(actual.pixels[i], expected.pixels[i]); error > 0) {
                difference.pixels[i] = {255, static_cast<std::uint8_t>(error), 0};
            }
        }
        const Path failures = path_of(KIRKWOOD_FAILURES_DIR);
        make_folder(failures);
        write_output(failures / (name + "-expected.png"), encode_png(expected));
        write_output(failures / (name + "-actual.png"), encode_png(actual));
        write_output(failures / (name + "-difference.png"), encode_png(difference));
    }
    INFO("See " KIRKWOOD_FAILURES_DIR "/" << name << "-*.png; scripts/renew-goldens accepts the change");
    CHECK(matches);
}

void Offscreen::check_golden(const std::string& name, const Frame& frame, Quality quality, Size size) {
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
