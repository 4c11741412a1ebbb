#pragma once

#include "app/scenes/descent/wording.hpp"
#include "app/ui/key_hints.hpp"

namespace backstep::app {

/// What Look or the mouse says of something in a dungeon.
class CardView {
public:
    /// Turns a click on one of its keys into a press, and passes on any other input.
    Input filter(const Input& input) { return hints_.filter(input); }

    /// Over the log, or at the top if that hides less of `subject` and the hero.
    void draw(Painter& painter, const Card& card, const Prompts& prompts,
              std::span<const KeyHint> keys, Point subject, Point hero);

private:
    KeyHints hints_;
};

} // namespace backstep::app
