#pragma once

#include "app/board/board_reader.hpp"
#include "app/board/board_view.hpp"
#include "app/input/input_guard.hpp"
#include "app/shell/context.hpp"
#include "app/ui/key_hints.hpp"

namespace backstep::app {

/// A board that is being played, in a puzzle or in a vault. It turns input into actions, with the
/// mouse and the preview, and shows each turn. Its owner applies the rules.
class BoardController {
public:
    /// `hero` is the prefix of the hero's sprite names, and must outlive the controller.
    BoardController(Context& context, const progress::Snapshot& position, std::uint64_t look,
                    std::string_view hero = "warrior");

    /// Tracks the mouse and answers the keys of speech. Says whether the owner should ignore the
    /// input.
    bool ignores(const Input& input);
    /// Ignores input for a while, so that extra presses do not reach the next level or panel.
    void ignore_input_for(Millis length) { guard_ = {context_.now, length}; }
    void stop_ignoring_input() { guard_ = {}; }
    [[nodiscard]] Millis ignores_input_until() const { return guard_.end(); }

    /// The action to play for an input, if it asks for one. With the preview on, a key's first
    /// press only shows its action, if `can_play` accepts it.
    std::optional<Action> action_for(const Input& input,
                                     const std::function<bool(Action)>& can_play);
    void forget_preview() { previewed_.reset(); }
    /// Drops the preview, the inspected piece and the remark, so that `message` is empty.
    void forget_choice();

    /// Animates a turn from the position now shown, or a bump if `turn.passed` is false.
    void play(const castle::Turn& turn);
    /// Shows a turn backward.
    void take_back(const castle::Turn& turn, const progress::Snapshot& before);
    /// Shows a position at once.
    void show(const progress::Snapshot& position);
    /// The position shown. After a fatal turn, it has the board on which the warrior died.
    [[nodiscard]] const progress::Snapshot& position() const { return position_; }

    [[nodiscard]] Millis sequence_end() const { return view_.sequence_end(); }

    /// A line to show until the next turn or preview.
    void set_remark(std::string remark) { remark_ = std::move(remark); }
    /// The remark, or else what the inspected piece or the previewed key would do. May be empty.
    [[nodiscard]] std::string message() const;
    /// The same for speech, with what the marks on the board would show.
    [[nodiscard]] std::string spoken_message() const;
    [[nodiscard]] KeyHint preview_key(bool is_enabled) const;

    /// Call this after each input and in each tick.
    void play_due_sounds();
    void draw(Painter& painter) const;
    /// Marks the tile under the mouse, and any inspected piece or previewed action. Says whether
    /// there was either.
    bool draw_choice(Painter& painter) const;

private:
    [[nodiscard]] std::optional<Tile> hovered_tile() const;
    [[nodiscard]] std::optional<Action> hovered_action() const;
    std::optional<Action> action_for_click();
    std::optional<Action> play_or_preview(Action action,
                                          const std::function<bool(Action)>& can_play);
    void switch_preview();
    void look_at_next_piece();
    /// The piece under the mouse, or else the one that Look is at.
    [[nodiscard]] std::optional<Tile> inspected() const;
    void tell_of_position() const;
    void move_to(const progress::Snapshot& position);

    Context& context_;
    progress::Snapshot position_;
    BoardView view_;
    BoardReader reader_;
    std::vector<castle::FoePlan> plans_;
    std::optional<Tile> looked_at_;
    InputGuard guard_;
    std::optional<Point> pointer_;
    std::optional<Action> previewed_;
    std::string remark_;
};

} // namespace backstep::app
