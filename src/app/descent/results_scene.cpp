// The results of a run, and the table of best runs.
#include "app/descent/log_lines.hpp"
#include "app/descent/screens.hpp"
#include "app/descent/wording.hpp"
#include "app/input/input_guard.hpp"
#include "app/shell/page_scene.hpp"
#include "app/shell/sharing.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/panel.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;
using std::to_string;

constexpr int table_row_height = 13;
constexpr int table_width = 290;

/// Enough for the longest name of any class or monster.
int table_width_for(const Art& art, const Content& content) {
    const Font& font = art.font(Face::text);
    int width = table_width;
    for (const HeroClass& hero_class : content.classes) {
        width = std::max(width, (font.width(text::entry_name(hero_class)) + 1) * table_width / 74);
    }
    for (const MonsterKind& kind : content.monsters) {
        width = std::max(width, (font.width(text::entry_name(kind)) + 3) * table_width / 94);
    }
    return width;
}

/// Draws the table of best runs, and highlights the run with this `number`.
void draw_best_runs(Painter& painter, Rect area, const progress::DescentRecords& records,
                    int number) {
    // Column positions are given for `table_width`, and scaled up in a wider area.
    const auto x = [&area](int usual) {
        return area.x + usual * std::max(area.width, table_width) / table_width;
    };
    const auto draw_row = [&](int y, const std::array<std::string, 5>& cells, Colour colour) {
        painter.text(cells[0], {x(14), y}, {colour, Align::right});
        painter.text(cells[1], {x(56), y}, {colour, Align::right});
        painter.text(painter.shortened(cells[2], x(146) - x(72)), {x(72), y}, {colour});
        painter.text(cells[3], {x(176), y}, {colour, Align::right});
        painter.text(painter.shortened(cells[4], area.right() - x(196)), {x(196), y}, {colour});
    };
    draw_row(area.y, {"", tr("Gold"), tr("Class"), tr("Floor"), tr("Ended by")}, theme::quiet);
    for (int place = 1; (place + 1) * table_row_height <= area.height; ++place) {
        const int y = area.y + place * table_row_height;
        if (place > std::ssize(records.best_runs)) {
            draw_row(y, {to_string(place), "-", "-", "-", "-"}, theme::disabled);
            continue;
        }
        const progress::RunResult& result = records.best_runs[static_cast<std::size_t>(place - 1)];
        draw_row(y,
                 {to_string(place), to_string(result.gold), tr_data(result.class_name),
                  to_string(result.floor), ending_of(result)},
                 result.number == number ? theme::gold : theme::text);
        if (result.is_crowned) {
            painter.icon("icon.crown", {x(186), y + 6});
        }
    }
}

class BestRunsScene : public PageScene {
public:
    explicit BestRunsScene(Context& context) : PageScene(context, tr("Best runs"), {}) {}

private:
    [[nodiscard]] Point page_size(const Art& art, Point /*room*/) const override {
        return {table_width_for(art, context().descent().content()), 11 * table_row_height + 2};
    }

    void draw_page(Painter& painter, Rect inside) const override {
        const progress::DescentRecords& records = context().descent().records();
        if (records.best_runs.empty()) {
            painter.text(tr("No run has ended yet."), inside.centre() - Point{0, 10},
                         {theme::quiet, Align::centre});
        } else {
            draw_best_runs(painter, inside, records, records.runs_begun);
        }
    }
};

class ResultsScene : public PageScene {
public:
    explicit ResultsScene(Context& context)
        : PageScene(context, "", {360, 232}), run_(context.descent().run()),
          menu_(items(), Menu::Touch::compact), input_guard_(context.now, 400, 700, never) {
        set_heading(run_.fate == Fate::won
                        ? tr("The crown is yours")
                        : (run_.fate == Fate::slain ? tr("Slain") : tr("Abandoned")));
    }

private:
    std::vector<MenuItem> items() {
        std::vector<MenuItem> list;
        if (run_.fate == Fate::won) {
            list.push_back({.label = tr("Into the Depths"),
                            .choose = asking(Give{{Order::Kind::delve}}),
                            .help = tr("Endless floors, for more gold.")});
        }
        if (const progress::SavedRun& saved = context().descent().saved_run(); saved.day) {
            list.push_back(
                {tr("Copy my result"), [this, text = daily_run_result(result_of(saved))] {
                     copy_text(text, context());
                 }});
        }
        list.push_back({tr("New run"), asking(Open{Screen::creation})});
        if (list.size() < 3) {
            list.push_back({tr("Best runs"), asking(Open{Screen::best_runs})});
        }
        list.push_back({tr("Title screen"), asking(Open{Screen::title})});
        return list;
    }

    void respond(const Input& input) override {
        if (!input_guard_.drops(input, context().now)) {
            play(menu_.handle(input, context().hotspots));
        }
    }
    void leave() override { ask(Open{Screen::title}); }
    [[nodiscard]] std::vector<KeyHint> keys() const override { return {menu_.key_hint()}; }
    [[nodiscard]] std::string way_back() const override { return tr("[back] Title screen"); }

    [[nodiscard]] std::string story() const {
        const auto say = [this](const char* english) {
            return tr(english, {{"level", run_.hero.level},
                                {"class", text::entry_name(*run_.hero.hero_class)},
                                {"monster", tr_data(run_.killed_by)},
                                {"floor", run_.floor.depth}});
        };
        if (run_.fate == Fate::slain) {
            return say(
                tr_later("Your level {level} {class} fell to the {monster} on floor {floor}."));
        }
        return say(run_.fate == Fate::won
                       ? tr_later("Your level {level} {class} slew the king on floor {floor}.")
                       : tr_later("Your level {level} {class} turned back on floor {floor}."));
    }

    [[nodiscard]] std::string feats() const {
        const Tally& tally = run_.tally;
        return tr_list(
            {tr_n("{count} sure kill", "{count} sure kills", tally[Feat::sure_kills]),
             tr_n("{count} chamber unhurt", "{count} chambers unhurt", tally[Feat::clean_chambers]),
             tr_n("{count} chest", "{count} chests", tally[Feat::chests]),
             tr_n("{count} vault won", "{count} vaults won", tally[Feat::vaults])});
    }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        const Font& font = art.font(Face::text);
        const int width = std::max({360, font.width(story()), font.width(feats()),
                                    table_width_for(art, *run_.content) + 70});
        return {std::min(width, room.x), 232};
    }

    /// Skills, then boons, as many as fit.
    void draw_build(Painter& painter, Rect area) const {
        constexpr int pitch = 20;
        int index = 0;
        const auto add = [&](const std::string& icon, int count) {
            const Point at =
                area.corner() +
                Point{index % (area.width / pitch), index / (area.width / pitch)} * pitch;
            if (painter.art().has(icon) && at.y + pitch <= area.bottom()) {
                painter.icon(icon, at + Point{8, 8});
                if (count > 1) {
                    painter.text(to_string(count), at + Point{19, 7}, {theme::gold, Align::right});
                }
                ++index;
            }
        };
        for (const Skill& skill : run_.hero.skills) {
            add("skill." + skill.ability->look, skill.rank);
        }
        for (const auto& [boon, count] : run_.hero.boons) {
            add("boon." + boon->look, count);
        }
    }

    void draw_page(Painter& painter, Rect inside) const override {
        const int middle = inside.centre().x;
        painter.text(painter.shortened(story(), inside.width), {middle, inside.y},
                     {theme::text, Align::centre});
        const std::string figures =
            tr("[icon.gold] {gold} [icon.skull] {kills} [icon.hourglass] {turns}",
               {{"gold", tr("{gold} gold", {{"gold", run_.tally[Feat::gold]}})},
                {"kills", tr_n("{count} kill", "{count} kills", run_.tally[Feat::kills])},
                {"turns", tr_n("{count} turn", "{count} turns", run_.turns)}});
        Paragraph(painter.art(), figures, inside.width, prompts())
            .draw(painter, {middle, inside.y + 17}, theme::gold, Align::centre);
        painter.text(painter.shortened(feats(), inside.width), {middle, inside.y + 32},
                     {theme::quiet, Align::centre});
        draw_rule(painter, inside.x, inside.y + 49, inside.width);
        const progress::SavedRun& saved = context().descent().saved_run();
        const int top = inside.bottom() - (is_cramped() && run_.fate != Fate::won ? 72 : 92);
        const int room = top - inside.y - 56;
        if (run_.fate == Fate::slain) {
            draw_log(painter, {inside.x, inside.y + 50, inside.width, room}, saved);
        } else {
            draw_best_runs(painter, {inside.x + 36, inside.y + 52, inside.width - 70, room},
                           context().descent().records(), saved.number);
        }
        draw_rule(painter, inside.x, top - 5, inside.width);
        const int menu_width = std::max(124, menu_.width(painter.art()));
        painter.text(tr("Skills and boons"), {inside.x, top - 1}, {theme::quiet});
        draw_build(painter, {inside.x, top + 15, inside.width - menu_width - 10,
                             inside.bottom() - top - 30});
        painter.text(tr("Seed {seed}", {{"seed", run_.seed}}), {inside.x, inside.bottom() - 13},
                     {theme::quiet});
        menu_.draw(
            painter, context().layout,
            {inside.right() - menu_width, top + 2, menu_width, menu_.height(context().layout)});
        painter.text(menu_.focused().help, {inside.right(), inside.bottom() - 13},
                     {theme::text, Align::right});
    }

    const Run& run_;
    Menu menu_;
    InputGuard input_guard_;
};

} // namespace

ScenePointer make_results_scene(Context& context) {
    return std::make_unique<ResultsScene>(context);
}

ScenePointer make_best_runs_scene(Context& context) {
    return std::make_unique<BestRunsScene>(context);
}

} // namespace backstep::app
