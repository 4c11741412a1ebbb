// The panels around a dungeon.
#pragma once

#include "app/scenes/descent/wording.hpp"
#include "app/scenes/scene.hpp"
#include "app/ui/key_hints.hpp"
#include "progress/chronicle.hpp"

namespace backstep::app {

Colour colour_of(descent::Tone tone);

/// The last lines that fit, newest at the bottom, leaving out the last `skipped`.
void draw_log(Painter& painter, Rect area, const progress::Crawl& crawl, std::size_t skipped = 0);

/// The keys to show while the hero is neither aiming nor looking.
std::vector<KeyHint> keys_in_play(const descent::View& seen);

class Hud {
public:
    /// The part of the screen that no panel covers, in the view from above.
    static Rect stage_of(Rect screen, const descent::Run& seen);

    /// Turns a click on a panel into a press, and passes on any other input.
    Input filter(const Input& input);
    [[nodiscard]] bool covers(Point point) const;

    /// What the skill under the mouse does.
    [[nodiscard]] std::optional<Card> card_under(Point point, const descent::Run& seen) const;

    void draw(Painter& painter, const Context& context, const descent::Run& seen,
              std::span<const KeyHint> keys, const std::string& message);
    /// A foe in sight is drawn over whatever panel covers it, and pointed to if it is off the
    /// screen.
    void draw_hidden_foes(Painter& painter, const descent::Run& seen, Point origin) const;
    /// Over the log, or at the top if that hides less of `subject` and the hero.
    void draw_card(Painter& painter, const Card& card, const Prompts& prompts,
                   std::span<const KeyHint> keys, Point subject, Point hero);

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
    Rect banner_;
};

} // namespace backstep::app
