#include "app/draw/composing.hpp"

#include "app/draw/shading.hpp"
#include "core/random.hpp"

#include <map>

namespace backstep::app {
namespace {

using Insets = std::map<std::string, Sprite>;

/// The same as the built-in art's outlines.
constexpr Colour outline_colour{23, 17, 31};

void paste(const Image& picture, const Image& onto, Point corner) {
    SDL_Rect to{corner.x, corner.y, 0, 0};
    SDL_BlitSurface(picture.surface(), nullptr, onto.surface(), &to);
}

Image tinted_cutout(const Sprite& sprite, const store::Cutout& cutout) {
    const std::shared_ptr<const Image> sheet = sprite.sheet->image();
    const std::array<int, 3>& tint = sprite.spec.tint;
    return painted({cutout.x, cutout.y, cutout.width, cutout.height},
                   [&](Point at) { return tinted(sheet->pixel(at), tint); });
}

/// A prop that has an outline already does not get a second.
Image outlined(const Image& image) {
    const Rect whole = Rect::at({}, image.size());
    const auto is_body = [&](Point at) {
        return whole.contains(at) && image.pixel(at).alpha != 0 &&
               image.pixel(at) != outline_colour;
    };
    return painted(whole, [&](Point at) {
        const bool is_edge =
            image.pixel(at).alpha == 0 && (is_body(at + Point{1, 0}) || is_body(at - Point{1, 0}) ||
                                           is_body(at + Point{0, 1}) || is_body(at - Point{0, 1}));
        return is_edge ? outline_colour : image.pixel(at);
    });
}

Image plain_frame(const Sprite& sprite, int frame) {
    Image image(sprite.size());
    for (const store::Layer& layer : sprite.layers(frame)) {
        const auto& cutout = std::get<store::Cutout>(layer);
        paste(tinted_cutout(sprite, cutout), image, {cutout.frame_x, cutout.frame_y});
    }
    return image;
}

/// A repeated inset takes its frames as variants, so that no pattern shows.
void paste_inset(const store::Inset& inset, const Sprite& sprite, const Image& onto) {
    const int count = inset.across * inset.down;
    std::vector<Image> variants;
    while (std::ssize(variants) < std::min(count, sprite.frame_count())) {
        variants.push_back(plain_frame(sprite, static_cast<int>(variants.size())));
    }
    Random random(0, Stream::cosmetic);
    for (int index = 0; index < count; ++index) {
        const Point cell{index % inset.across * sprite.size().x,
                         index / inset.across * sprite.size().y};
        const int variant = random.below(static_cast<int>(variants.size()));
        paste(variants[static_cast<std::size_t>(variant)], onto,
              Point{inset.x, inset.y} - Point{sprite.spec.anchor_x, sprite.spec.anchor_y} + cell);
    }
}

Image composed_frame(const Sprite& recipe, int frame, const Insets& insets) {
    Image image(recipe.size());
    for (const store::Layer& layer : recipe.layers(frame)) {
        if (const auto* cutout = std::get_if<store::Cutout>(&layer)) {
            paste(tinted_cutout(recipe, *cutout), image, {cutout->frame_x, cutout->frame_y});
        } else {
            const auto& inset = std::get<store::Inset>(layer);
            paste_inset(inset, insets.at(inset.sprite), image);
        }
    }
    return recipe.spec.is_outlined ? outlined(image) : std::move(image);
}

/// The frames side by side.
Image composed_sheet(const Sprite& recipe, const Insets& insets) {
    if (recipe.frame_count() == 1) {
        return composed_frame(recipe, 0, insets);
    }
    Image sheet({recipe.size().x * recipe.frame_count(), recipe.size().y});
    for (int frame = 0; frame < recipe.frame_count(); ++frame) {
        paste(composed_frame(recipe, frame, insets), sheet, {frame * recipe.size().x, 0});
    }
    return sheet;
}

std::vector<std::string> names_of_insets(const store::SpriteSpec& spec) {
    std::vector<std::string> names;
    for (const std::vector<store::Layer>& frame : spec.frames) {
        for (const store::Layer& layer : frame) {
            if (const auto* inset = std::get_if<store::Inset>(&layer)) {
                names.push_back(inset->sprite);
            }
        }
    }
    return names;
}

} // namespace

bool has_insets(const store::SpriteSpec& spec) {
    return !names_of_insets(spec).empty();
}

Sprite composed(Sprite recipe, const std::function<Sprite(const std::string&)>& find) {
    const std::array<int, 3> tint = recipe.spec.tint;
    const bool brightens = *std::max_element(tint.begin(), tint.end()) > 255;
    if (!brightens && !recipe.spec.is_outlined && !has_insets(recipe.spec)) {
        return recipe;
    }
    constexpr std::int64_t most_pixels = std::int64_t{4096} * 4096;
    if (std::int64_t{recipe.size().x} * recipe.size().y * recipe.frame_count() > most_pixels) {
        throw Fault<std::runtime_error>(
            msg("the sprite {name} is too large", {{"name", recipe.name}}));
    }
    Insets insets;
    for (const std::string& name : names_of_insets(recipe.spec)) {
        if (!insets.contains(name)) {
            insets.emplace(name, find(name));
        }
    }
    Sprite sprite = recipe;
    sprite.spec.tint = {255, 255, 255};
    int x = 0;
    for (std::vector<store::Layer>& frame : sprite.spec.frames) {
        frame = {store::Cutout{x, 0, sprite.size().x, sprite.size().y}};
        x += sprite.size().x;
    }
    sprite.sheet =
        std::make_shared<const Sheet>([recipe = std::move(recipe), insets = std::move(insets)] {
            return composed_sheet(recipe, insets);
        });
    return sprite;
}

} // namespace backstep::app
