// The daily run, and the pages about earlier runs.
#include "app/descent/screens.hpp"
#include "app/descent/wording.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/shell/sharing.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;

class DescentMoreScene : public MenuScene {
public:
    explicit DescentMoreScene(Context& context) : MenuScene(context, tr("Descent"), 190) {
        set_items(
            {screen_item(tr("How to play"), Screen::introduction, tr("Descent in five pages.")),
             screen_item(tr("Best runs"), Screen::best_runs, tr("The ten with the most gold.")),
             screen_item(tr("History"), Screen::history, tr("Your latest runs, and their boons.")),
             screen_item(tr("Bestiary"), Screen::bestiary, tr("The foes that you have met."))});
    }
};

class DailyRunScene : public MenuScene {
public:
    explicit DailyRunScene(Context& context)
        : MenuScene(context, tr("Daily run"), 220), runs_(context.descent()),
          today_(context.services.today()) {
        const MenuItem leave{.label = tr("Close"),
                             .choose = asking(Close{}),
                             .help = tr("There is a new run tomorrow.")};
        if (const progress::RunResult* result = runs_.records().result_of(today_)) {
            const std::string line = daily_run_result(*result);
            set_preamble(line);
            set_items({{.label = tr("Copy my result"),
                        .choose = [&context, line] { copy_text(line, context); },
                        .help = tr("For a friend who has played today.")},
                       leave});
            return;
        }
        const HeroClass& hero_class =
            *progress::start_daily_run(runs_.content(), today_).hero.hero_class;
        set_preamble(
            tr("Everyone plays the same {class} on the same floors today, and has one attempt.",
               {{"class", text::entry_name(hero_class)}}));
        if (runs_.is_under_way() && runs_.saved_run().day == today_) {
            set_items({screen_item(
                           tr("Go on with the run"), Screen::descent,
                           tr("You are on floor {number}.", {{"number", runs_.run().floor.depth}})),
                       leave});
        } else {
            set_items(
                {{.label = tr("Begin"),
                  .choose = [this] { runs_.is_under_way() ? ask(Open{Screen::new_run}) : begin(); },
                  .help = text::entry_description(hero_class),
                  .icon = "icon.sword"},
                 leave});
        }
    }

private:
    void respond(const Input& input) override {
        is_press(input, Command::confirm) ? begin() : MenuScene::respond(input);
    }

    void begin() {
        runs_.begin_daily(today_);
        ask(Open{Screen::descent});
    }

    DescentSession& runs_;
    Date today_;
};

class HistoryScene : public MenuScene {
public:
    explicit HistoryScene(Context& context) : MenuScene(context, tr("History"), 330) {
        const Content& content = context.descent().content();
        std::vector<MenuItem> items;
        for (const progress::RunResult& result : context.descent().records().history) {
            items.push_back(
                {.label = tr("{number}. {class}",
                             {{"number", result.number}, {"class", tr_data(result.class_name)}}),
                 .choose = [] {},
                 .value = constant(tr_list({floor_name(result.floor), ending_of(result)})),
                 .help = details_of(result, content),
                 .icon = result.is_crowned ? "icon.crown" : "icon.skull"});
        }
        if (items.empty()) {
            items.push_back({.label = tr("Close"),
                             .choose = asking(Close{}),
                             .help = tr("No run has ended yet.")});
        }
        set_items(std::move(items));
    }

private:
    [[nodiscard]] std::vector<KeyHint> keys() const override { return {{tr("[up] [down] Read")}}; }

    static std::string details_of(const progress::RunResult& result, const Content& content) {
        std::vector<std::string> facts{tr("{gold} gold", {{"gold", result.gold}})};
        for (const Tier& tier : content.tiers) {
            if (tier.rank == result.rank) {
                facts.push_back(result.day ? format_date(*result.day) : text::entry_name(tier));
            }
        }
        std::string lines = tr_list(facts);
        std::vector<std::string> names;
        for (const std::string& id : result.boons) {
            const Boon* boon = find_entry(content.boons, id);
            names.push_back(boon != nullptr ? text::entry_name(*boon) : id);
        }
        if (!names.empty()) {
            add_line(lines, tr_list(names));
        }
        return lines;
    }
};

} // namespace

ScenePointer make_descent_more_scene(Context& context) {
    return std::make_unique<DescentMoreScene>(context);
}

ScenePointer make_daily_run_scene(Context& context) {
    return std::make_unique<DailyRunScene>(context);
}

ScenePointer make_history_scene(Context& context) {
    return std::make_unique<HistoryScene>(context);
}

} // namespace backstep::app
