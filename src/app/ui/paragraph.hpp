#pragma once

#include "app/draw/painter.hpp"
#include "app/input/controls.hpp"

#include <functional>
#include <string>
#include <vector>

namespace backstep::app {

/// The picture for a word in braces, such as {undo}.
using Prompts = std::function<std::optional<ButtonPicture>(std::string_view)>;

/// Text broken into lines that fit. With `prompts`, a word in braces that names a command or a
/// sprite is shown as its button or its picture; text from outside the game goes without.
class Paragraph {
public:
    static constexpr int line_height = 14;

    Paragraph(const Art& art, std::string_view text, int width, const Prompts& prompts = {},
              int pitch = line_height);

    [[nodiscard]] Point size() const;
    /// `at` is the top of the first line, at its left, middle or right.
    void draw(Painter& painter, Point at, Colour colour, Align align = Align::left) const;

private:
    enum class Kind : std::uint8_t { text, key, sprite };
    struct Run {
        Kind kind;
        std::string content;
        int width;
        int x = 0;
    };
    struct Line {
        std::vector<Run> runs;
        int width = 0;
    };

    void add_word(const Art& art, std::string_view word, const Prompts& prompts);
    void add(Run run, int gap);

    int room_;
    int pitch_;
    std::vector<Line> lines_{1};
};

} // namespace backstep::app
