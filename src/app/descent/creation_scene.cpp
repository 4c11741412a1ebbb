#include "app/board/room.hpp"
#include "app/descent/screens.hpp"
#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/wording.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/paragraph.hpp"
#include "descent/odds.hpp"
#include "session/descent_session.hpp"
#include "session/notices.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;
using std::to_string;

constexpr int most_rows = 10;
constexpr int fewest_rows = 7;
constexpr std::size_t tier_row = 1;

/// Lets the player choose a class, and swap two of the attribute rolls.
class CreationScene : public PageScene {
public:
    explicit CreationScene(Context& context)
        : PageScene(context, tr("Choose your hero"), {372, 226}), descent_(context.descent()),
          tier_(&descent_.content().normal_tier()),
          rolled_(roll_attributes(descent_.records().next_seed)), rolls_(rolled_),
          menu_(items(), Menu::Touch::compact) {
        descent_.choose_seed(descent_.records().next_seed); // save it, to prevent rerolls
        play(Sound::dice);
        if (descent_.has_run()) {
            class_index_ = static_cast<std::size_t>(descent_.run().hero.hero_class -
                                                    descent_.content().classes.data());
            tier_ = descent_.run().tier != nullptr &&
                            descent_.run().rank() <= descent_.records().highest_open_rank
                        ? descent_.run().tier
                        : tier_;
        }
    }

    void resume() override {
        if (is_introducing_) {
            begin();
        }
    }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] Framing framing() const override { return Framing::dungeon; }
    [[nodiscard]] bool needs_built_in_art() const override { return true; }
    [[nodiscard]] Point least_size() const override { return dungeon_screen; }
    [[nodiscard]] std::string caption() const override { return tr("Descent"); }
    void draw_world(Painter& painter) const override {
        context().room.draw(painter, context().layout.board_corner, 0);
        context().room.draw_light(painter, context().layout.board_corner, false);
        painter.fill(painter.bounds(), theme::ink.faded(0.6));
    }

private:
    [[nodiscard]] const HeroClass& chosen() const {
        return descent_.content().classes[class_index_];
    }
    [[nodiscard]] bool is_open() const { return descent_.records().is_open(chosen()); }
    [[nodiscard]] Stats chosen_stats() const {
        const Tuning& tuning = tier_->tuning;
        return stats_of(make_hero(chosen(), rolls_, tuning), tuning);
    }

    std::vector<MenuItem> items() {
        const auto turn = [this](int by) {
            const std::size_t count = descent_.content().classes.size();
            class_index_ = (class_index_ + (by > 0 ? 1 : count - 1)) % count;
        };
        std::vector<MenuItem> list{
            {.label = tr("Class"),
             .value = [this] { return "← " + text::entry_name(chosen()) + " →"; },
             .adjust = turn,
             .help =
                 tr("Some classes open through deeds. You may also swap two of the four rolls.")},
            {.label = tr("Tier"),
             .value = [this] { return "← " + text::entry_name(*tier_) + " →"; },
             .adjust = [this](int by) { turn_tier(by); },
             .help = tr("A win opens a harder tier.")}};
        for (std::size_t index = 0; index < attributes.size(); ++index) {
            list.push_back({.label = text::attribute_name(attributes[index]),
                            .choose = [this, index] { pick(index); },
                            .value = [this, index] { return figure_of(index); },
                            .help = tr("{use} Choose two to swap their rolls.",
                                       {{"use", describe(attributes[index])}})});
        }
        list.push_back({.label = tr("Begin"),
                        .choose = [this] { begin(); },
                        .help = descent_.is_under_way()
                                    ? tr("This ends the run that is under way, after asking.")
                                    : tr("Ten floors, one life.")});
        if (descent_.is_under_way()) {
            list.push_back({.label = tr("Go on with the run"),
                            .choose = asking(Open{Screen::descent}),
                            .help = tr("You are on floor {number}.",
                                       {{"number", descent_.run().floor.depth}})});
        }
        list.push_back({.label = tr("Daily run"),
                        .choose = asking(Open{Screen::daily_run}),
                        .help = tr("The same run for everyone, once a day.")});
        list.push_back({.label = tr("More"),
                        .choose = asking(Open{Screen::descent_more}),
                        .help = tr("How to play, your runs, and the bestiary.")});
        return list;
    }

    void turn_tier(int by) {
        const std::vector<Tier>& tiers = descent_.content().tiers;
        const auto open = std::count_if(tiers.begin(), tiers.end(), [this](const Tier& tier) {
            return tier.rank <= descent_.records().highest_open_rank;
        });
        tier_ = &tiers[static_cast<std::size_t>((tier_ - tiers.data() + (by > 0 ? 1 : open - 1)) %
                                                open)];
    }

    [[nodiscard]] std::string figure_of(std::size_t index) const {
        if (held_ == index) {
            return tr("Swap with…");
        }
        const int change = chosen().stats[attributes[index]];
        const std::string sum =
            to_string(rolls_[index]) + (change > 0 ? "+" : "") + to_string(change) + " = ";
        return (change == 0 ? "" : sum) + to_string(rolls_[index] + change);
    }

    /// Only one swap is allowed, so a second starts again from the rolls.
    void pick(std::size_t index) {
        if (held_) {
            std::swap(rolls_[*held_], rolls_[index]);
            held_.reset();
        } else {
            rolls_ = rolled_;
            held_ = index;
        }
    }

    void begin() {
        if (is_open() && descent_.records().runs_begun == 0 && !is_introducing_) {
            is_introducing_ = true;
            ask(Open{Screen::introduction});
        } else if (is_open() && descent_.is_under_way()) {
            ask(Open{Screen::new_run});
        } else if (is_open()) {
            start_run();
        } else {
            context().notices.tell(tr("That class is not open yet. {deed}",
                                      {{"deed", tr_data(chosen().deed->description)}}));
        }
    }

    void start_run() {
        descent_.begin(chosen(), rolls_, tier_);
        ask(Open{Screen::descent});
    }

    void respond(const Input& input) override {
        if (is_press(input, Command::confirm)) {
            start_run();
        } else if (is_press(input, Command::strike) && menu_.focused().adjust) {
            play(Sound::menu_select);
            begin();
        } else {
            play(menu_.handle(input, context().hotspots));
        }
    }
    void leave() override {
        if (!std::exchange(held_, std::nullopt)) {
            ask(Open{Screen::title});
        }
    }
    [[nodiscard]] std::vector<KeyHint> keys() const override {
        std::vector<KeyHint> hints{menu_.key_hint()};
        if (menu_.focused().adjust) {
            hints.push_back({tr("[strike] Begin"), Command::strike});
        }
        return hints;
    }

    /// Describes a fight with the table's first monster, to show what the rolls are worth.
    [[nodiscard]] std::string first_fight() const {
        const Content& content = descent_.content();
        const MonsterKind& kind = content.monsters.front();
        const Run run{.content = &content, .hero = make_hero(chosen(), rolls_, content.tuning)};
        const Monster monster{.kind = &kind};
        const Attack* attack = monster.next_attack();
        const double ours = melee_odds(run, monster).chance();
        const double theirs = attack ? odds_against_hero(run, monster, *attack).chance() : 0;
        return tr("Let a {monster} step up and you always hit; else {ours}. It hits you {theirs}.",
                  {{"monster", text::entry_name(kind)},
                   {"ours", percent(ours)},
                   {"theirs", percent(theirs)}});
    }

    [[nodiscard]] std::string about(const HeroClass& hero_class) const {
        std::string lines = text::entry_description(hero_class);
        if (!descent_.records().is_open(hero_class)) {
            const Deed& deed = *hero_class.deed;
            add_line(lines, "");
            add_line(lines, tr("[icon.lock] {deed} Your best is {best}.",
                               {{"deed", tr_data(deed.description)},
                                {"best", descent_.records().best_feats[deed.feat]}}));
            return lines;
        }
        for (const Ability* skill : hero_class.skills) {
            add_line(lines, tr("[icon.skill] {name}: {description}",
                               {{"name", text::entry_name(*skill)},
                                {"description", text::entry_description(*skill)}}));
        }
        return lines;
    }

    [[nodiscard]] std::string figures() const {
        const Stats stats = chosen_stats();
        std::string lines =
            tr("[icon.heart] {health} health", {{"health", stats[Stat::most_health]}});
        add_line(lines, tr("[icon.sword] {damage} damage",
                           {{"damage",
                             spread_text({stats[Stat::least_damage], stats[Stat::most_damage]})}}));
        add_line(lines, tr("[icon.armour] {armour} armour", {{"armour", stats[Stat::armour]}}));
        add_line(lines, tr_n("[icon.skill] {count} skill point",
                             "[icon.skill] {count} skill points", stats[Stat::skill_points]));
        add_line(lines, tr_n("[icon.missile] {count} missile", "[icon.missile] {count} missiles",
                             stats[Stat::missiles]));
        return lines;
    }

    /// The menu takes a fixed share of the page's width, and the card the rest.
    static int menu_width_in(int page_width) { return page_width * 164 / 372; }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        Point size = size_for_text(room, [&](int width) {
            const int left = menu_width_in(width);
            int height = 0;
            for (const HeroClass& hero_class : descent_.content().classes) {
                height = std::max(
                    height, 81 +
                                Paragraph(art, about(hero_class), width - left - 10, prompts(), 13)
                                    .size()
                                    .y +
                                12);
            }
            for (const MenuItem& item : menu_.items()) {
                height = std::max(height, most_rows * usual_row_height + 9 +
                                              Paragraph(art, item.help, left).size().y + 8);
            }
            return height;
        });
        size.x =
            is_cramped() ? room.x : std::max(size.x, art.font(Face::text).width(first_fight()));
        return size;
    }

    /// The hero on four tiles of floor, from the front and from the side.
    void draw_portrait(Painter& painter, Point corner) const {
        draw_floor(painter, corner, 0, {2, 2});
        const Colour tint = is_open() ? Colour{} : theme::ink;
        for (const auto& [pose, feet] :
             {std::pair(".idle.down", Point{44, 30}), std::pair(".walk.right", Point{20, 58})}) {
            const Sprite& figure =
                painter.art().sprite_or(chosen().look + pose, "warrior.idle.down");
            painter.sprite("shadow", corner + feet - Point{0, 1});
            painter.sprite(figure, corner + feet, {painter.idle_frame(figure), tint, !is_open()});
        }
    }

    /// Draws the portrait and the figures, or if room is short only the figures, in two columns.
    /// Returns the y at which they end.
    int draw_figures(Painter& painter, Rect card) const {
        const std::string lines = figures();
        if (is_cramped()) {
            const std::size_t split = lines.rfind('\n', lines.rfind('\n') - 1);
            const Paragraph first(painter.art(), lines.substr(0, split), card.width, prompts());
            first.draw(painter, card.corner(), theme::text);
            Paragraph(painter.art(), lines.substr(split + 1), card.width - first.size().x - 8,
                      prompts())
                .draw(painter, {card.x + first.size().x + 8, card.y}, theme::text);
            return card.y + first.size().y;
        }
        const Rect portrait = Rect::at(card.corner(), {76, 76});
        painter.nine_slice("panel.inset", portrait);
        draw_portrait(painter, portrait.centre() - Point{tile_size, tile_size});
        Paragraph(painter.art(), lines, card.width - 84, prompts())
            .draw(painter, {portrait.right() + 8, card.y + 3}, theme::text);
        return portrait.bottom();
    }

    void draw_page(Painter& painter, Rect inside) const override {
        const int menu_width = menu_width_in(inside.width);
        const int rows_height = (is_cramped() ? fewest_rows : most_rows) * usual_row_height;
        menu_.draw(painter, context().layout, Rect::at(inside.corner(), {menu_width, rows_height}));
        const int foot = inside.y + rows_height + 4;
        draw_rule(painter, inside.x, foot, menu_width);
        Paragraph(painter.art(), menu_.focused().help, menu_width)
            .draw(painter, {inside.x, foot + 5}, theme::quiet);

        const Rect card{inside.x + menu_width + 10, inside.y, inside.width - menu_width - 10,
                        inside.height};
        const Paragraph words(painter.art(),
                              menu_.focus() == tier_row ? text::entry_description(*tier_)
                                                        : about(chosen()),
                              card.width, prompts(), 13);
        const int top = draw_figures(painter, card) + 5;
        words.draw(painter, {card.x, top}, theme::text);
        const Paragraph fight(painter.art(), first_fight(),
                              is_cramped() ? card.width : Paragraph::unbroken);
        if (const int y = inside.bottom() + 3 - fight.size().y;
            !is_cramped() || y > top + words.size().y) {
            fight.draw(painter, {inside.right(), y}, theme::gold, Align::right);
        }
    }

    DescentSession& descent_;
    const Tier* tier_;
    Rolls rolled_;
    Rolls rolls_;
    std::size_t class_index_ = 0;
    /// The first of two rolls to swap.
    std::optional<std::size_t> held_;
    bool is_introducing_ = false;
    Menu menu_;
};

} // namespace

ScenePointer make_creation_scene(Context& context) {
    return std::make_unique<CreationScene>(context);
}

} // namespace backstep::app
