#pragma once

#include "app/draw/art.hpp"
#include "app/draw/hotspots.hpp"
#include "app/draw/tween.hpp"
#include "app/platform/display.hpp"

#include <string>
#include <vector>

namespace backstep::app {

class TouchBar;

struct DrawnText {
    std::string text;
    /// In the window's pixels.
    Rect area;
    bool is_heading = false;
    /// The panel or button that it was drawn on, if any.
    std::optional<Rect> panel;
    Colour colour;
};

struct DrawnSprite {
    std::string name;
    /// Of its anchor, in its layer's units.
    Point at;
    /// It lives as long as the art does.
    const Sprite* sprite = nullptr;
    int frame = 0;
};

/// What a frame showed, for tests.
struct FrameLog {
    std::vector<DrawnText> texts;
    /// The places of these two are on the canvas.
    std::vector<DrawnText> world_texts;
    std::vector<DrawnSprite> world_sprites;
    /// The full version of each text that had to be cut short.
    std::vector<std::string> shortened;
    /// Of the world and then of the interface.
    std::vector<DrawnSprite> sprites;
    /// These two are in the window's pixels.
    std::vector<Rect> panels;
    std::optional<Rect> notice;
};

/// One frame being drawn. Whatever moves says when it will next look different, and the loop sleeps
/// until the soonest of those.
struct Frame {
    Millis now = 0;
    Millis next_change = never;
    FrameLog* log = nullptr;
    /// The mouse, in the interface's units.
    Point pointer{-1, -1};
    Hotspots hotspots;
    /// On a touch screen, key hints go here instead of being drawn.
    TouchBar* touch_bar = nullptr;
    bool is_high_contrast = false;
};

struct SpriteStyle {
    /// Wraps round, so any number picks one of a sprite's variants.
    int frame = 0;
    Colour tint;
    /// Draws the shape in the tint's solid colour.
    bool solid = false;
    /// Nothing is drawn from this y down.
    std::optional<int> cut_at;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Colour colour;
    Align align = Align::left;
    Face face = Face::text;
    bool shadow = true;
    /// No notice may cover it.
    bool is_heading = false;
};

/// Draws named art on one layer, in that layer's own units.
class Painter {
public:
    Painter(Display& display, const Art& art, Frame& frame, Point size, Scale scale)
        : display_(display), art_(art), frame_(frame), size_(size), scale_(scale) {}

    [[nodiscard]] const Art& art() const { return art_; }
    [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }
    [[nodiscard]] Millis now() const { return frame_.now; }

    [[nodiscard]] Point pointer() const { return frame_.pointer; }
    /// The hotspots added so far in this frame.
    [[nodiscard]] Hotspots& hotspots() { return frame_.hotspots; }

    [[nodiscard]] bool is_high_contrast() const { return frame_.is_high_contrast; }
    [[nodiscard]] TouchBar* touch_bar() const { return frame_.touch_bar; }

    /// Requests frames while a span runs, and returns its progress from 0 to 1.
    double animate(Span span);
    /// Counts the slow beat on which all idle animation changes together, so that a board at rest
    /// needs only a few frames a second.
    int beat();
    /// The frame of a looping sprite on this beat. `phase` keeps copies out of step.
    int idle_frame(const Sprite& sprite, int phase = 0);

    void fill(Rect area, Colour colour);
    void outline(Rect area, Colour colour);
    void image(const Image& image, Point corner, const BlitStyle& style);
    /// Each of its pixels becomes a square of `zoom`.
    void enlarged(const Image& image, Point corner, int zoom, const BlitStyle& style);
    /// For an opaque image whose pixels change from frame to frame.
    void stream(const Image& image, Point corner) {
        display_.stream(image, in_pixels(Rect::at(corner, image.size())));
    }
    /// Puts the sprite's anchor at a point.
    void sprite(const Sprite& sprite, Point at, const SpriteStyle& style = {});
    void sprite(std::string_view name, Point at, const SpriteStyle& style = {}) {
        sprite(art_.sprite(name), at, style);
    }
    /// In high contrast, draws a rim for the sprite that is then drawn there.
    void rim(const Sprite& sprite, Point at, int frame, Colour colour);
    /// Puts the sprite's middle at a point.
    void icon(std::string_view name, Point centre, const SpriteStyle& style = {});
    /// Fills an area with a sprite cut in thirds both ways, repeating its edges and its middle.
    void nine_slice(std::string_view name, Rect area);

    /// `at` is the top of the line, at its left, middle or right. Returns the width.
    int text(std::string_view text, Point at, const TextStyle& style);
    [[nodiscard]] int width(std::string_view text, Face face = Face::text) const {
        return art_.font(face).width(text);
    }

    /// Every sprite is multiplied by it.
    Colour light;
    /// Headings, the hero and the like, which no notice or pop-up should cover.
    std::vector<Rect> kept_clear;
    /// The panels drawn so far.
    std::vector<Rect> panels;
    /// The places of the texts drawn so far.
    std::vector<Rect> texts;
    void log_notice(Rect area);
    /// Takes out of the log the text that a pop-up hides completely.
    void log_cover(Rect area);

    /// The text, cut to fit and ended with … if it is too long.
    [[nodiscard]] std::string shortened(std::string_view text, int room,
                                        Face face = Face::text) const;

private:
    [[nodiscard]] Rect in_pixels(Rect area) const { return scale_.pixels(area); }
    /// Says whether the name is that of a panel which has a plain form.
    bool draw_plain_panel(std::string_view name, Rect area);
    void tile(const Sheet& sheet, Rect from, Rect area);

    Display& display_;
    const Art& art_;
    Frame& frame_;
    Point size_;
    Scale scale_;
};

} // namespace backstep::app
