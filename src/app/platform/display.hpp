#pragma once

#include "app/platform/sheet.hpp"
#include "app/platform/stamps.hpp"

#include <optional>
#include <string>
#include <unordered_map>

namespace backstep::app {

enum class Blend : std::uint8_t { normal, add, multiply };

struct BlitStyle {
    Colour tint;
    bool mirrored = false;
    Blend blend = Blend::normal;
};

/// Converts a window position from points to pixels. A high-density screen has more pixels.
constexpr Point to_pixels(Point point, Point size_in_points, Point size_in_pixels) {
    return {point.x * size_in_pixels.x / size_in_points.x,
            point.y * size_in_pixels.y / size_in_points.y};
}

/// The window and its renderer. Everything outside this class measures in pixels.
class Display {
public:
    static constexpr Point smallest_size{640, 480};
    static constexpr Point usual_size{1280, 720};

    /// The window is hidden until a WindowFrame shows it.
    explicit Display(Point size);

    [[nodiscard]] Point size() const;
    /// How many pixels a point takes.
    [[nodiscard]] Scale point() const;
    /// Converts a position from a mouse event.
    [[nodiscard]] Point pixel_at(Point point) const;
    /// How long the screen shows each frame.
    [[nodiscard]] Millis frame_length() const;
    [[nodiscard]] SDL_Window* window() const { return window_.get(); }

    void set_title(const std::string& title);
    void set_icon(const Image& icon);

    void clear();
    /// Starts a frame. Until `show_canvas`, drawing goes to a canvas of this size.
    void begin_canvas(Point size);
    /// Scales the canvas onto the window, where drawing then goes on.
    void show_canvas(Rect place);
    /// Makes an image's texture ahead of its first use. False if it had one already.
    bool make_texture(const Image& image) { return make_texture(image.id(), image); }
    bool make_texture(const Sheet& sheet);
    [[nodiscard]] bool has_texture(const Sheet& sheet) const { return has_texture(sheet.id()); }
    /// The software renderer draws small things from their pixels, even if they have a texture.
    [[nodiscard]] bool is_software() const { return stamps_.has_value(); }
    void blit(const Image& image, Rect from, Rect to, const BlitStyle& style);
    void blit(const Sheet& sheet, Rect from, Rect to, const BlitStyle& style);
    void fill(Rect area, Colour colour, Blend blend = Blend::normal);
    /// For an opaque image whose pixels change from frame to frame.
    void stream(const Image& image, Rect to);

    /// What has been drawn since the frame began. Call it before `present`.
    [[nodiscard]] Image capture() const;
    void present();

    /// Frees all textures. Each is recreated when it is next drawn.
    void forget_textures();
    /// Frees only those that were made from whole images.
    void forget_images() { textures_.clear(); }
    [[nodiscard]] std::size_t texture_count() const { return textures_.size(); }

private:
    using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

    void prepare_for_new_texture();
    [[nodiscard]] bool has_texture(std::uint64_t id) const;
    bool make_texture(std::uint64_t id, const Image& image);
    /// Whether such a copy is drawn as a stamp.
    [[nodiscard]] bool is_stamped(Rect to, const BlitStyle& style) const;
    void copy_texture(std::uint64_t id, Rect from, Rect to, const BlitStyle& style);
    void fill_plainly(Rect area, Colour colour, Blend blend);

    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::unordered_map<std::uint64_t, Texture> textures_;
    /// Only with the software renderer.
    std::optional<Stamps> stamps_;
    /// A driver prepares a program for each kind of drawing when it first meets it. So that the
    /// first frame waits for only one, its fills are copies of this pixel.
    std::optional<Image> white_;
    /// Since the last texture was made.
    bool has_blitted_ = false;
    Texture canvas_;
    Point canvas_size_;
    Texture stream_;
    Point stream_size_;
    std::string title_;
};

} // namespace backstep::app
