// A pack is read in two passes. The first gathers its lines into blocks: a line of text, a board on
// one line, or rows that stand together. The second joins and cuts rows into boards, and gives each
// the text above it as its title. Whatever is left over in either is an error.
#include "core/pack.hpp"

#include "core/pack_line.hpp"
#include "core/text_encoding.hpp"
#include "core/tiles.hpp"

#include <backstep/notation.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace backstep {
namespace {

using Kind = PackLine::Kind;

constexpr std::string_view version_mark = "; Backstep pack, format ";
constexpr char version = '1';

struct Block {
    Kind kind;
    std::size_t line;
    bool is_after_blank;
    /// Rows are six symbols and a line end each.
    std::string text;

    [[nodiscard]] std::size_t rows() const { return text.size() / (board_side + 1); }
};

[[noreturn]] void refuse(std::size_t line, const std::string& fault) {
    throw NotationError("line " + std::to_string(line) + ": " + fault);
}

template <typename Read>
auto on_line(std::size_t line, const Read& read) {
    try {
        return read();
    } catch (const NotationError& error) {
        refuse(line, error.what());
    }
}

std::string_view take_line(std::string_view& text) {
    const auto end = static_cast<std::size_t>(
        std::find_if(text.begin(), text.end(), [](char at) { return at == '\n' || at == '\r'; }) -
        text.begin());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

bool names_a_newer_format(std::string_view line) {
    if (!line.starts_with(version_mark)) {
        return false;
    }
    const std::string_view rest = line.substr(version_mark.size());
    const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789"));
    return number.size() > 1 || (number.size() == 1 && number.front() > version);
}

template <typename Take>
void for_each_block(std::string_view text, const Take& take) {
    std::optional<Block> rows;
    int row = 0; // of the board that is open
    bool is_after_blank = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view raw = take_line(text);
        if (names_a_newer_format(raw)) {
            refuse(number, "this pack is from a newer version of Backstep");
        }
        PackLine line = read_pack_line(raw, row != 0);
        if (rows && line.kind != Kind::row && line.kind != Kind::ignored) {
            take(*std::exchange(rows, std::nullopt));
        }
        if (line.kind == Kind::row) {
            if (!rows) {
                rows = {Kind::row, number, is_after_blank};
            }
            for (const char32_t symbol :
                 on_line(number, [&] { return read_row(line.text, row); })) {
                rows->text += static_cast<char>(symbol);
            }
            rows->text += '\n';
            row = (row + 1) % board_side;
        } else if (line.kind != Kind::blank && line.kind != Kind::ignored) {
            take(Block{line.kind, number, is_after_blank, std::move(line.text)});
        }
        is_after_blank = line.kind == Kind::ignored ? is_after_blank : line.kind == Kind::blank;
    }
    if (rows) {
        take(std::move(*rows));
    }
}

class PackBuilder {
public:
    void take(Block block) {
        // Blank lines may fall inside a board, but then it must end where a block of rows does.
        if (block.kind == Kind::row && rows_ && rows_->rows() + block.rows() <= board_side) {
            rows_->text += block.text;
            block = *std::exchange(rows_, std::nullopt);
        }
        refuse_spare_rows();
        if (block.kind == Kind::board) {
            add_board(block, block.text, block.line);
        } else if (block.kind != Kind::row) {
            add_text(std::move(block));
        } else if (block.rows() % board_side != 0) {
            rows_ = std::move(block);
        } else {
            constexpr std::size_t length = std::size_t{board_side} * (board_side + 1);
            for (std::size_t index = 0; index < block.rows() / board_side; ++index) {
                add_board(block, std::string_view(block.text).substr(index * length, length),
                          block.line + index * board_side);
            }
        }
    }

    std::vector<Puzzle> finish() {
        refuse_spare_rows();
        refuse_spare_title();
        if (sets_titles_apart_ && !distant_first_title_.empty()) {
            puzzles_.front().title = distant_first_title_;
        }
        return std::move(puzzles_);
    }

private:
    void refuse_spare_rows() const {
        if (rows_) {
            on_line(rows_->line, [this] { return parse_board(rows_->text); });
        }
    }

    /// Only above the first board may text stand that is not a title.
    void refuse_spare_title() const {
        if (text_ && text_->kind == Kind::title && !puzzles_.empty()) {
            refuse(text_->line, "this is not a board or a code, and has none under it to be the "
                                "title of (a comment starts with ;)");
        }
    }

    void add_text(Block block) {
        refuse_spare_title();
        // Line after line of six symbols is no heading, but a board in symbols of its own.
        lines_of_six_ = tidy_tiles(block.text).size() == board_side ? lines_of_six_ + 1 : 0;
        if (lines_of_six_ == 3) {
            on_line(block.line, [&] { return read_row(block.text, lines_of_six_ - 1); });
        }
        text_ = std::move(block);
    }

    void add_board(const Block& block, std::string_view text, std::size_t line) {
        if (puzzles_.size() == most_puzzles) {
            refuse(line, "a pack may hold at most " + std::to_string(most_puzzles) + " boards");
        }
        Puzzle puzzle{"", on_line(line, [text] { return parse_board(text); })};
        // Text that a blank line parts from the first board heads the whole file, unless the other
        // titles are set apart like that too.
        if (text_ && block.is_after_blank && puzzles_.empty()) {
            distant_first_title_ = text_->text;
        } else if (text_) {
            puzzle.title = text_->text;
            sets_titles_apart_ |= block.is_after_blank;
        }
        puzzles_.push_back(std::move(puzzle));
        text_.reset();
        lines_of_six_ = 0;
    }

    std::vector<Puzzle> puzzles_;
    /// Rows that make no whole number of boards, so far.
    std::optional<Block> rows_;
    std::optional<Block> text_;
    int lines_of_six_ = 0;
    std::string distant_first_title_;
    bool sets_titles_apart_ = false;
};

} // namespace

std::vector<Puzzle> parse_pack(std::string_view bytes) {
    PackBuilder builder;
    for_each_block(decode_text(bytes), [&builder](Block block) { builder.take(std::move(block)); });
    return builder.finish();
}

std::string format_pack(std::span<const Puzzle> puzzles) {
    std::string text = std::string(version_mark) + version + "\n";
    for (const Puzzle& puzzle : puzzles) {
        std::string rows = format_board(puzzle.board);
        std::replace(rows.begin(), rows.end(), '/', '\n');
        text += "\n" + puzzle.title + (puzzle.title.empty() ? "" : "\n") + rows + "\n";
    }
    return text;
}

bool is_usable_title(const std::string& title) {
    const PackLine line = read_pack_line(title, false);
    return line.kind == Kind::title && line.text == title;
}

} // namespace backstep
