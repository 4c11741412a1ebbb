// The panels around a dungeon.
#pragma once

#include "app/descent/look.hpp"
#include "app/shell/context.hpp"
#include "app/ui/key_hints.hpp"

namespace backstep::app {

/// The keys to show while the hero is neither aiming nor looking.
std::vector<KeyHint> keys_in_play(const descent::View& seen);
/// For a touch screen, where the rows of the skills panel are too small.
std::vector<KeyHint> keys_of_skills(const descent::Run& seen);

/// What the skill under the mouse does.
std::optional<Card> skill_card_at(const Hotspots& hotspots, Point point, const descent::Run& seen);

/// The hero's tile and the doors and gates of the room that he is in, in the view from above.
std::vector<Rect> hero_and_doors(const descent::Run& seen, Point origin);

struct HudAreas {
    Rect hero_panel;
    /// The message's box, which hides what is under it but lets clicks through.
    Rect message;
};

/// The message is put where it covers nothing that the painter keeps clear.
HudAreas draw_hud(Painter& painter, const Context& context, const descent::Run& seen,
                  const descent::Forecast& forecast, std::span<const KeyHint> keys,
                  const std::string& message);

} // namespace backstep::app
