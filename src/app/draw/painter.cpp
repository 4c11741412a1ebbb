#include "app/draw/painter.hpp"

#include "app/draw/shading.hpp"
#include "app/draw/theme.hpp"

#include <array>

namespace backstep::app {
namespace {

constexpr Millis beat_length = 250;

/// Whether part of an image stays the same along the direction of `step`.
bool is_plain(const Image& image, Rect part, Point step) {
    for (int y = part.y + step.y; y < part.bottom(); ++y) {
        for (int x = part.x + step.x; x < part.right(); ++x) {
            if (image.pixel({x, y}) != image.pixel(Point{x, y} - step)) {
                return false;
            }
        }
    }
    return true;
}

/// Light text is made lighter, and dark text black.
Colour starker(Colour colour) {
    const auto lighter = [](int channel) {
        return static_cast<std::uint8_t>(255 - (255 - channel) * 2 / 3);
    };
    return std::max({colour.red, colour.green, colour.blue}) < 100
               ? theme::black
               : Colour{lighter(colour.red), lighter(colour.green), lighter(colour.blue),
                        colour.alpha};
}

} // namespace

double Painter::animate(Span span) {
    if (now() < span.end()) {
        frame_.next_change = std::min(frame_.next_change, std::max(now(), span.start));
    }
    return span.share(now());
}

int Painter::beat() {
    const double beats = std::floor(now() / beat_length);
    frame_.next_change = std::min(frame_.next_change, (beats + 1) * beat_length);
    return static_cast<int>(beats);
}

int Painter::idle_frame(const Sprite& sprite, int phase) {
    const int beats_a_frame =
        std::max(1, rounded(sprite.duration() / sprite.frame_count() / beat_length));
    return (beat() + phase) / beats_a_frame % sprite.frame_count();
}

void Painter::fill(Rect area, Colour colour) {
    display_.fill(in_pixels(area), colour);
}

void Painter::outline(Rect area, Colour colour) {
    fill({area.x, area.y, area.width, 1}, colour);
    fill({area.x, area.bottom() - 1, area.width, 1}, colour);
    fill({area.x, area.y + 1, 1, area.height - 2}, colour);
    fill({area.right() - 1, area.y + 1, 1, area.height - 2}, colour);
}

void Painter::image(const Image& image, Point corner, const BlitStyle& style) {
    display_.blit(image, Rect::at({}, image.size()), in_pixels(Rect::at(corner, image.size())),
                  style);
}

// Only the part in view is drawn, since SDL's software renderer would scale all of it first.
void Painter::enlarged(const Image& image, Point corner, int zoom, const BlitStyle& style) {
    const Point first{std::max(0, -corner.x / zoom), std::max(0, -corner.y / zoom)};
    const Point reach = (bounds().size() - corner + Point{zoom - 1, zoom - 1}) / zoom;
    const Point size =
        Point{std::min(reach.x, image.size().x), std::min(reach.y, image.size().y)} - first;
    if (size.x > 0 && size.y > 0) {
        display_.blit(image, Rect::at(first, size),
                      in_pixels(Rect::at(corner + first * zoom, size * zoom)), style);
    }
}

void Painter::sprite(const Sprite& sprite, Point at, const SpriteStyle& style) {
    if (frame_.log != nullptr) {
        frame_.log->sprites.push_back({sprite.name, at, &sprite, style.frame});
    }
    const store::SpriteSpec& spec = sprite.spec;
    const Sheet& sheet = style.solid ? sprite.sheet->silhouette() : *sprite.sheet;
    const Colour tint =
        style.solid ? style.tint
                    : tinted(tinted(style.tint, spec.tint), {light.red, light.green, light.blue});
    for (const store::Layer& layer : sprite.layers(style.frame)) {
        const auto& cutout = std::get<store::Cutout>(layer);
        const int top = at.y + cutout.frame_y - spec.anchor_y;
        const Point size{cutout.width,
                         std::min(cutout.height, style.cut_at.value_or(top + cutout.height) - top)};
        if (size.y <= 0) {
            continue;
        }
        const int left = cutout.frame_x - spec.anchor_x;
        const Point offset{spec.mirrored ? -left - size.x : left, cutout.frame_y - spec.anchor_y};
        display_.blit(sheet, Rect::at({cutout.x, cutout.y}, size),
                      in_pixels(Rect::at(at + offset, size)), {tint, spec.mirrored});
    }
}

void Painter::rim(const Sprite& sprite, Point at, int frame, Colour colour) {
    if (is_high_contrast()) {
        for (const Point offset : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
            this->sprite(sprite, at + offset, {frame, colour, true});
        }
    }
}

void Painter::icon(std::string_view name, Point centre, const SpriteStyle& style) {
    const Sprite& picture = art_.sprite(name);
    sprite(picture, centre + picture.anchor() - picture.size() / 2, style);
}

// Repeats an image over an area. Along an axis where the image is uniform it is stretched instead,
// since hundreds of small copies would take most of a software renderer's frame.
void Painter::tile(const Sheet& sheet, Rect from, Rect area) {
    if (from.width <= 0 || from.height <= 0) {
        return;
    }
    const std::shared_ptr<const Image> image = sheet.image();
    const bool stretches_across = is_plain(*image, from, {1, 0});
    const bool stretches_down = is_plain(*image, from, {0, 1});
    if (stretches_across && stretches_down) {
        fill(area, image->pixel(from.corner()));
        return;
    }
    const Point stride{stretches_across ? area.width : from.width,
                       stretches_down ? area.height : from.height};
    for (int y = area.y; y < area.bottom(); y += stride.y) {
        for (int x = area.x; x < area.right(); x += stride.x) {
            const Point size{std::min(stride.x, area.right() - x),
                             std::min(stride.y, area.bottom() - y)};
            const Point part{std::min(from.width, size.x), std::min(from.height, size.y)};
            display_.blit(sheet, Rect::at(from.corner(), part), in_pixels(Rect::at({x, y}, size)),
                          {});
        }
    }
}

bool Painter::draw_plain_panel(std::string_view name, Rect area) {
    if (name == "keycap") {
        return false;
    }
    fill(area, theme::black);
    if (name == "button.focus") {
        outline(area, theme::gold);
        fill({area.x, area.y, 3, area.height}, theme::gold);
    } else {
        outline(area, name == "panel" || name == "toast" ? Colour{} : theme::disabled);
    }
    return true;
}

void Painter::nine_slice(std::string_view name, Rect area) {
    panels.push_back(area);
    if (frame_.log != nullptr) {
        frame_.log->panels.push_back(in_pixels(area));
    }
    if (is_high_contrast() && draw_plain_panel(name, area)) {
        return;
    }
    const Sprite& picture = art_.sprite(name);
    const auto& whole = std::get<store::Cutout>(picture.layers(0).front());
    const Point cell{whole.width / 3, whole.height / 3};
    const std::array xs{area.x, area.x + cell.x, area.right() - cell.x, area.right()};
    const std::array ys{area.y, area.y + cell.y, area.bottom() - cell.y, area.bottom()};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const Point from{whole.x + static_cast<int>(column) * cell.x,
                             whole.y + static_cast<int>(row) * cell.y};
            tile(*picture.sheet, Rect::at(from, cell),
                 {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]});
        }
    }
}

void Painter::log_cover(Rect area) {
    if (frame_.log != nullptr) {
        std::erase_if(frame_.log->texts, [cover = in_pixels(area)](const DrawnText& text) {
            return cover.overlap(text.area) == text.area.overlap(text.area);
        });
    }
}

void Painter::log_notice(Rect area) {
    if (frame_.log != nullptr) {
        frame_.log->notice = in_pixels(area);
    }
}

std::string Painter::shortened(std::string_view text, int room, Face face) const {
    const Font& font = art_.font(face);
    if (font.start_within(text, room).size() == text.size()) {
        return std::string(text);
    }
    if (frame_.log != nullptr) {
        frame_.log->shortened.emplace_back(text);
    }
    return std::string(font.start_within(text, room - font.width("…") - 1)) + "…";
}

int Painter::text(std::string_view text, Point at, const TextStyle& style) {
    const Font& font = art_.font(style.face);
    const int width = font.width(text);
    const Colour colour = is_high_contrast() ? starker(style.colour) : style.colour;
    at.x -= width * static_cast<int>(style.align) / 2;
    font.lay_out(text, [&](Rect glyph, int x) {
        const Rect from = style.shadow ? font.place_with_shadow(glyph) : glyph;
        display_.blit(style.shadow ? font.shadowed_sheet() : font.sheet(), from,
                      in_pixels(Rect::at(at + Point{x, -font.headroom()}, from.size())), {colour});
    });
    const Rect area{at.x, at.y + 2, width, font.height() - 2};
    texts.push_back(area);
    if (style.is_heading) {
        kept_clear.push_back(area);
    }
    if (frame_.log != nullptr) {
        const auto panel = std::find_if(panels.rbegin(), panels.rend(), [area](Rect under) {
            return under.contains(area.centre());
        });
        frame_.log->texts.push_back(
            {std::string(text), in_pixels(area), style.is_heading,
             panel == panels.rend() ? std::nullopt : std::optional(in_pixels(*panel)), colour});
    }
    return width;
}

} // namespace backstep::app
