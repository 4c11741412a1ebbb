#include "app/draw/font.hpp"

namespace backstep::app {

Font::Font(store::FontManifest manifest, std::shared_ptr<const Sheet> sheet)
    : manifest_(std::move(manifest)), sheet_(std::move(sheet)),
      shadowed_([this] { return with_shadows(); }, with_shadows()) {
    for (const auto& [letter, cutout] : manifest_.glyphs) {
        if (letter < ascii_.size()) {
            ascii_[letter] = &cutout;
        }
    }
}

Image Font::with_shadows() const {
    constexpr Colour shadow{12, 8, 20};
    const std::shared_ptr<const Image> plain = sheet_->image();
    Image shadowed(plain->size() + Point{0, plain->size().y / manifest_.height + 1});
    for (const auto& [letter, cutout] : manifest_.glyphs) {
        const Rect place = place_with_shadow({cutout.x, cutout.y, cutout.width, cutout.height});
        for (int y = 0; y < cutout.height; ++y) {
            for (int x = 0; x < cutout.width; ++x) {
                if (const Colour ink = plain->pixel({cutout.x + x, cutout.y + y}); ink.alpha > 0) {
                    shadowed.pixel(place.corner() + Point{x, y}) = ink;
                    shadowed.pixel(place.corner() + Point{x, y + 1}) = shadow;
                }
            }
        }
    }
    return shadowed;
}

const store::Cutout& Font::take_glyph(std::string_view& text) const {
    const char32_t letter = take_letter(text);
    if (letter < ascii_.size() && ascii_[letter] != nullptr) {
        return *ascii_[letter];
    }
    const auto glyph = manifest_.glyphs.find(letter);
    return glyph != manifest_.glyphs.end() ? glyph->second
                                           : manifest_.glyphs.at(replacement_character);
}

char32_t Font::take_letter(std::string_view& text) const {
    char32_t letter = take_character(text);
    // U+0300 to U+036F, the combining marks, all start with one of these two bytes.
    for (std::string_view rest = text; rest.starts_with('\xCC') || rest.starts_with('\xCD');
         text = rest) {
        const char32_t mark = take_character(rest);
        if (mark > U'\u036F') {
            break;
        }
        const auto composed = manifest_.composed.find({letter, mark});
        letter = composed == manifest_.composed.end() ? letter : composed->second;
    }
    return letter;
}

bool Font::covers(std::string_view text) const {
    bool has_all = true;
    while (has_all && !text.empty()) {
        has_all = manifest_.glyphs.contains(take_letter(text));
    }
    return has_all;
}

std::string_view Font::start_within(std::string_view text, int room) const {
    std::string_view fitting;
    for (std::string_view rest = text; !rest.empty();) {
        take_letter(rest);
        const std::string_view longer = text.substr(0, text.size() - rest.size());
        if (!fitting.empty() && width(longer) > room) {
            break;
        }
        fitting = longer;
    }
    return fitting;
}

} // namespace backstep::app
