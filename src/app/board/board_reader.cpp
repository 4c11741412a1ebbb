#include "app/board/board_reader.hpp"

#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {

bool BoardReader::handle(const Input& input, const Position& board) {
    const auto* press = std::get_if<Press>(&input);
    if (press == nullptr || press->is_repeat) {
        return false;
    }
    if (const std::optional<Tile> tile = cursor();
        tile && handle_cursor(press->command, board, *tile)) {
        return true;
    }
    if (press->command == Command::read_board) {
        narrator_.tell(text::spoken_board(board));
        narrator_.tell(tr("The board is six by six, with A1 at the top left."));
    } else if (press->command == Command::read_row) {
        narrator_.tell(text::spoken_row(board, next_row_));
        next_row_ = (next_row_ + 1) % board_side;
    } else if (press->command == Command::cursor) {
        cursor_ = board.warrior;
        narrator_.tell(tr("The cursor is out. The arrows move it and take no turn, until you press "
                          "the same key again."));
        narrator_.tell(text::spoken_tile(board, board.warrior));
    } else {
        return false;
    }
    return true;
}

bool BoardReader::handle_cursor(Command command, const Position& board, Tile cursor) {
    if (const std::optional<Direction> way = direction_of(command)) {
        const std::optional<Tile> next = neighbour(cursor, *way);
        cursor_ = next.value_or(cursor);
        narrator_.tell(next ? text::spoken_tile(board, *next) : tr("Wall."));
    } else if (command == Command::read_row || command == Command::strike) {
        narrator_.tell(text::spoken_row(board, cursor.row()));
    } else if (command == Command::cursor || command == Command::back) {
        reset();
        narrator_.tell(tr("The cursor is put away."));
        narrator_.tell(text::spoken_tile(board, board.warrior));
    } else {
        return false;
    }
    return true;
}

void BoardReader::reset() {
    cursor_.reset();
    next_row_ = 0;
}

} // namespace backstep::app
