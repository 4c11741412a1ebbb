#include "store/field.hpp"

#include "os/program.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace backstep::store {
namespace {

/// Parsed, a value takes about a hundred bytes, however short its text is.
constexpr std::size_t most_values = 4'000'000;

/// A value follows each comma and each opening bracket that is outside a string.
bool has_too_many_values(std::string_view json) {
    std::size_t values = 0;
    bool is_in_string = false;
    for (std::size_t place = 0; place < json.size() && values <= most_values; ++place) {
        const char byte = json[place];
        place += byte == '\\' ? 1 : 0;
        is_in_string = is_in_string != (byte == '"');
        values += !is_in_string && (byte == ',' || byte == '[' || byte == '{') ? 1 : 0;
    }
    return values > most_values;
}

} // namespace

Field Field::document(std::string_view text, int latest_version) {
    if (has_too_many_values(text)) {
        throw FormatError(msg("it holds more than {most} values", {{"most", most_values}}));
    }
    std::shared_ptr<const nlohmann::json> json;
    try {
        json = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text));
    } catch (const nlohmann::json::parse_error& error) {
        throw FormatError(msg("it stops being JSON at byte {place}", {{"place", error.byte}}));
    } catch (const nlohmann::json::out_of_range&) {
        throw FormatError(msg("it holds a number that is too large"));
    }
    Field root(json, "");
    const int version = root["version"].number(1, std::numeric_limits<int>::max());
    if (version > latest_version) {
        throw NewerVersion(
            msg("its format is version {version}, and this game reads up to {latest}",
                {{"version", version}, {"latest", latest_version}}));
    }
    return root;
}

Field Field::child(const nlohmann::json& value, const std::string& step) const {
    return {{value_, &value}, path_.empty() ? step : path_ + "/" + step};
}

void Field::fail(const Message& fault) const {
    throw FormatError(
        path_.empty() ? fault : msg("{source}: {fault}", {{"source", path_}, {"fault", fault}}));
}

bool Field::has(const std::string& key) const {
    return value_->contains(key);
}

Field Field::operator[](const std::string& key) const {
    if (!has(key)) {
        fail(msg("\"{key}\" is missing", {{"key", key}}));
    }
    return child(value_->at(key), key);
}

bool Field::is_text() const {
    return value_->is_string();
}

bool Field::is_list() const {
    return value_->is_array();
}

std::vector<Field> Field::items() const {
    if (!is_list()) {
        fail(msg("expected a list"));
    }
    std::vector<Field> fields;
    for (const nlohmann::json& item : *value_) {
        fields.push_back(child(item, std::to_string(fields.size())));
    }
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (!value_->is_object()) {
        fail(msg("expected an object"));
    }
    std::vector<std::pair<std::string, Field>> fields;
    for (const auto& member : value_->items()) {
        fields.emplace_back(member.key(), child(member.value(), member.key()));
    }
    return fields;
}

std::vector<Field> Field::items_of(const std::string& key) const {
    return has(key) ? (*this)[key].items() : std::vector<Field>{};
}

Field Field::named(const std::string& name) const {
    return {value_, path_.substr(0, path_.rfind('/') + 1) + name};
}

void Field::allow_only(std::span<const std::string_view> keys) const {
    for (const auto& [key, member] : members()) {
        if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
            member.fail(msg("there is no such field"));
        }
    }
}

int Field::number(int least, int most) const {
    if (!value_->is_number_integer() || value_->get<double>() < least ||
        value_->get<double>() > most) {
        fail(msg("expected a whole number from {least} to {most}",
                 {{"least", least}, {"most", most}}));
    }
    return value_->get<int>();
}

std::vector<int> Field::numbers(std::size_t count, int least, int most) const {
    std::vector<int> values;
    for (const Field& item : items()) {
        values.push_back(item.number(least, most));
    }
    if (values.size() != count) {
        fail(msg_n("expected {count} number", "expected {count} numbers", static_cast<int>(count)));
    }
    return values;
}

bool Field::flag() const {
    if (!value_->is_boolean()) {
        fail(msg("expected true or false"));
    }
    return value_->get<bool>();
}

std::string Field::text() const {
    if (!value_->is_string()) {
        fail(msg("expected text"));
    }
    return value_->get<std::string>();
}

std::uint64_t Field::seed() const {
    return parsed([](const std::string& digits) { return os::parse_number("seed", digits); });
}

} // namespace backstep::store
