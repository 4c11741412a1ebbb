#pragma once

#include "app/draw/font.hpp"
#include "app/draw/sprite.hpp"
#include "store/assets.hpp"

#include <map>
#include <set>

namespace backstep::app {

/// Every picture, by name. Drawing code knows only the names. Copies share their pictures.
class Art {
public:
    using Sprites = std::map<std::string, std::shared_ptr<const Sprite>, std::less<>>;

    /// The built-in set, and over it those Calciumtrice sheets that the game has, if wanted.
    Art(const store::Assets& assets, bool wants_calciumtrice);

    /// The same without the Calciumtrice sheets.
    [[nodiscard]] Art built_in() const;

    /// The same with the floor, pillars and hall of a wing of the Castle, from assets/art/places.
    [[nodiscard]] Art in_place(const store::Assets& assets, const std::string& place) const;
    /// Null unless this is the art of a place.
    [[nodiscard]] const std::shared_ptr<const store::RoomSpec>& room() const { return room_; }

    [[nodiscard]] bool has(std::string_view name) const {
        return built_in_->contains(name) || calciumtrice_->contains(name);
    }
    /// Throws std::out_of_range for a name that no sheet has.
    [[nodiscard]] const Sprite& sprite(std::string_view name) const;
    /// For names that come from tables, which may ask for a picture that nobody has drawn.
    [[nodiscard]] const Sprite& sprite_or(std::string_view name, std::string_view stand_in) const {
        return sprite(has(name) ? name : stand_in);
    }
    [[nodiscard]] const Font& font(Face face) const {
        return face == Face::heading ? *heading_ : *text_;
    }
    [[nodiscard]] bool uses_calciumtrice() const { return !calciumtrice_->empty(); }
    /// Every sheet behind its fonts and sprites, with those from which sprites were composed.
    [[nodiscard]] std::set<const Sheet*> sheets() const;

private:
    std::shared_ptr<const Sprites> built_in_;
    std::shared_ptr<const Sprites> calciumtrice_;
    std::shared_ptr<const store::RoomSpec> room_;
    std::shared_ptr<const Font> text_;
    std::shared_ptr<const Font> heading_;
};

} // namespace backstep::app
