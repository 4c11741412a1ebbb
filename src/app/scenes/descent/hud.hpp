// The panels around a dungeon.
#pragma once

#include "app/scenes/descent/wording.hpp"
#include "app/scenes/scene.hpp"
#include "app/ui/key_hints.hpp"

namespace backstep::app {

/// The keys to show while the hero is neither aiming nor looking.
std::vector<KeyHint> keys_in_play(const descent::View& seen);

class Hud {
public:
    /// Turns a click on a panel into a press, and passes on any other input.
    Input filter(const Input& input);
    [[nodiscard]] bool covers(Point point) const;
    /// The same, or the message does, which lets a click through.
    [[nodiscard]] bool hides(Point point) const;
    [[nodiscard]] Rect hero_panel() const { return hero_panel_; }

    /// What the skill under the mouse does.
    [[nodiscard]] std::optional<Card> card_under(Point point, const descent::Run& seen) const;

    void draw(Painter& painter, const Context& context, const descent::Run& seen,
              std::span<const KeyHint> keys, const std::string& message);

private:
    struct Button {
        Rect area;
        std::optional<Command> command;
        std::size_t skill = descent::most_skills;
    };

    /// Each returns where it ends.
    int draw_hero(Painter& painter, Rect area, const descent::Run& seen);
    int draw_skills(Painter& painter, Rect area, const descent::Run& seen, const Prompts& prompts);
    int draw_minimap(Painter& painter, Rect area, const descent::Run& seen);
    void draw_keys(Painter& painter, Rect area, std::span<const KeyHint> keys,
                   const Prompts& prompts, int columns);

    KeyHints hints_;
    std::vector<Button> buttons_;
    Rect hero_panel_;
    Rect banner_;
};

} // namespace backstep::app
