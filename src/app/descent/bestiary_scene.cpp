#include "app/board/room.hpp"
#include "app/descent/screens.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/panel.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;

bool is_summoned(const Content& content, const MonsterKind& kind) {
    return std::any_of(content.skills.begin(), content.skills.end(), [&kind](const Ability& skill) {
        return std::any_of(skill.effects.begin(), skill.effects.end(),
                           [&kind](const Effect& effect) { return effect.creature == &kind; });
    });
}

class BestiaryScene : public PageScene {
public:
    explicit BestiaryScene(Context& context)
        : PageScene(context, "", {340, 190}), slain_(context.descent().records().bestiary) {
        const Content& content = context.descent().content();
        std::vector<MenuItem> items;
        int met = 0;
        for (const MonsterKind& kind : content.monsters) {
            if (!is_summoned(content, kind)) {
                const bool is_met = slain_.contains(kind.id);
                met += is_met ? 1 : 0;
                kinds_.push_back(&kind);
                items.push_back({.label = is_met ? capitalised(text::entry_name(kind)) : "?",
                                 .choose = [] {},
                                 .icon = is_met ? "icon." + kind.look : "icon.lock"});
            }
        }
        set_heading(tr("Bestiary: {some} of {all}", {{"some", met}, {"all", kinds_.size()}}));
        menu_ = Menu(std::move(items));
    }

    [[nodiscard]] bool needs_built_in_art() const override { return true; }

private:
    void respond(const Input& input) override {
        if (!is_press(input, Command::strike)) {
            play(menu_.handle(input, context().hotspots));
        }
    }
    [[nodiscard]] std::vector<KeyHint> keys() const override { return {{tr("[up] [down] Read")}}; }

    [[nodiscard]] std::string facts_of(const MonsterKind& kind) const {
        std::string lines =
            tr("[icon.heart] {health} [icon.speed] {speed} [icon.armour] {armour}",
               {{"health", kind.health}, {"speed", kind.speed}, {"armour", kind.armour}});
        if (kind.floors.least > 0) {
            add_line(lines, tr("Floors {first} to {last}",
                               {{"first", kind.floors.least}, {"last", kind.floors.most}}));
        }
        add_line(lines, tr("[icon.skull] {number} slain", {{"number", slain_.at(kind.id)}}));
        return lines;
    }

    void draw_page(Painter& painter, Rect inside) const override {
        const int menu_width = std::max(110, menu_.width(painter.art()));
        menu_.draw(painter, context().layout, {inside.x, inside.y, menu_width, inside.height});
        const MonsterKind& kind = *kinds_[menu_.focus()];
        const bool is_met = slain_.contains(kind.id);
        const Rect card{inside.x + menu_width + 12, inside.y, inside.width - menu_width - 12,
                        inside.height};
        const Rect portrait = Rect::at(card.corner(), {76, 76});
        painter.nine_slice("panel.inset", portrait);
        draw_floor(painter, portrait.centre() - Point{tile_size, tile_size}, 0, {2, 2});
        const Sprite& figure =
            painter.art().sprite_or(kind.look + ".idle.down", "goblin.idle.down");
        painter.sprite(figure, portrait.centre() + Point{0, 24},
                       {painter.idle_frame(figure), is_met ? Colour{} : theme::ink, !is_met});
        if (is_met) {
            Paragraph(painter.art(), facts_of(kind), card.width - 84, prompts())
                .draw(painter, {portrait.right() + 8, card.y + 3}, theme::text);
        }
        Paragraph(painter.art(),
                  is_met ? text::entry_description(kind) : tr("You have not met this one yet."),
                  card.width, prompts(), 13)
            .draw(painter, {card.x, portrait.bottom() + 6}, theme::text);
    }

    std::map<std::string, int> slain_;
    std::vector<const MonsterKind*> kinds_;
    Menu menu_;
};

} // namespace

ScenePointer make_bestiary_scene(Context& context) {
    return std::make_unique<BestiaryScene>(context);
}

} // namespace backstep::app
