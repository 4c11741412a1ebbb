#include "app/board/board_panels.hpp"

#include "app/board/marks.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/placing.hpp"

#include <array>

namespace backstep::app {
namespace {

constexpr int panel_gap = 2;
constexpr int keys_padding = 5;
constexpr int title_pitch = 12;

void draw_count_row(Painter& painter, Rect row, const Status::Count& count) {
    painter.icon(count.icon, {row.x + 5, row.y + 8});
    painter.text(count.label, row.corner() + Point{14, 2}, {theme::quiet});
    const bool fits_large =
        painter.width(count.value, Face::heading) + painter.width(count.label) + 17 < row.width;
    painter.text(count.value, {row.right(), row.y + (fits_large ? 1 : 2)},
                 {count.colour, Align::right, fits_large ? Face::heading : Face::text});
}

/// At most two lines.
Paragraph title_lines(const Painter& painter, std::string_view text, int width) {
    return {painter.art(), painter.shortened(text, 2 * width - 8), width, {}, title_pitch};
}

} // namespace

void BoardPanels::keep_clear(Tile figure) {
    painter_.kept_clear.push_back(layout_.figure_in_ui(figure));
}

bool BoardPanels::can_show(Rect panel) const {
    return panel.overlap(covered_) == 0 && panel.bottom() <= painter_.bounds().bottom();
}

Rect BoardPanels::draw_panel(int height) {
    const Rect panel = Rect::at(free_.corner(), {free_.width, height});
    painter_.nine_slice("panel", panel);
    free_.y += height + panel_gap;
    free_.height -= height + panel_gap;
    return panel;
}

void BoardPanels::draw_status(const Status& status) {
    is_roomy() ? draw_tall_status(status) : draw_short_status(status);
    painter_.kept_clear.push_back(painter_.panels.back());
}

void BoardPanels::draw_tall_status(const Status& status) {
    constexpr int row_height = 19;
    const int room = free_.width - 12;
    const Paragraph subtitle = title_lines(painter_, status.subtitle, room + 4);
    const Paragraph title = title_lines(painter_, status.title, room);
    const int extra = title.size().y - title_pitch;
    const int rows = static_cast<int>(status.counts.size()) + (status.stars ? 1 : 0);
    const Paragraph detail(painter_.art(), status.detail, room + 4, {}, title_pitch);
    const int under = status.detail.empty() ? 5 + rows * row_height : detail.size().y + 2;
    Rect inside = draw_panel(36 + subtitle.size().y + extra + under).inset(8);
    const int middle = inside.centre().x;

    subtitle.draw(painter_, {middle, inside.y - 1}, theme::quiet, Align::centre);
    inside.y += subtitle.size().y;
    if (extra == 0) {
        draw_heading(painter_, status.title, {middle, inside.y + 1}, room, status.title_colour);
    } else {
        title.draw(painter_, {middle, inside.y + 3}, status.title_colour, Align::centre);
    }
    Rect row{inside.x, inside.y + 26 + extra, inside.width, row_height};
    if (!status.detail.empty()) {
        detail.draw(painter_, {middle, row.y - 6}, theme::text, Align::centre);
        return;
    }
    draw_rule(painter_, row.x, row.y - 5, row.width);
    for (const Status::Count& count : status.counts) {
        draw_count_row(painter_, row, count);
        row.y += row_height;
    }
    if (status.stars) {
        draw_rule(painter_, row.x, row.y + 1, row.width);
        draw_stars(painter_, {middle, row.y + 11}, *status.stars);
    }
    if (status.is_aided) {
        painter_.icon("icon.bulb", {row.right() - 5, row.y + 11});
    }
}

void BoardPanels::draw_short_status(const Status& status) {
    constexpr int icon_width = 13;
    const int width = free_.width - 10;
    std::vector<Point> sizes;
    std::vector<std::function<void(Rect)>> parts;
    const auto add_text = [&](const Paragraph& words, Colour colour) {
        sizes.push_back(words.size() + Point{0, 1});
        parts.emplace_back([this, words, colour](Rect place) {
            words.draw(painter_, {place.centre().x, place.y}, colour, Align::centre);
        });
    };
    if (!status.subtitle.empty()) {
        add_text(title_lines(painter_, status.subtitle, width), theme::quiet);
    }
    add_text(title_lines(painter_, status.title, width), status.title_colour);
    if (!status.detail.empty()) {
        add_text(Paragraph(painter_.art(), status.detail, width, {}, title_pitch), theme::text);
    }
    for (const Status::Count& count : status.counts) {
        const int label = painter_.width(count.label) + 3;
        // Room for two digits keeps the panels still as the turns go by.
        const int value = std::max(painter_.width(count.value), painter_.width("00"));
        sizes.push_back({icon_width + label + value, 13});
        parts.emplace_back([this, &count, label](Rect place) {
            painter_.icon(count.icon, {place.x + 5, place.y + 6});
            painter_.text(count.label, {place.x + icon_width, place.y}, {theme::quiet});
            painter_.text(count.value, {place.x + icon_width + label, place.y}, {count.colour});
        });
    }
    if (status.stars) {
        sizes.push_back({33, 13});
        parts.emplace_back(
            [&](Rect place) { draw_stars(painter_, place.centre(), *status.stars); });
    }
    if (status.is_aided) {
        sizes.push_back({9, 13});
        parts.emplace_back([this](Rect place) { painter_.icon("icon.bulb", place.centre()); });
    }
    const std::vector<Rect> places = flow(sizes, width, 5);
    const Point corner = draw_panel(places.back().bottom() + 8).corner() + Point{5, 4};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        parts[index](Rect::at(corner + places[index].corner(), places[index].size()));
    }
}

void BoardPanels::draw_moves(std::span<const Action> moves, int played) {
    constexpr int pitch = 14;
    constexpr int rim = 4;
    const int across = (free_.width - 2 * rim) / pitch;
    const int count = static_cast<int>(moves.size()) + 1;
    const int all_rows = (count + across - 1) / across;
    const int rows = std::clamp((free_.height - 2 * rim) / pitch, 1, all_rows);
    const Rect area = Rect::at(free_.corner(), {free_.width, rows * pitch + 2 * rim});
    if (moves.empty() || !can_show(area)) {
        return;
    }
    draw_panel(area.height);
    // A long list shows only the part around the present turn.
    const int shown = rows * across;
    const int first = rows == 1
                          ? std::clamp(played - across / 2, 0, std::max(0, count - shown))
                          : std::clamp(played / across - rows / 2, 0, all_rows - rows) * across;
    const Point corner{area.centre().x - across * pitch / 2, area.y + rim};
    for (int turn = first; turn < std::min(count, first + shown); ++turn) {
        const Point cell{(turn - first) % across, (turn - first) / across};
        const Rect place = Rect::at(corner + cell * pitch, {pitch, pitch});
        painter_.hotspots().add({Hotspot::turn, place, turn});
        if (turn == played || place.contains(painter_.pointer())) {
            // A box would make the sword look like a tick.
            painter_.fill({place.x + 1, place.bottom() - 1, pitch - 2, 2},
                          turn == played ? theme::gold : theme::quiet);
        }
        painter_.icon(turn == 0 ? "icon.flag" : icon_of(moves[static_cast<std::size_t>(turn - 1)]),
                      place.centre(), {.tint = Colour{}.faded(turn <= played ? 1 : 0.45)});
    }
}

void BoardPanels::draw_keys(std::span<const KeyHint> keys) {
    if (give_to_touch_bar(painter_, keys)) {
        return;
    }
    Rect panel = is_roomy() ? layout_.keys_area : free_;
    const bool is_in_rows = !is_roomy() && layout_.keys_area.width > layout_.keys_area.height;
    const int width = panel.width - 2 * keys_padding;
    panel.height =
        2 * keys_padding + (is_in_rows ? key_rows_height(painter_.art(), keys, prompts_, width)
                                       : key_column_size(painter_.art(), keys, prompts_, width).y);
    if (!can_show(panel)) {
        return;
    }
    if (is_roomy()) {
        painter_.nine_slice("panel", panel);
    } else {
        draw_panel(panel.height);
    }
    (is_in_rows ? draw_key_rows : draw_key_column)(painter_, keys, prompts_,
                                                   panel.inset(keys_padding).corner(), width);
}

void BoardPanels::draw_message(std::string_view text) {
    if (text.empty()) {
        return;
    }
    const Rect board = layout_.board_in_ui();
    const Rect screen = painter_.bounds();
    const Paragraph message(painter_.art(), text, std::min(screen.width - 20, 440), prompts_);
    const Point size = banner_size(message);
    const int x = std::clamp(board.centre().x - size.x / 2, 0, screen.width - size.x);
    const int above_a_raised_sword = layout_.ui_rect({0, -18, 0, 0}).y - size.y;
    const std::array places{Rect::at({x, std::max(0, above_a_raised_sword)}, size),
                            Rect::at({x, std::min(board.bottom(), screen.height) - size.y}, size)};
    const Rect box = clearest_of(places, painter_.kept_clear);
    draw_banner(painter_, message, {box.centre().x, box.y});
}

std::optional<int> clicked_turn(const Input& input, const Hotspots& last_frame) {
    const auto* click = std::get_if<Clicked>(&input);
    const std::optional<Hotspot> cell =
        click != nullptr ? last_frame.at(Hotspot::turn, click->position) : std::nullopt;
    return cell ? std::optional(cell->index) : std::nullopt;
}

} // namespace backstep::app
