// What a chest, a shop, a shrine or a vault offers, and at what price.
#include "app/board/piece_art.hpp"
#include "app/descent/screens.hpp"
#include "app/descent/wording.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/ui/paragraph.hpp"
#include "descent/odds.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/piece_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;

class OfferScene : public MenuScene {
public:
    explicit OfferScene(Context& context)
        : MenuScene(context, "", 236), run_(context.descent().run()) {
        const Terrain terrain = run_.floor.terrain(run_.hero.faced());
        std::string lines =
            terrain == Terrain::shrine
                ? offer_healing()
                : (terrain == Terrain::vault ? offer_vault() : offer_wares(terrain));
        add_line(lines,
                 tr("You have [icon.heart] {health} of {most}.",
                    {{"health", run_.hero.health}, {"most", run_.stats()[Stat::most_health]}}));
        set_preamble(lines);
        items_.push_back({.label = tr("Leave it"),
                          .choose = asking(Close{}),
                          .help = refusal_.empty() ? tr("It will wait while you are on this floor.")
                                                   : refusal_});
        set_items(std::move(items_), Menu::Touch::asks_twice);
    }

private:
    // Each of these sets the heading, adds its items and returns the words above them.

    std::string offer_healing() {
        const ShrineTerms terms = shrine_terms(run_);
        set_heading(tr("Shrine"));
        add_only_item(
            {.label =
                 terms.health > 0 ? tr("Heal {health}", {{"health", terms.health}}) : tr("Heal"),
             .value = constant(terms.health > 0 ? tr("{gold} gold", {{"gold", terms.gold}}) : ""),
             .help = tr("Spending gold does not lower your score.")});
        return tr(
            "It heals for [icon.gold] {price} a point, and you have {gold}.",
            {{"price", run_.tuning().shrine_price.at(run_.floor.depth)}, {"gold", run_.hero.gold}});
    }

    std::string offer_vault() {
        set_heading(tr("Vault"));
        add_only_item({.label = tr("Go in"), .help = tr("Losing cannot kill you.")});
        for (const Piece piece : run_.act().vault_pieces) {
            items_.push_back({.label = text::piece_name(piece),
                              .choose = [] {},
                              .value = constant(tr("May be inside")),
                              .help = text::piece_rule(piece),
                              .icon = icon_of(piece)});
        }
        return tr("A puzzle, with one attempt: a move that leaves no way to win loses it. Win, and "
                  "choose a free boon. Lose, and it costs [icon.heart] {health}.",
                  {{"health", vault_penalty(run_)}});
    }

    std::string offer_wares(Terrain terrain) {
        const Stock* stock = run_.floor.stock_at(run_.hero.faced());
        for (const Ware& ware : stock != nullptr ? stock->wares : std::vector<Ware>{}) {
            add_ware(ware);
        }
        if (terrain == Terrain::shop) {
            set_heading(tr("Shop"));
            return tr("You have [icon.gold] {gold}. Spending it does not lower your score.",
                      {{"gold", run_.hero.gold}});
        }
        set_heading(terrain == Terrain::rare_chest ? tr("Rare chest") : tr("Chest"));
        return tr("Take one boon, for [icon.heart] {price}.",
                  {{"price", chest_terms(run_, terrain == Terrain::rare_chest).price}});
    }

    void add_only_item(MenuItem item) {
        if (const Refusal refusal = refusal_of(run_, {Order::Kind::accept})) {
            refusal_ = text::refusal_text(*refusal);
        } else {
            item.choose = asking(Give{{Order::Kind::accept}});
        }
        items_.push_back(std::move(item));
    }

    /// One that he cannot take can still be read about.
    void add_ware(const Ware& ware) {
        const Order order = Order::numbered(Order::Kind::accept, static_cast<int>(items_.size()));
        const Entry& entry =
            ware.item != nullptr ? static_cast<const Entry&>(*ware.item) : *ware.boon;
        MenuItem item{.label = text::entry_name(entry),
                      .choose = asking(Give{order}),
                      .value = constant(note_on(ware)),
                      .help = text::entry_description(entry),
                      .icon = (ware.item != nullptr ? "item." : "boon.") + entry.look};
        if (ware.curse != nullptr) {
            add_line(item.help, tr("Cursed! {name}: {description}",
                                   {{"name", text::entry_name(*ware.curse)},
                                    {"description", text::entry_description(*ware.curse)}}));
        }
        if (const Refusal refusal = refusal_of(run_, order)) {
            add_line(item.help, text::refusal_text(*refusal));
            item.choose = [this] { play(Sound::refuse); };
        }
        items_.push_back(std::move(item));
    }

    [[nodiscard]] std::string note_on(const Ware& ware) const {
        if (ware.gold > 0) {
            return tr("{gold} gold", {{"gold", ware.gold}});
        }
        if (ware.boon == nullptr || ware.curse != nullptr) {
            return ware.curse != nullptr ? tr("Cursed") : "";
        }
        const int held = run_.hero.count_of(*ware.boon);
        return held > 0 ? tr("You hold {number}", {{"number", held}})
                        : (ware.boon->grade == Grade::strong ? tr("Strong") : "");
    }

    const Run& run_;
    std::vector<MenuItem> items_;
    /// Why the only offer cannot be taken.
    std::string refusal_;
};

} // namespace

ScenePointer make_offer_scene(Context& context) {
    return std::make_unique<OfferScene>(context);
}

} // namespace backstep::app
