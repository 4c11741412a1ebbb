#pragma once

#include "app/platform/sheet.hpp"
#include "core/utf8.hpp"
#include "store/manifests.hpp"

#include <array>

namespace backstep::app {

enum class Face : std::uint8_t { text, heading };

/// A proportional pixel font in white, to be tinted.
class Font {
public:
    Font(store::FontManifest manifest, std::shared_ptr<const Sheet> sheet);
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    [[nodiscard]] const Sheet& sheet() const { return *sheet_; }
    /// Each glyph with its shadow below it, so that one copy draws both.
    [[nodiscard]] const Sheet& shadowed_sheet() const { return shadowed_; }
    /// The rows of glyphs are spread apart by a pixel.
    [[nodiscard]] Rect place_with_shadow(Rect glyph) const {
        return {glyph.x, glyph.y + glyph.y / manifest_.height, glyph.width, glyph.height + 1};
    }
    [[nodiscard]] int height() const { return manifest_.height - manifest_.headroom; }
    [[nodiscard]] int headroom() const { return manifest_.headroom; }
    /// Whether it has a glyph for every character.
    [[nodiscard]] bool covers(std::string_view text) const;

    /// Calls `visit` with each glyph's place in the sheet and its offset in the line. Returns the
    /// line's width.
    template <typename Visit>
    int lay_out(std::string_view text, const Visit& visit) const {
        int x = 0;
        while (!text.empty()) {
            const store::Cutout& cutout = take_glyph(text);
            visit(Rect{cutout.x, cutout.y, cutout.width, cutout.height}, x);
            x += cutout.width + 1;
        }
        return x == 0 ? 0 : x - 1;
    }

    [[nodiscard]] int width(std::string_view text) const {
        return lay_out(text, [](Rect /*glyph*/, int /*x*/) {});
    }

    /// The longest start of `text` that fits, and at least one character.
    [[nodiscard]] std::string_view start_within(std::string_view text, int room) const;

private:
    [[nodiscard]] Image with_shadows() const;
    /// Removes a character and the combining marks after it. A mark with no glyph is left out.
    char32_t take_letter(std::string_view& text) const;

    const store::Cutout& take_glyph(std::string_view& text) const;

    store::FontManifest manifest_;
    std::shared_ptr<const Sheet> sheet_;
    Sheet shadowed_;
    /// Into the manifest, to spare most letters a search.
    std::array<const store::Cutout*, 128> ascii_{};
};

} // namespace backstep::app
