#include "text/descent_log.hpp"

#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::text {
namespace {

using namespace descent;

std::string monster_name(const std::string& id, const Content& content) {
    const MonsterKind* kind = find_entry(content.monsters, id);
    return kind != nullptr ? entry_name(*kind) : id;
}

Entry record_in(const LogLine& line, const Content& content) {
    const Entry* entry = entry_with_key(line.subject, content);
    return entry != nullptr
               ? Entry{.name = entry_name(*entry), .description = entry_description(*entry)}
               : Entry{.name = line.subject};
}

std::string means_name(const LogLine& line, const Content& content) {
    switch (line.means) {
    case AttackSource::blow: return tr_in("means", "blow");
    case AttackSource::cleave: return tr_in("means", "cleave");
    case AttackSource::thorn: return tr_in("means", "thorn");
    case AttackSource::fire: return tr_in("means", "fire");
    case AttackSource::collision: return tr_in("means", "shove");
    case AttackSource::spear: return tr_in("means", "set spear");
    case AttackSource::gas: return tr_in("means", "grave gas");
    case AttackSource::execution: return tr_in("means", "last blow");
    case AttackSource::ability: return record_in(line, content).name;
    default: return tr_data(line.subject);
    }
}

std::string sum_text(int first, int second) {
    return std::to_string(first) + (second < 0 ? "" : "+") + std::to_string(second);
}

/// Empty if no die was rolled.
std::string roll_text(const LogLine& line) {
    const LogLine::Dice& dice = line.dice;
    if (dice.test == RollKind::opposed) {
        const std::string own = sum_text(dice.attack, dice.own_die);
        const std::string other = sum_text(dice.defence, dice.other_die);
        return dice.attack + dice.own_die == dice.defence + dice.other_die
                   ? tr("Str {own} ties with Dex {other}", {{"own", own}, {"other", other}})
                   : tr("Str {own} against Dex {other}", {{"own", own}, {"other", other}});
    }
    if (dice.test != RollKind::d20) {
        return "";
    }
    const std::string own = sum_text(dice.own_die, dice.attack);
    return line.amount == 0 && dice.own_die + dice.attack == dice.defence
               ? tr("d20: {own} ties with armour class {armour}",
                    {{"own", own}, {"armour", dice.defence}})
               : tr("d20: {own} against armour class {armour}",
                    {{"own", own}, {"armour", dice.defence}});
}

/// The message for what a hazard does to the hero, or to a monster.
const char* hazard_message(AttackSource::Kind means, bool is_hero) {
    switch (means) {
    case AttackSource::pit: return tr_later("The {target} drops into the pit.");
    case AttackSource::barrel: return tr_later("The barrel hits the {target} for {wound}.");
    case AttackSource::spikes:
        return is_hero ? tr_later("The spikes wound you for {wound}.")
                       : tr_later("The spikes wound the {target} for {wound}.");
    default:
        return is_hero ? tr_later("The blast wounds you for {wound}.")
                       : tr_later("The blast hits the {target} for {wound}.");
    }
}

/// Every message about a blow may use any of the same five arguments.
LogText blow_text(const LogLine& line, const Content& content) {
    const std::string roll = roll_text(line);
    const auto say = [&](Tone tone, const char* english) {
        return LogText{tr(english, {{"attacker", monster_name(line.actor, content)},
                                    {"target", monster_name(line.target, content)},
                                    {"means", means_name(line, content)},
                                    {"wound", line.amount},
                                    {"roll", roll}}),
                       tone};
    };
    if (line.dice.test == RollKind::parried) {
        return say(Tone::quiet, line.actor.empty()
                                    ? tr_later("Your {means} does nothing to the {target}.")
                                    : tr_later("The {target} is unharmed."));
    }
    if (line.means >= AttackSource::pit) {
        return say(line.target.empty() ? Tone::bad : Tone::good,
                   hazard_message(line.means, line.target.empty()));
    }
    if (line.actor.empty()) {
        if (line.amount == 0) {
            return say(Tone::quiet, tr_later("Your {means} misses the {target} ({roll})."));
        }
        if (line.kind == LogLine::Kind::took_hold) {
            return say(Tone::plain, roll.empty()
                                        ? tr_later("Your {means} hits the {target}.")
                                        : tr_later("Your {means} hits the {target} ({roll})."));
        }
        if (line.dice.test == RollKind::sure) {
            return say(Tone::good, tr_later("Your sure {means} hits the {target} for {wound}."));
        }
        return say(Tone::plain,
                   roll.empty() ? tr_later("Your {means} hits the {target} for {wound}.")
                                : tr_later("Your {means} hits the {target} for {wound} ({roll})."));
    }
    if (line.amount == 0) {
        return say(Tone::quiet,
                   line.target.empty()
                       ? tr_later("The {attacker}'s {means} misses you ({roll}).")
                       : tr_later("The {attacker}'s {means} misses the {target} ({roll})."));
    }
    if (line.target.empty()) {
        return say(Tone::bad,
                   roll.empty()
                       ? tr_later("The {attacker}'s {means} hits you for {wound}.")
                       : tr_later("The {attacker}'s {means} hits you for {wound} ({roll})."));
    }
    return say(Tone::plain,
               roll.empty()
                   ? tr_later("The {attacker}'s {means} hits the {target} for {wound}.")
                   : tr_later("The {attacker}'s {means} hits the {target} for {wound} ({roll})."));
}

std::string affliction_text(const std::string& monster, Status status, int turns) {
    if (turns == 0) {
        return tr("The {monster} shrugs it off.", {{"monster", monster}});
    }
    switch (status) {
    case Status::dazed:
        return tr_n("The {monster} is dazed for {count} turn.",
                    "The {monster} is dazed for {count} turns.", turns, {{"monster", monster}});
    case Status::rooted:
        return tr_n("The {monster} is rooted for {count} turn.",
                    "The {monster} is rooted for {count} turns.", turns, {{"monster", monster}});
    case Status::afraid:
        return tr_n("The {monster} is afraid for {count} turn.",
                    "The {monster} is afraid for {count} turns.", turns, {{"monster", monster}});
    default:
        return tr_n("The {monster} is burning for {count} turn.",
                    "The {monster} is burning for {count} turns.", turns, {{"monster", monster}});
    }
}

std::string arrival_text(int depth, const Content& content) {
    if (depth > kings_floor) {
        return tr("Floor {number}: the Depths.", {{"number", depth}});
    }
    if (depth == kings_floor) {
        return tr("Floor {number}: the king's court, open to the sky.", {{"number", depth}});
    }
    const std::string act = entry_name(act_at(content, depth));
    return style_at(depth) == Style::keep
               ? tr("Floor {number}, {act}: a keep of chambers.", {{"number", depth}, {"act", act}})
               : tr("Floor {number}, {act}: a dark warren.", {{"number", depth}, {"act", act}});
}

LogText news_text(const LogLine& line, const Content& content) {
    const int amount = line.amount;
    const Entry record = record_in(line, content);
    const std::string& name = record.name;
    const std::string& description = record.description;
    switch (line.news) {
    case News::gates_shut: return {tr("The gates fall shut behind you.")};
    case News::cleared:
        return {tr("The fight is won. Spent points and missiles return."), Tone::good};
    case News::cleared_unhurt:
        return {tr("Won unhurt! Spent points and missiles return."), Tone::good};
    case News::chest_opened:
    case News::rare_chest_opened:
        return {tr("The chest takes {amount} health.", {{"amount", amount}})};
    case News::boon_gained:
    case News::ailment_began:
        return {tr("{name}: {description}", {{"name", name}, {"description", description}}),
                line.news == News::boon_gained ? Tone::good : Tone::bad};
    case News::cursed:
        return {tr("Cursed! {name}: {description}", {{"name", name}, {"description", description}}),
                Tone::bad};
    case News::gold_found:
        return {tr("You pick up {amount} gold.", {{"amount", amount}}), Tone::quiet};
    case News::item_found: return {tr("You pick up: {name}.", {{"name", name}}), Tone::good};
    case News::bag_full: return {tr("Your bag is too full for: {name}.", {{"name", name}})};
    case News::healed: return {tr("You regain {amount} health.", {{"amount", amount}}), Tone::good};
    case News::paid_health: return {tr("The spell takes {amount} health.", {{"amount", amount}})};
    case News::paid_gold: return {tr("The shrine takes {amount} gold.", {{"amount", amount}})};
    case News::effect_began:
        return {tr_n("{name} lasts {count} turn.", "{name} lasts {count} turns.", amount,
                     {{"name", name}})};
    case News::effect_ended: return {tr("{name} wears off.", {{"name", name}})};
    case News::level_gained:
        return {tr("You reach level {number}.", {{"number", amount}}), Tone::good};
    case News::skill_learned:
        return {amount == 1
                    ? tr("You learn {name}.", {{"name", name}})
                    : tr("{name} reaches rank {number}.", {{"name", name}, {"number", amount}}),
                Tone::good};
    case News::attribute_raised:
        return {tr("{attribute} rises.",
                   {{"attribute", attribute_name(static_cast<Stat>(amount % 4))}}),
                Tone::good};
    case News::floor_reached: return {arrival_text(amount, content)};
    case News::vault_entered: return {tr("The vault seals itself behind you.")};
    case News::vault_won: return {tr("The vault is won."), Tone::good};
    case News::vault_lost:
        return {
            tr("The vault is lost. It throws you out for {amount} health.", {{"amount", amount}}),
            Tone::bad};
    case News::crowned: return {tr("The crown is yours again."), Tone::good};
    case News::bought: return {tr("You pay {amount} gold.", {{"amount", amount}})};
    case News::warded: return {tr("The wound is turned away."), Tone::good};
    case News::revived:
        return {tr("The feather burns, and you rise with {amount} health.", {{"amount", amount}}),
                Tone::good};
    case News::ladder_opened: return {tr("The way down is open."), Tone::good};
    default: return {};
    }
}

std::string announcement_in(const LogLine& line, const Content& content) {
    const MonsterKind* kind = find_entry(content.monsters, line.actor);
    const auto phase = static_cast<std::size_t>(line.amount);
    return kind != nullptr && phase < kind->phases.size()
               ? tr_data(kind->phases[phase].announcement)
               : "";
}

std::string appearance_text(const LogLine& line, const Content& content) {
    const std::string monster = monster_name(line.actor, content);
    // TRANSLATORS: English needs both of these; most languages will give them the same words.
    return monster.find_first_of("aeiou") == 0 ? tr("An {monster} appears.", {{"monster", monster}})
                                               : tr("A {monster} appears.", {{"monster", monster}});
}

} // namespace

LogText log_text(const descent::LogLine& line, const descent::Content& content) {
    using Kind = LogLine::Kind;
    const std::string monster = monster_name(line.actor, content);
    switch (line.kind) {
    case Kind::run_began: return {tr("You rise from your tomb. The king is ten floors down.")};
    case Kind::struck:
    case Kind::took_hold: return blow_text(line, content);
    case Kind::slain:
        return line.actor.empty() ? LogText{tr("You die, again."), Tone::bad}
                                  : LogText{tr("The {monster} falls.", {{"monster", monster}})};
    case Kind::arrived: return {appearance_text(line, content)};
    case Kind::departed: return {tr("The {monster} is gone.", {{"monster", monster}}), Tone::quiet};
    case Kind::wound_up:
        return {tr("The {monster} readies an attack: {means}.",
                   {{"monster", monster}, {"means", tr_data(line.subject)}})};
    case Kind::afflicted: return {affliction_text(monster, line.status, line.amount)};
    case Kind::enraged: return {announcement_in(line, content), Tone::bad};
    case Kind::used: return {tr("You use {name}.", {{"name", record_in(line, content).name}})};
    case Kind::shot_in_vain: return {tr("Your shot finds no one."), Tone::quiet};
    case Kind::blow_in_vain:
        return {tr("The {monster}'s {means} finds no one.",
                   {{"monster", monster}, {"means", tr_data(line.subject)}}),
                Tone::quiet};
    case Kind::stripped:
        return {tr("The {monster}'s armour breaks.", {{"monster", monster}}), Tone::good};
    case Kind::news: return news_text(line, content);
    case Kind::saved_text: break;
    }
    return {line.subject, static_cast<Tone>(line.amount)};
}

} // namespace backstep::text
