// A bot's orders, given as a player would give them with each kind of controls.
#include "app/descent/view/four_way.hpp"
#include "app/descent_rig.hpp"
#include "app/ui/menu.hpp"
#include "descent/bot.hpp"
#include "support/catch.hpp"
#include "text/descent_text.hpp"

namespace backstep::test {
namespace {

using namespace descent;
using app::Command;

class Hands {
public:
    explicit Hands(Rig& rig) : rig_(rig) {}
    virtual ~Hands() = default;
    Hands(const Hands&) = delete;
    Hands& operator=(const Hands&) = delete;

    void give(const Order& order) {
        switch (order.kind) {
        case Order::Kind::move: move(order.direction); break;
        case Order::Kind::strike: press(Command::strike); break;
        case Order::Kind::shoot:
            press(Command::shoot);
            press(static_cast<Command>(order.direction));
            break;
        case Order::Kind::use_skill:
            press(static_cast<Command>(static_cast<int>(Command::skill1) + order.index));
            break;
        case Order::Kind::accept:
            press(static_cast<Command>(run_of(rig_).hero.facing));
            choose_row(order.index);
            if (rig_.game().director().screen() == app::Screen::offer) {
                press(Command::back); // a shop stays open
            }
            break;
        case Order::Kind::choose:
            rig_.wait(4000);
            choose_row(order.index);
            break;
        default: press(Command::bag); choose_row(order.index);
        }
    }

protected:
    [[nodiscard]] Rig& rig() const { return rig_; }
    virtual void press(Command command) = 0;
    virtual void choose_row(int row) {
        for (; row > 0; --row) {
            press(Command::down);
        }
        press(Command::strike);
    }

private:
    void move(Direction direction) {
        const int turns = run_of(rig_).turns;
        press(static_cast<Command>(direction));
        if (rig_.game().director().screen() == app::Screen::offer) {
            REQUIRE(run_of(rig_).turns == turns + 1);
            press(Command::back); // turning to a chest asks at once
        }
    }

    Rig& rig_;
};

class OnKeys : public Hands {
    using Hands::Hands;

    void press(Command command) override {
        static const std::map<Command, SDL_Scancode> keys{
            {Command::up, SDL_SCANCODE_UP},        {Command::down, SDL_SCANCODE_DOWN},
            {Command::left, SDL_SCANCODE_LEFT},    {Command::right, SDL_SCANCODE_RIGHT},
            {Command::strike, SDL_SCANCODE_SPACE}, {Command::back, SDL_SCANCODE_ESCAPE},
            {Command::shoot, SDL_SCANCODE_F},      {Command::bag, SDL_SCANCODE_I},
            {Command::skill1, SDL_SCANCODE_1},     {Command::skill2, SDL_SCANCODE_2},
            {Command::skill3, SDL_SCANCODE_3},     {Command::skill4, SDL_SCANCODE_4}};
        rig().press(keys.at(command));
    }
};

class OnPad : public Hands {
    using Hands::Hands;

    void press(Command command) override {
        static const std::map<Command, SDL_GameControllerButton> buttons{
            {Command::up, SDL_CONTROLLER_BUTTON_DPAD_UP},
            {Command::down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
            {Command::left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
            {Command::right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
            {Command::strike, SDL_CONTROLLER_BUTTON_A},
            {Command::back, SDL_CONTROLLER_BUTTON_B},
            {Command::shoot, SDL_CONTROLLER_BUTTON_X},
            {Command::bag, SDL_CONTROLLER_BUTTON_BACK},
            {Command::skill1, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
            {Command::skill2, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}};
        if (buttons.contains(command)) {
            pad_.tap(buttons.at(command));
            return;
        }
        for (const int pull : {SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN}) {
            pad_.tilt(command == Command::skill3 ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                 : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                      static_cast<Sint16>(pull));
        }
    }

    VirtualPad pad_{rig()};
};

/// In the four-way view, where a pane stands for its arrow.
class OnMouse : public Hands {
    using Hands::Hands;

    void press(Command command) override {
        const app::Layout layout = rig().layout();
        const Run& run = run_of(rig());
        if (const std::optional<Direction> direction = direction_of(command)) {
            const app::Rect screen = app::Rect::at({}, layout.ui_size);
            rig().click(
                layout.ui_scale.pixels(app::FourWayView::pane_of(screen, *direction).centre()));
        } else if (command >= Command::skill1 && command <= Command::skill4) {
            const int slot = static_cast<int>(command) - static_cast<int>(Command::skill1);
            rig().click_text(run.hero.skills.at(static_cast<std::size_t>(slot)).ability->name);
        } else if (command == Command::strike) {
            const Monster* faced = run.floor.monster_at(run.hero.faced());
            rig().click_text((faced != nullptr && faced->is_foe()) ||
                                     is_knockable(run.floor.terrain(run.hero.faced()))
                                 ? "Strike"
                                 : "Wait");
        } else {
            rig().click_text(
                command == Command::back ? "Back" : (command == Command::bag ? "Bag" : "Shoot"));
        }
    }

    /// Counts down from the first row, since two items may have one name.
    void choose_row(int row) override {
        const Run& run = run_of(rig());
        std::vector<std::string> labels{"Heal "};
        if (!run.offer.empty()) {
            labels = {run.offer.front().skill.ability != nullptr
                          ? run.offer.front().skill.ability->name
                          : text::attribute_name(run.offer.front().attribute)};
        } else if (rig().game().director().screen() == app::Screen::bag) {
            labels = {run.hero.bag.front()->name};
        } else if (const Stock* stock = run.floor.stock_at(run.hero.faced())) {
            const Ware& first = stock->wares.front();
            labels = {first.item != nullptr ? first.item->name : first.boon->name};
        }
        for (const app::DrawnText& text : rig().drawn_text()) {
            if (text.text.starts_with(labels.front()) || text.text.starts_with(labels.back())) {
                rig().click(text.area.centre() + rig().layout().ui_scale.pixels(
                                                     app::Point{0, row * app::usual_row_height}));
                return;
            }
        }
        FAIL("no row is called " << labels.front());
    }
};

struct Win {
    std::uint64_t seed = 0;
    std::vector<Order> orders;
    Run run;
};

/// A monk's, with the rolls for Strength and Mind swapped.
Win first_win() {
    Win win;
    while (win.run.fate != Fate::won) {
        win.orders.clear();
        Rolls rolls = roll_attributes(++win.seed);
        std::swap(rolls[0], rolls[3]);
        win.run = start_run(tables(), win.seed, tables().classes[2], rolls);
        play_out(win.run, BotStyle::careful, [&win](const Run&, const Order& order, const Events&) {
            win.orders.push_back(order);
        });
    }
    return win;
}

template <typename Controls>
void play_through(bool is_four_way) {
    const Win win = first_win();
    Rig rig({"--seed", std::to_string(win.seed), "--mute"});
    rig.settings().four_way_view = is_four_way;
    rig.game().draw(0);
    rig.click_text("Descent");
    rig.play("RR"
             "DDA"
             "DDDA"
             "DA");
    CHECK_THAT(rig.screen(), mentions("Let them come"));
    rig.play("AAAAA");
    rig.wait(20);
    CHECK(rig.title() == "Backstep - Descent - floor 1 - turn 0");
    {
        Controls hands(rig);
        for (std::size_t index = 0; index < win.orders.size(); ++index) {
            if (index % 40 == 0) {
                rig.game().capture();
            }
            hands.give(win.orders[index]);
            rig.wait(35);
        }
    }
    CHECK(store::summary_json(run_of(rig)) == store::summary_json(win.run));
    rig.wait(6000);
    CHECK_THAT(rig.screen(), mentions("The crown is yours") &&
                                 mentions("Seed " + std::to_string(win.seed)) &&
                                 mentions("Crowned") &&
                                 mentions(std::to_string(win.run.tally[Feat::gold]) + " gold"));
    rig.relaunch({"--descent", "--mute"});
    rig.wait(1000);
    rig.click_text("Into the Depths");
    CHECK_THAT(rig.title(), mentions("floor 11"));
}

} // namespace

TEST_CASE("A bot's winning run goes through the keyboard from creation to the results") {
    play_through<OnKeys>(GENERATE(false, true));
}

TEST_CASE("A bot's winning run goes through a gamepad") {
    play_through<OnPad>(false);
}

TEST_CASE("A bot's winning run goes through the mouse") {
    play_through<OnMouse>(true);
}

} // namespace backstep::test
