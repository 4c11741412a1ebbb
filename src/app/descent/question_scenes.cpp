// The menus whose answer is an Order for the hero.
#include "app/descent/screens.hpp"
#include "app/descent/wording.hpp"
#include "app/input/input_guard.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/ui/paragraph.hpp"
#include "descent/odds.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;
using Kind = Order::Kind;
using std::to_string;

class LevelUpScene : public MenuScene {
public:
    explicit LevelUpScene(Context& context)
        : MenuScene(context, "", 240), run_(context.descent().run()),
          input_guard_(until_a_pause()) {
        show_offer();
    }

private:
    [[nodiscard]] InputGuard until_a_pause() const { return {context().now, 800, 700, never}; }

    void respond(const Input& input) override {
        // The choice is permanent, so the guard applies to it, but not to moving the focus.
        const bool chooses =
            is_press(input, Command::strike) || std::holds_alternative<Clicked>(input);
        if (chooses && input_guard_.drops(input, context().now)) {
            return;
        }
        const bool was_replacing = replacing_.has_value();
        MenuScene::respond(input);
        if (replacing_ && !was_replacing) {
            input_guard_ = until_a_pause();
            show_slots(run_.offer[static_cast<std::size_t>(*replacing_)]);
        }
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return {{tr("[strike] Choose"), std::nullopt, context().now >= input_guard_.end()}};
    }
    [[nodiscard]] std::string way_back() const override {
        return replacing_ ? tr("[back] Keep them all") : "";
    }
    void leave() override {
        replacing_.reset();
        show_offer();
    }

    MenuItem item_for(const Choice& choice, int index) {
        MenuItem item{.choose = asking(Give{Order::numbered(Kind::choose, index)})};
        const Skill& skill = choice.skill;
        if (choice.boon != nullptr) {
            item.label = text::entry_name(*choice.boon);
            item.help = text::entry_description(*choice.boon);
            item.value = constant(choice.boon->grade == Grade::strong ? tr("Strong") : "");
            item.icon = "boon." + choice.boon->look;
            return item;
        }
        if (skill.ability == nullptr) {
            const int now = run_.stats()[choice.attribute];
            item.label = text::attribute_name(choice.attribute);
            item.value = constant(to_string(now) + " → " + to_string(now + 1));
            item.help = describe(choice.attribute);
            item.icon = "icon.die";
            return item;
        }
        item.label = text::entry_name(*skill.ability);
        item.value = constant(skill.rank == 1 ? tr("New") : rank_text(skill));
        item.help = skill.rank == 1 ? describe(skill) : describe_gain(skill);
        item.icon = "skill." + skill.ability->look;
        if (skill.rank == 1 && run_.hero.skills.size() == most_skills) {
            item.choose = [this, index] { replacing_ = index; };
        }
        return item;
    }

    void show_offer() {
        set_heading(
            run_.offer.front().boon != nullptr
                ? tr("The vault's reward")
                : tr("Level {number}", {{"number", run_.hero.level - run_.pending_offers}}));
        set_preamble(tr("Choose one."));
        std::vector<MenuItem> items;
        items.reserve(run_.offer.size());
        for (const Choice& choice : run_.offer) {
            items.push_back(item_for(choice, static_cast<int>(items.size())));
        }
        set_items(std::move(items), Menu::Touch::asks_twice);
    }

    void show_slots(const Choice& choice) {
        set_preamble(tr("You can hold four skills. Which one goes, for {skill}?",
                        {{"skill", text::entry_name(*choice.skill.ability)}}));
        std::vector<MenuItem> items;
        items.reserve(most_skills);
        for (const Skill& skill : run_.hero.skills) {
            items.push_back({.label = text::entry_name(*skill.ability),
                             .choose = asking(Give{Order::numbered(
                                 Kind::choose, *replacing_, static_cast<int>(items.size()))}),
                             .value = constant(rank_text(skill)),
                             .help = describe(skill),
                             .icon = "skill." + skill.ability->look});
        }
        set_items(std::move(items), Menu::Touch::asks_twice);
    }

    const Run& run_;
    InputGuard input_guard_;
    /// The chosen new skill, while the player picks which old skill it replaces.
    std::optional<int> replacing_;
};

class BagScene : public MenuScene {
public:
    explicit BagScene(Context& context)
        : MenuScene(context, tr_in("what the hero carries", "Bag"), 220, Command::bag) {
        const Run& run = context.descent().run();
        set_preamble(tr("{some} of {all} carried. Using one takes a turn.",
                        {{"some", run.hero.bag.size()}, {"all", run.tuning().bag_size}}));
        std::vector<MenuItem> items;
        items.reserve(run.hero.bag.size() + 1);
        for (const Ability* item : run.hero.bag) {
            const Order order = Order::numbered(Kind::use_item, static_cast<int>(items.size()));
            items.push_back(
                {.label = text::entry_name(*item),
                 .choose = asking(Give{order}),
                 .value = constant(!refusal_of(run, order) && risk_of(run, order) != Risk::none
                                       ? tr("Draws an attack")
                                       : ""),
                 .help = describe(Skill{item}),
                 .icon = "item." + item->look});
        }
        items.push_back({.label = tr("Close"),
                         .choose = asking(Close{}),
                         .help = tr("Shops sell items, and some foes guard one.")});
        set_items(std::move(items), Menu::Touch::asks_twice);
    }
};

/// Everything that a letter key does is here too, so that a gamepad can do it.
class DescentPauseScene : public MenuScene {
public:
    explicit DescentPauseScene(Context& context) : MenuScene(context, tr("Paused"), 176) {
        const bool is_outside = !context.descent().run().vault;
        set_items({
            {.label = tr("Resume"), .choose = asking(Close{}), .help = tr("Back to the dungeon.")},
            command_item(tr("Look"), Command::look, is_outside, tr("Health, speed and the odds.")),
            command_item(tr_in("what the hero carries", "Bag"), Command::bag, is_outside,
                         tr("Use an item.")),
            command_item(tr("To the ladder"), Command::ladder, is_outside,
                         tr("Walk there, if you have found it.")),
            command_item(tr("Map"), Command::map, is_outside, tr("All that you have seen.")),
            command_item(tr("Hero"), Command::hero, is_outside, tr("Stats, skills and boons.")),
            command_item(tr("Log"), Command::log, is_outside, tr("Every roll so far.")),
            command_item(tr("Switch view"), Command::view, is_outside,
                         tr("From above, or four ways at once.")),
            is_outside
                ? screen_item(tr("How to play"), Screen::introduction, tr("Descent in five pages."))
                : screen_item(tr("How to play"), Screen::how_to_play,
                              tr("The puzzle's rules, in pictures.")),
            screen_item(tr("Notices"), Screen::notices, tr("Read the latest notices again.")),
            screen_item(tr("Settings"), Screen::settings, tr("Sound, picture and keys.")),
            screen_item(tr("Abandon the run"), Screen::abandon, tr("It ends here, and is scored.")),
            screen_item(tr("Title screen"), Screen::title, tr("Continue returns to this turn.")),
        });
    }
};

class AbandonScene : public MenuScene {
public:
    explicit AbandonScene(Context& context) : MenuScene(context, tr("Abandon the run?"), 200) {
        set_items({{.label = tr("Fight on"),
                    .choose = asking(Close{}),
                    .help = tr("Quitting the game keeps the run.")},
                   {.label = tr("Abandon it"),
                    .choose = asking(Give{{Kind::abandon}}),
                    .help = tr("This cannot be undone.")}});
    }
};

/// Asks for confirmation before a new run replaces an unfinished one.
class NewRunScene : public MenuScene {
public:
    explicit NewRunScene(Context& context) : MenuScene(context, tr("End the old run?"), 220) {
        const Run& run = context.descent().run();
        const std::string name = text::entry_name(*run.hero.hero_class);
        set_preamble(
            run.fate == Fate::won
                ? tr("Your crowned {class} could still go on into the Depths.", {{"class", name}})
                : tr("Your {class} is on floor {number}.",
                     {{"class", name}, {"number", run.floor.depth}}));
        set_items(
            {{.label = tr("Keep it"), .choose = asking(Close{}), .help = tr("Nothing changes.")},
             command_item(tr("End it and begin"), Command::confirm, true,
                          tr("It is scored, and cannot be undone."))});
    }
};

} // namespace

ScenePointer make_new_run_scene(Context& context) {
    return std::make_unique<NewRunScene>(context);
}

ScenePointer make_level_up_scene(Context& context) {
    return std::make_unique<LevelUpScene>(context);
}

ScenePointer make_bag_scene(Context& context) {
    return std::make_unique<BagScene>(context);
}

ScenePointer make_descent_pause_scene(Context& context) {
    return std::make_unique<DescentPauseScene>(context);
}

ScenePointer make_abandon_scene(Context& context) {
    return std::make_unique<AbandonScene>(context);
}

} // namespace backstep::app
