#include "text/spoken_board.hpp"

#include "text/piece_text.hpp"
#include "text/tr.hpp"

#include <map>

namespace backstep::text {
namespace {

std::string say_of(const char* english, Piece piece, Tile tile) {
    return tr(english, {{"piece", piece_name(piece)}, {"tile", tile_name(tile)}});
}

std::string whereabouts(const Position& board) {
    return tr("You are on {tile}, facing {way}.",
              {{"tile", tile_name(board.warrior)}, {"way", direction_name(board.facing)}});
}

std::string neighbours(const Position& board) {
    // In the order of Direction.
    constexpr std::array sides{tr_later("{piece} above you."), tr_later("{piece} below you."),
                               tr_later("{piece} to the left."), tr_later("{piece} to the right.")};
    std::string words;
    for (const Direction way : all_directions) {
        if (const std::optional<Tile> tile = neighbour(board.warrior, way);
            tile && board.pieces().contains(*tile)) {
            add_sentence(words,
                         say_of(sides[static_cast<std::size_t>(way)], board.at(*tile), *tile));
        }
    }
    return words;
}

/// Follows the foes through a turn's events, since those name only tiles.
class TurnTeller {
public:
    explicit TurnTeller(const Position& before) : before_(before) {
        for (const Tile tile : before.foes()) {
            foes_[tile.index()] = before.at(tile);
        }
    }

    void operator()(const Bumped& /*event*/) { add(tr("Blocked. No turn passes.")); }
    void operator()(const Swung& /*event*/) {
        const Piece faced = before_.faced() ? before_.at(*before_.faced()) : Piece::none;
        add(is_foe(faced) || faced == Piece::barrel ? "" : tr("You swing at nothing."));
    }
    void operator()(const WarriorSlain& event) {
        add(tr_later("{piece} on {tile} kills you."), event.killer);
    }
    void operator()(const castle::FoeMoved& event) {
        if (stepped_to_ == event.from) {
            sentences_.pop_back(); // a wolf's two steps are told as one
        } else {
            stepped_from_ = event.from;
        }
        const Piece foe = foes_[event.to.index()] = foes_[event.from.index()];
        add(tr("{piece} {from} to {to}.", {{"piece", piece_name(foe)},
                                           {"from", tile_name(stepped_from_)},
                                           {"to", tile_name(event.to)}}));
        stepped_to_ = event.to;
    }
    void operator()(const castle::FoeStuck& event) {
        if (stepped_to_ != event.tile) {
            add(tr_later("{piece} stuck on {tile}."), event.tile);
        }
    }
    void operator()(const castle::FoeSlain& event) {
        // In the order of Cause.
        constexpr std::array deaths{tr_later("{piece} on {tile} slain."),
                                    tr_later("{piece} falls into the pit on {tile}, and fills it."),
                                    tr_later("{piece} on {tile} crushed."),
                                    tr_later("{piece} on {tile} slain by the stone."),
                                    tr_later("{piece} on {tile} slain by the blast.")};
        if (stepped_to_ == event.tile && event.cause == castle::Cause::pit) {
            sentences_.pop_back();
        }
        add(say_of(deaths[static_cast<std::size_t>(event.cause)], event.foe, event.tile));
    }
    void operator()(const castle::ArmourBroken& event) {
        foes_[event.tile.index()] = Piece::goblin;
        add(tr("The armour breaks."));
    }
    void operator()(const castle::ArmourHeld& /*event*/) { add(tr("The armour holds.")); }
    void operator()(const castle::DrivenBack& event) {
        foes_[event.to.index()] = foes_[event.from.index()];
        add(tr_later("{piece} driven back to {tile}."), event.to);
    }
    void operator()(const castle::BarrelStruck& /*event*/) { add(tr("You strike the barrel.")); }
    void operator()(const castle::BarrelStopped& event) {
        add(tr_later("The barrel stops on {tile}."), event.tile);
    }
    void operator()(const castle::BarrelFell& event) {
        add(tr_later("The barrel fills the pit on {tile}."), event.tile);
    }
    void operator()(const castle::StoneThrown& event) {
        add(tr_later("{piece} on {tile} throws."), event.from);
    }
    void operator()(const castle::Exploded& event) {
        add(tr_later("A blast on {tile}."), event.tile);
    }
    void operator()(const castle::Shattered& event) {
        add(say_of(tr_later("{piece} on {tile} destroyed."), event.piece, event.tile));
    }
    /// The rest are told by where things end up.
    void operator()(const auto& /*event*/) {}

    [[nodiscard]] const std::vector<std::string>& sentences() const { return sentences_; }

private:
    void add(std::string sentence) {
        sentences_.push_back(std::move(sentence));
        stepped_to_.reset();
    }
    void add(const char* english, Tile tile) {
        add(say_of(english, foes_.try_emplace(tile.index(), Piece::barrel).first->second, tile));
    }

    Position before_;
    /// The foe that was last on each tile.
    std::map<int, Piece> foes_;
    std::vector<std::string> sentences_;
    /// Set while the last sentence is of a step.
    std::optional<Tile> stepped_to_;
    Tile stepped_from_;
};

} // namespace

void add_sentence(std::string& words, std::string_view sentence) {
    if (const std::size_t end = sentence.find('\n'); end != std::string_view::npos) {
        add_sentence(words, sentence.substr(0, end));
        add_sentence(words, sentence.substr(end + 1));
    } else if (!sentence.empty()) {
        const bool is_ended =
            sentence.ends_with("…") ||
            std::string_view(".!?:").find(sentence.back()) != std::string_view::npos;
        words.append(words.empty() ? "" : " ").append(sentence).append(is_ended ? "" : ".");
    }
}

std::string tile_name(Tile tile) {
    return {static_cast<char>('A' + tile.column()), static_cast<char>('1' + tile.row())};
}

std::string direction_name(Direction direction) {
    constexpr std::array names{tr_later_in("direction", "up"), tr_later_in("direction", "down"),
                               tr_later_in("direction", "left"), tr_later_in("direction", "right")};
    return tr_in("direction", names[static_cast<std::size_t>(direction)]);
}

std::string spoken_turn(const Position& before, const castle::Turn& turn) {
    TurnTeller teller(before);
    for (const castle::Event& event : turn.events) {
        std::visit(teller, event);
    }
    std::string words;
    for (const std::string& sentence : teller.sentences()) {
        add_sentence(words, sentence);
    }
    if (turn.outcome == Outcome::playing) {
        add_sentence(words, whereabouts(turn.board));
        add_sentence(words, neighbours(turn.board));
    }
    return words;
}

std::string spoken_board(const Position& board) {
    std::string words = whereabouts(board);
    for (auto piece = all_pieces.rbegin(); piece != all_pieces.rend(); ++piece) {
        std::vector<std::string> tiles;
        for (const Tile tile : board.all(*piece)) {
            tiles.push_back(tile_name(tile));
        }
        if (!tiles.empty()) {
            add_sentence(words, tr("{piece} on {tiles}.",
                                   {{"piece", piece_name(*piece)}, {"tiles", tr_list(tiles)}}));
        }
    }
    return words;
}

std::string spoken_row(const Position& board, int row) {
    std::string words;
    for (const Tile tile : ~free_tiles(board)) {
        if (tile.row() == row) {
            add_sentence(words, spoken_tile(board, tile));
        }
    }
    return words.empty()
               ? tr("Row {number} is empty.", {{"number", row + 1}})
               : tr("Row {number}. {contents}", {{"number", row + 1}, {"contents", words}});
}

std::string spoken_tile(const Position& board, Tile tile) {
    if (tile == board.warrior) {
        return whereabouts(board);
    }
    return board.pieces().contains(tile)
               ? tr("{piece} on {tiles}.",
                    {{"piece", piece_name(board.at(tile))}, {"tiles", tile_name(tile)}})
               : tr("{tile} is empty.", {{"tile", tile_name(tile)}});
}

std::string spoken_marks(Tile ringed, Tile marked) {
    return tr("The ringed foe is on {ringed}, and the marked tile is {marked}.",
              {{"ringed", tile_name(ringed)}, {"marked", tile_name(marked)}});
}

} // namespace backstep::text
