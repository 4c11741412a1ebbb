#include "app/platform/display.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace backstep::app {
namespace {

SDL_Rect to_sdl(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

SDL_BlendMode to_sdl(Blend blend) {
    switch (blend) {
    case Blend::add: return SDL_BLENDMODE_ADD;
    case Blend::multiply: return SDL_BLENDMODE_MOD;
    case Blend::normal: break;
    }
    return SDL_BLENDMODE_BLEND;
}

SDL_Window* open_window(Point size) {
    // Hidden at first, since creating the renderer may recreate the window.
    return checked(
        SDL_CreateWindow("Backstep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
        msg("cannot open a window"));
}

/// Creates the renderer without SDL's OpenGL shaders, which are mostly for video, cost 8 MB and
/// delay the start. They stay on if the SDL_RENDER_DRIVER hint is set: the software renderer may
/// draw through an internal OpenGL renderer, which `prepare_for_new_texture` cannot reach.
SDL_Renderer* open_renderer(SDL_Window* window) {
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr) {
        SDL_SetHint(SDL_HINT_RENDER_OPENGL_SHADERS, "0");
    }
    return checked(
        SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE),
        msg("cannot draw in the window"));
}

} // namespace

Display::Display(Point size) : window_(open_window(size)), renderer_(open_renderer(window_.get())) {
    if (SDL_RendererInfo info{}; SDL_GetRendererInfo(renderer_.get(), &info) == 0 &&
                                 (info.flags & SDL_RENDERER_SOFTWARE) != 0) {
        stamps_.emplace(renderer_.get());
    } else {
        white_.emplace(Point{1, 1}).pixel({}) = Colour{};
        make_texture(*white_);
    }
}

Point Display::size() const {
    Point pixels;
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
    return {std::max(pixels.x, 1), std::max(pixels.y, 1)};
}

Point Display::pixel_at(Point point) const {
    Point points;
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    return to_pixels(point, {std::max(points.x, 1), std::max(points.y, 1)}, size());
}

Scale Display::point() const {
    constexpr int points = 100;
    const int eighths = (pixel_at({points * Scale::one, 0}).x + points / 2) / points;
    return {std::max(Scale::one, eighths)};
}

Millis Display::frame_length() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? 1000.0 / mode.refresh_rate : tick_length;
}

void Display::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Display::set_icon(const Image& icon) {
    SDL_SetWindowIcon(window_.get(), icon.surface());
}

void Display::clear() {
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
}

// Making a texture turns OpenGL's texturing off, but SDL 2.26's cached state says that it is on, so
// without shaders the next sprites are white (libsdl-org/SDL#7194). A fill corrects that state.
void Display::prepare_for_new_texture() {
    if (std::exchange(has_blitted_, false)) {
        fill_plainly({0, 0, 1, 1}, Colour{}.faded(0), Blend::normal);
    }
    SDL_RenderFlush(renderer_.get());
}

void Display::begin_canvas(Point size) {
    if (!canvas_ || size != canvas_size_) {
        prepare_for_new_texture();
        canvas_.reset(checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                                SDL_TEXTUREACCESS_TARGET, size.x, size.y),
                              msg("cannot make the canvas")));
        canvas_size_ = size;
    }
    SDL_SetRenderTarget(renderer_.get(), canvas_.get());
    clear();
}

void Display::show_canvas(Rect place) {
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    clear();
    const SDL_Rect to = to_sdl(place);
    has_blitted_ = true;
    SDL_RenderCopy(renderer_.get(), canvas_.get(), nullptr, &to);
}

bool Display::has_texture(std::uint64_t id) const {
    const auto found = textures_.find(id);
    return found != textures_.end() && found->second;
}

bool Display::make_texture(const Sheet& sheet) {
    return !has_texture(sheet) && make_texture(sheet.id(), *sheet.image());
}

bool Display::make_texture(std::uint64_t id, const Image& image) {
    Texture& texture = textures_[id];
    if (texture) {
        return false;
    }
    prepare_for_new_texture();
    const Point size = image.size();
    // ARGB is the order that the software renderer has fast blending for.
    texture.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                    SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    if (!texture) {
        return false; // the graphics device is lost, and a reset event follows when it is back
    }
    // Converting a band at a time stays in the processor's cache.
    constexpr int band_rows = 32;
    const auto width = static_cast<std::size_t>(size.x);
    std::vector<std::uint32_t> band(width * band_rows);
    for (int y = 0; y < size.y; y += band_rows) {
        const SDL_Rect part{0, y, size.x, std::min(band_rows, size.y - y)};
        const std::span<Colour> rows = image.pixels().subspan(
            static_cast<std::size_t>(y) * width, static_cast<std::size_t>(part.h) * width);
        std::transform(rows.begin(), rows.end(), band.begin(),
                       [](Colour pixel) { return argb_of(pixel); });
        SDL_UpdateTexture(texture.get(), &part, band.data(), 4 * size.x);
    }
    return true;
}

bool Display::is_stamped(Rect to, const BlitStyle& style) const {
    return stamps_ && style.blend == Blend::normal && std::min(to.width, to.height) > 0 &&
           to.width * to.height <= Stamps::largest * Stamps::largest;
}

void Display::blit(const Image& image, Rect from, Rect to, const BlitStyle& style) {
    if (is_stamped(to, style)) {
        stamps_.value().draw(image, from, to, style.tint, style.mirrored);
    } else {
        make_texture(image);
        copy_texture(image.id(), from, to, style);
    }
}

void Display::blit(const Sheet& sheet, Rect from, Rect to, const BlitStyle& style) {
    if (is_stamped(to, style)) {
        blit(*sheet.image(), from, to, style); // a stamp is drawn from pixels, with no texture
    } else {
        make_texture(sheet);
        copy_texture(sheet.id(), from, to, style);
    }
}

void Display::copy_texture(std::uint64_t id, Rect from, Rect to, const BlitStyle& style) {
    const Texture& texture = textures_[id];
    SDL_SetTextureBlendMode(texture.get(), to_sdl(style.blend));
    SDL_SetTextureColorMod(texture.get(), style.tint.red, style.tint.green, style.tint.blue);
    SDL_SetTextureAlphaMod(texture.get(), style.tint.alpha);
    const SDL_Rect source = to_sdl(from);
    const SDL_Rect target = to_sdl(to);
    has_blitted_ = true;
    SDL_RenderCopyEx(renderer_.get(), texture.get(), &source, &target, 0, nullptr,
                     style.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Display::fill(Rect area, Colour colour, Blend blend) {
    if (stamps_ && blend == Blend::normal && area.width * area.height >= Stamps::largest) {
        stamps_->fill(area, colour);
    } else if (area.width > 0 && area.height > 0 && white_) {
        blit(*white_, {0, 0, 1, 1}, area, {.tint = colour, .blend = blend});
    } else if (area.width > 0 && area.height > 0) {
        fill_plainly(area, colour, blend);
    }
}

void Display::fill_plainly(Rect area, Colour colour, Blend blend) {
    SDL_SetRenderDrawBlendMode(renderer_.get(), blend == Blend::normal && colour.alpha == 255
                                                    ? SDL_BLENDMODE_NONE
                                                    : to_sdl(blend));
    SDL_SetRenderDrawColor(renderer_.get(), colour.red, colour.green, colour.blue, colour.alpha);
    const SDL_Rect target = to_sdl(area);
    SDL_RenderFillRect(renderer_.get(), &target);
}

void Display::stream(const Image& image, Rect to) {
    if (!stream_ || image.size() != stream_size_) {
        prepare_for_new_texture();
        stream_size_ = image.size();
        stream_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, stream_size_.x,
                                        stream_size_.y));
    }
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(stream_.get(), nullptr, &pixels, &pitch) != 0) {
        return; // the graphics device is lost
    }
    SDL_ConvertPixels(stream_size_.x, stream_size_.y, SDL_PIXELFORMAT_RGBA32,
                      image.surface()->pixels, image.surface()->pitch, SDL_PIXELFORMAT_RGB888,
                      pixels, pitch);
    SDL_UnlockTexture(stream_.get());
    const SDL_Rect target = to_sdl(to);
    has_blitted_ = true;
    SDL_RenderCopy(renderer_.get(), stream_.get(), nullptr, &target);
}

Image Display::capture() const {
    Image image(size());
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32,
                             image.surface()->pixels, image.surface()->pitch) != 0) {
        throw SdlError(msg("cannot read the frame"));
    }
    return image;
}

void Display::present() {
    SDL_RenderPresent(renderer_.get());
    white_.reset();
    if (stamps_) {
        stamps_->end_frame();
    }
}

void Display::forget_textures() {
    textures_.clear();
    if (stamps_) {
        stamps_->clear();
    }
    canvas_.reset();
    stream_.reset();
}

} // namespace backstep::app
