#pragma once

#include "app/platform/image.hpp"

#include <array>
#include <unordered_map>

namespace backstep::app {

/// Small textures that are already scaled, tinted and mirrored. SDL's software renderer copies
/// those several times faster than it does that work, which text would ask for with every letter.
class Stamps {
public:
    /// A stamp has no more pixels than a square of this side.
    static constexpr int largest = 128;

    explicit Stamps(SDL_Renderer* renderer) : renderer_(renderer) {}

    void draw(const Image& image, Rect from, Rect to, Colour tint, bool is_mirrored);
    void fill(Rect area, Colour colour);
    void clear();
    void end_frame() { ++frame_; }

private:
    struct Stamp {
        Handle<SDL_Texture, SDL_DestroyTexture> texture;
        int pixels = 0;
        std::int64_t last_frame = 0;
    };
    /// The image, its part, and the size, tint and mirroring.
    using Key = std::array<std::uint64_t, 3>;
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    /// `paint` fills in the pixels, row after row, and is called only if the stamp is new.
    template <typename Paint>
    SDL_Texture* stamp(const Key& key, Point size, const Paint& paint);

    void make_room(int pixels);

    SDL_Renderer* renderer_;
    std::unordered_map<Key, Stamp, Hash> textures_;
    std::int64_t frame_ = 0;
    /// Of all the textures.
    int pixels_ = 0;
};

} // namespace backstep::app
