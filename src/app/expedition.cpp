#include "app/expedition.hpp"

namespace backstep::app {

using descent::Fate;
using progress::Chronicle;

Expedition::Expedition(const descent::Content& content, SaveWriter& writer, Chronicle chronicle,
                       std::optional<progress::Crawl> crawl)
    : content_(content), writer_(writer), chronicle_(std::move(chronicle)),
      crawl_(std::move(crawl)) {
    if (crawl_) {
        // In case the game stopped between writing the run and the chronicle.
        Chronicle caught_up = chronicle_;
        record(caught_up, *crawl_);
        keep(caught_up);
    }
}

bool Expedition::is_under_way() const {
    return crawl_ && (run().fate == Fate::playing || run().fate == Fate::won);
}

void Expedition::choose_seed(std::uint64_t seed) {
    chronicle_.next_seed = seed;
    writer_.write(store::file_for(chronicle_));
}

void Expedition::begin(const descent::HeroClass& hero_class, const descent::Rolls& rolls) {
    if (descent::Events events; crawl_) {
        act({descent::Order::Kind::abandon}, events);
    }
    const std::uint64_t seed = chronicle_.next_seed;
    crawl_ = {chronicle_.runs_begun + 1,
              start_run(content_, seed, hero_class, rolls),
              {{"You rise from your tomb. The king is ten floors down."}},
              1};
    chronicle_.next_seed = Random(seed).next();
    save();
}

descent::Refusal Expedition::act(const descent::Order& order, descent::Events& events) {
    opened_.clear();
    const descent::Refusal refusal = progress::act(crawl_.value(), order, events);
    if (!refusal) {
        save();
    }
    return refusal;
}

void Expedition::save() {
    writer_.write(store::file_for(*crawl_));
    Chronicle next = chronicle_;
    next.is_latest = true;
    record(next, *crawl_);
    for (const descent::HeroClass& hero_class : content_.classes) {
        if (next.is_open(hero_class) && !chronicle_.is_open(hero_class)) {
            opened_.push_back(&hero_class);
        }
    }
    keep(next);
}

void Expedition::set_aside() {
    if (chronicle_.is_latest) {
        chronicle_.is_latest = false;
        writer_.write(store::file_for(chronicle_));
    }
}

void Expedition::keep(const Chronicle& chronicle) {
    if (chronicle != chronicle_) {
        chronicle_ = chronicle;
        writer_.write(store::file_for(chronicle_));
    }
}

} // namespace backstep::app
