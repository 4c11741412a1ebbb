// The few lines that open and close each wing, and the ending.
#include "app/castle/screens.hpp"
#include "app/draw/theme.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/panel.hpp"
#include "session/achievements.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::Tale;

int current_wing(const Context& context) {
    return room_of(context.puzzles().game().id).value().wing;
}

/// Each line is a paragraph, so a blank line goes between them.
std::string spaced_out(const std::string& lines) {
    std::string spaced;
    for (const char symbol : lines) {
        spaced.append(symbol == '\n' ? 2 : 1, symbol);
    }
    return spaced;
}

class TaleScene : public PageScene {
public:
    TaleScene(Context& context, Tale tale) : PageScene(context, "", {}), tale_(tale) {
        const castle::Wing& wing = context.puzzles().campaign().wing(current_wing(context));
        set_heading(tr_data(wing.name));
        words_ = spaced_out(tr_data(tale == Tale::opening ? wing.opening : wing.closing));
        context.puzzles().note_told(tale);
        play(Sound::wing_open);
    }

private:
    static constexpr int margin = 5;

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        const int width = std::min(270, room.x);
        return {width, Paragraph(art, words_, width).size().y + 2 * margin};
    }

    void draw_page(Painter& painter, Rect inside) const override {
        Paragraph(painter.art(), words_, inside.width)
            .draw(painter, {inside.centre().x, inside.y + margin}, theme::text, Align::centre);
    }

    [[nodiscard]] Description spoken_page() const override { return {aloud(words_)}; }
    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return {{tr("[strike] Go on"), Command::strike}};
    }
    [[nodiscard]] std::string way_back() const override { return tr("[back] Skip"); }
    void leave() override { tale_ == Tale::opening ? ask(Close{}) : ask(Open{Screen::castle_map}); }

    Tale tale_;
    std::string words_;
};

/// The king's fall and the player's figures. The credits follow, and then the map.
class EndingScene : public BookScene {
public:
    explicit EndingScene(Context& context)
        : BookScene(context, {tr("The king has fallen"), tr("The siege in figures")}, {320, 196}) {
        context.puzzles().note_told(Tale::closing);
        play(Sound::fanfare);
    }

    void resume() override { ask(Open{Screen::castle_map}); }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] bool needs_built_in_art() const override { return true; }
    [[nodiscard]] Framing framing() const override { return Framing::dungeon; }
    [[nodiscard]] Point least_size() const override { return {400, 290}; }
    [[nodiscard]] Surroundings surroundings() const override { return {.tune = "dawn"}; }

    void draw_world(Painter& painter) const override {
        const Sprite& castle = painter.art().sprite("map.castle");
        painter.fill(painter.bounds(), theme::ink);
        painter.sprite(castle, {(painter.bounds().width - castle.size().x) / 2, 0},
                       {.tint = {150, 110, 120}});
    }

private:
    [[nodiscard]] std::string way_back() const override { return tr("[back] Skip"); }
    void leave() override { ask(Open{Screen::credits}); }

    [[nodiscard]] std::string closing() const {
        return tr_data(context().puzzles().campaign().wing(castle::finale.wing).closing);
    }
    [[nodiscard]] Paragraph last_words(const Art& art, int width) const {
        return {art, closing(), width};
    }

    [[nodiscard]] std::string thanks() const {
        std::string lines = tr_n("Your best wins took {count} turn in all.",
                                 "Your best wins took {count} turns in all.",
                                 context().achievements().statistics().castle_turns);
        add_line(lines,
                 tr("Thank you for playing. Under the castle, the Catacombs go on for ever."));
        return lines;
    }

    [[nodiscard]] std::string spoken_leaf() const override {
        const int stars = context().puzzles().castle_progress().all_stars();
        return aloud(page() == 0 ? closing() : text::stars_in_words(stars) + "\n" + thanks());
    }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        return size_for_text(room, [&](int width) {
            return art.sprite("map.ending").size().y + 6 + last_words(art, width).size().y;
        });
    }

    void draw_leaf(Painter& painter, Rect inside) const override {
        if (page() > 0) {
            draw_figures(painter, inside);
            return;
        }
        const Sprite& picture = painter.art().sprite("map.ending");
        painter.sprite(picture, {inside.centre().x - picture.size().x / 2, inside.y});
        last_words(painter.art(), inside.width)
            .draw(painter, {inside.centre().x, inside.y + picture.size().y + 6}, theme::text,
                  Align::centre);
    }

    void draw_figures(Painter& painter, Rect inside) const {
        const PuzzleSession& puzzles = context().puzzles();
        const progress::CastleProgress so_far = puzzles.castle_progress();
        Rect row{inside.x + 16, inside.y + 2, inside.width - 32, Paragraph::line_height};
        const auto draw_row = [&](const std::string& name, int wins, int stars, int rooms,
                                  Colour colour) {
            painter.text(name, row.corner(), {colour});
            painter.icon("icon.check", {row.right() - 154, row.y + 6});
            painter.text(text::some_of(wins, static_cast<std::size_t>(rooms)),
                         {row.right() - 146, row.y}, {colour});
            painter.icon("icon.star", {row.right() - 68, row.y + 6});
            painter.text(
                text::some_of(stars, static_cast<std::size_t>(rooms) * progress::most_stars),
                {row.right() - 60, row.y}, {colour});
            row.y += row.height;
        };
        for (int wing = 0; wing < castle::wing_count; ++wing) {
            draw_row(tr_data(puzzles.campaign().wing(wing).name), so_far.wins_in(wing),
                     so_far.stars_in(wing), castle::rooms_in_a_wing, theme::text);
        }
        draw_rule(painter, row.x, row.y + 2, row.width);
        row.y += 6;
        draw_row(tr("The Castle"), so_far.all_wins(), so_far.all_stars(), castle::room_count,
                 theme::gold);
        Paragraph(painter.art(), thanks(), inside.width)
            .draw(painter, {inside.centre().x, row.y + 8}, theme::quiet, Align::centre);
    }
};

} // namespace

ScenePointer make_wing_opening_scene(Context& context) {
    return std::make_unique<TaleScene>(context, Tale::opening);
}

ScenePointer make_wing_closing_scene(Context& context) {
    return std::make_unique<TaleScene>(context, Tale::closing);
}

ScenePointer make_ending_scene(Context& context) {
    return std::make_unique<EndingScene>(context);
}

} // namespace backstep::app
