#include "app/platform/image.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <atomic>

namespace backstep::app {
namespace {

std::string describe(Point size) {
    return std::to_string(size.x) + "x" + std::to_string(size.y);
}

/// Read from the header, so that a huge picture is refused before it is unpacked.
Point size_of_png(std::string_view bytes) {
    constexpr std::size_t width_offset = 16;
    if (!bytes.starts_with("\x89PNG\r\n\x1A\n") || bytes.size() < width_offset + 8) {
        throw Fault<std::runtime_error>(msg("it is not a PNG image"));
    }
    const auto big_endian = [bytes](std::size_t offset) {
        std::uint32_t value = 0;
        for (const char byte : bytes.substr(offset, 4)) {
            value = (value << 8U) | static_cast<unsigned char>(byte);
        }
        return static_cast<int>(value);
    };
    return {big_endian(width_offset), big_endian(width_offset + 4)};
}

} // namespace

std::uint64_t new_picture_id() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

Image::Image(SDL_Surface* surface)
    : surface_(checked(surface, msg("cannot make an image"))), id_(new_picture_id()) {}

Image::Image(Point size)
    : Image(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGBA32)) {}

Image Image::from_png(std::string_view bytes, Point size) {
    if (const Point found = size_of_png(bytes); found != size) {
        throw Fault<std::runtime_error>(
            msg("it is {found}, not {wanted}",
                {{"found", describe(found)}, {"wanted", describe(size)}}));
    }
    const Handle<SDL_Surface, SDL_FreeSurface> loaded(
        checked(IMG_Load_RW(stream_of(bytes), 1), msg("it is damaged")));
    return Image(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));
}

std::string Image::to_png() const {
    // Room for pixels that do not compress at all.
    std::string bytes(pixels().size_bytes() * 9 / 8 + 4096, '\0');
    const Handle<SDL_RWops, SDL_RWclose> stream(checked(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), msg("cannot make a PNG")));
    if (IMG_SavePNG_RW(surface(), stream.get(), 0) != 0) {
        throw SdlError(msg("cannot make a PNG"));
    }
    return bytes.substr(0, static_cast<std::size_t>(SDL_RWtell(stream.get())));
}

Image Image::silhouette() const {
    Image white(size());
    std::transform(pixels().begin(), pixels().end(), white.pixels().begin(), [](Colour pixel) {
        return Colour{255, 255, 255, pixel.alpha};
    });
    return white;
}

} // namespace backstep::app
