#include "app/scenes/move_picker.hpp"

#include "app/scenes/advice.hpp"
#include "app/views/marks.hpp"

namespace backstep::app {

std::optional<Tile> MovePicker::hovered_tile(const Board& board) const {
    return pointer_ ? context_.layout.tile_at(*pointer_, board.goblins | TileSet{board.warrior})
                    : std::nullopt;
}

std::optional<Action> MovePicker::hovered_action(const Board& board) const {
    const std::optional<Tile> tile = hovered_tile(board);
    return tile ? action_toward(board, *tile) : std::nullopt;
}

bool MovePicker::previews(Action action, bool is_playable) {
    pointer_.reset();
    if (!context_.settings().preview || previewed_ == action || !is_playable) {
        return false;
    }
    previewed_ = action;
    context_.audio.play(Sound::preview);
    return true;
}

std::string MovePicker::switch_preview() {
    bool& is_on = context_.settings().preview;
    is_on = !is_on;
    previewed_.reset();
    context_.audio.play(Sound::menu_select);
    return is_on ? preview_advice : "";
}

bool MovePicker::draw(Painter& painter, const Board& board) const {
    const Point corner = context_.layout.board_corner;
    const std::optional<Action> hovered = hovered_action(board);
    if (const std::optional<Tile> tile = hovered_tile(board); tile && hovered) {
        draw_hover(painter, corner, *tile);
    }
    const std::optional<Action> shown = hovered ? hovered : previewed_;
    if (!shown || !context_.settings().preview) {
        return false;
    }
    draw_preview(painter, corner, board, *shown);
    return true;
}

std::string MovePicker::describe(const Board& board) const {
    return previewed_ && !hovered_action(board) ? describe_preview(board, *previewed_) : "";
}

KeyHint MovePicker::preview_key(bool is_enabled) const {
    return {context_.settings().preview ? "{preview} Preview {icon.check}" : "{preview} Preview",
            Command::preview, is_enabled};
}

} // namespace backstep::app
