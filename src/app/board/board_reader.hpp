#pragma once

#include "app/shell/narrator.hpp"
#include "core/position.hpp"

namespace backstep::app {

/// Answers the keys that ask for the board, a row or a tile to be spoken.
class BoardReader {
public:
    explicit BoardReader(Narrator& narrator) : narrator_(narrator) {}

    /// Says whether it took the input. While the cursor is out, it takes the arrows and Strike.
    bool handle(const Input& input, const Position& board);
    /// Puts the cursor away, and starts the rows from the top again.
    void reset();
    [[nodiscard]] std::optional<Tile> cursor() const {
        return narrator_.is_on() ? cursor_ : std::nullopt;
    }

private:
    bool handle_cursor(Command command, const Position& board, Tile cursor);

    Narrator& narrator_;
    std::optional<Tile> cursor_;
    int next_row_ = 0;
};

} // namespace backstep::app
