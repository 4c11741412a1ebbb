#include "app/board/marks.hpp"
#include "app/puzzle/screens.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/panel.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

#include <array>

namespace backstep::app {
namespace {

using progress::daily_id;

constexpr int week = 7;
constexpr Point day_size{38, 27};
constexpr int names_height = 13;
constexpr Point month_size{week * day_size.x, names_height + 6 * day_size.y};
constexpr int result_width = 100;

std::chrono::year_month month_of(Date date) {
    const std::chrono::year_month_day day(date);
    return day.year() / day.month();
}

int day_number(Date date) {
    return static_cast<int>(static_cast<unsigned>(std::chrono::year_month_day(date).day()));
}

std::string month_name(Date date) {
    constexpr std::array months{
        tr_later("January {year}"), tr_later("February {year}"), tr_later("March {year}"),
        tr_later("April {year}"),   tr_later("May {year}"),      tr_later("June {year}"),
        tr_later("July {year}"),    tr_later("August {year}"),   tr_later("September {year}"),
        tr_later("October {year}"), tr_later("November {year}"), tr_later("December {year}")};
    const std::chrono::year_month month = month_of(date);
    return tr(months[static_cast<unsigned>(month.month()) - 1],
              {{"year", static_cast<int>(month.year())}});
}

/// A month of daily puzzles, and the result of the day in focus.
class CalendarScene : public PageScene {
public:
    explicit CalendarScene(Context& context)
        : PageScene(context, "", month_size + Point{result_width + 6, 15}),
          records_(context.puzzles().records()), today_(context.services.today()), focus_(today_) {
        focus_on(today_);
    }

    [[nodiscard]] InputContext input_context() const override { return InputContext::pages; }

    /// Midnight may pass while it is open.
    void tick() override { today_ = context().services.today(); }

private:
    [[nodiscard]] bool is_won(Date date) const { return stars_of(records_, daily_id(date)) > 0; }

    void respond(const Input& input) override {
        const Date before = focus_;
        if (const auto* press = std::get_if<Press>(&input)) {
            handle_press(*press);
        } else if (const auto* scroll = std::get_if<Scrolled>(&input)) {
            turn_month(std::clamp(scroll->notches, -1, 1));
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            focus_at(pointer->position);
        } else if (const auto* click = std::get_if<Clicked>(&input);
                   click != nullptr && focus_at(click->position)) {
            choose();
        }
        play(focus_ == before ? std::nullopt : std::optional(Sound::menu_move));
    }

    void handle_press(const Press& press) {
        if (const std::optional<Direction> direction = direction_of(press.command)) {
            focus_on(focus_ +
                     std::chrono::days(column_change(*direction) + week * row_change(*direction)));
        } else if (press.command == Command::previous_page || press.command == Command::next_page) {
            turn_month(press.command == Command::next_page ? 1 : -1);
        } else if (is_press(press, Command::strike)) {
            choose();
        }
    }

    void turn_month(int by) {
        if (by != 0) {
            focus_on((month_of(focus_) + std::chrono::months(by)) / 1);
        }
    }

    bool focus_at(Point point) {
        const std::optional<Hotspot> day = context().hotspots.at(Hotspot::cell, point);
        if (day) {
            focus_on(first_date + std::chrono::days(day->index));
        }
        return day.has_value();
    }

    void focus_on(Date date) {
        focus_ = std::clamp(date, first_date, today_);
        set_heading(month_name(focus_));
        par_ = is_won(focus_) ? castle::quick_level(records_.at(daily_id(focus_)).board).par() : 0;
    }

    void choose() {
        play(Sound::menu_select);
        context().puzzles().chosen_day = focus_;
        is_won(focus_) ? ask(Open{Screen::daily_result}) : ask(Play{daily_id(focus_)});
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return {{is_won(focus_) ? tr("[strike] Result") : tr("[strike] Play"), Command::strike},
                {tr("[previous_page] Earlier"), Command::previous_page},
                {tr("[next_page] Later"), Command::next_page, month_of(focus_) < month_of(today_)}};
    }

    [[nodiscard]] Description spoken_page() const override {
        const int stars = stars_of(records_, daily_id(focus_));
        return {
            aloud(tr("[icon.flame] Streak {days}", {{"days", daily_streak(records_, today_)}})),
            tr_list({focus_ == today_ ? tr("Today") : text::day_name(focus_), format_date(focus_),
                     stars > 0 ? text::stars_in_words(stars) : tr("Not won yet.")})};
    }

    void draw_page(Painter& painter, Rect inside) const override {
        constexpr std::array names{tr_later("Mon"), tr_later("Tue"), tr_later("Wed"),
                                   tr_later("Thu"), tr_later("Fri"), tr_later("Sat"),
                                   tr_later("Sun")};
        int x = inside.x + day_size.x / 2;
        for (const char* name : names) {
            painter.text(tr(name), {x, inside.y - 1}, {theme::quiet, Align::centre});
            x += day_size.x;
        }
        const Date first = month_of(focus_) / 1;
        const int foot = inside.bottom() - 12;
        const Point size{day_size.x, std::min(day_size.y, (foot - inside.y - names_height) / 6)};
        int cell = static_cast<int>(day_of_week(first));
        int won = 0;
        std::size_t days = 0;
        for (Date date = first; month_of(date) == month_of(first); date += std::chrono::days(1)) {
            const Point place{cell % week * size.x, names_height + cell / week * size.y};
            draw_day(painter, Rect::at(inside.corner() + place, size), date);
            won += is_won(date) ? 1 : 0;
            days += date <= today_ ? 1 : 0;
            ++cell;
        }
        painter.text(tr("{some} of {all} days won", {{"some", won}, {"all", days}}),
                     {inside.x + 1, foot}, {theme::text});
        Paragraph(painter.art(),
                  tr("[icon.flame] Streak {days}", {{"days", daily_streak(records_, today_)}}),
                  inside.width, prompts())
            .draw(painter, {inside.right(), foot}, theme::gold, Align::right);
        draw_focused_day(painter, {inside.right() - result_width / 2, inside.y - 1});
    }

    void draw_day(Painter& painter, Rect area, Date date) const {
        const bool is_open = date <= today_;
        const Colour plain = is_open ? theme::text : theme::disabled;
        painter.nine_slice(date == focus_ ? "button.focus" : (is_open ? "button" : "panel.inset"),
                           area.inset(1));
        painter.text(std::to_string(day_number(date)), {area.centre().x, area.y + 1},
                     {date == focus_ ? theme::gold : plain, Align::centre});
        const Point under{area.centre().x, std::max(area.y + 17, area.bottom() - 8)};
        if (is_won(date)) {
            draw_stars(painter, under, stars_of(records_, daily_id(date)));
        } else if (date == today_) {
            painter.icon("icon.sword", under);
        }
        if (is_open) {
            painter.hotspots().add({Hotspot::cell, area, daily_id(date).number});
        }
    }

    void draw_focused_day(Painter& painter, Point top) const {
        painter.text(focus_ == today_ ? tr("Today") : text::day_name(focus_), top,
                     {theme::gold, Align::centre});
        top.y += names_height + 4;
        std::string words = tr("The puzzles grow harder from Monday to Sunday.");
        if (is_won(focus_)) {
            const progress::Record& record = records_.at(daily_id(focus_));
            const progress::FirstWin win = first_win_of(record);
            top.y = draw_miniature(painter, top, record.board).bottom() + 6;
            words = text::verdict_on(win.turns, par_, win.was_aided);
        }
        Paragraph(painter.art(), words, result_width)
            .draw(painter, top, is_won(focus_) ? theme::text : theme::quiet, Align::centre);
    }

    const progress::Records& records_;
    Date today_;
    Date focus_;
    /// Of the day in focus, if it is won.
    int par_ = 0;
};

} // namespace

ScenePointer make_calendar_scene(Context& context) {
    return std::make_unique<CalendarScene>(context);
}

} // namespace backstep::app
