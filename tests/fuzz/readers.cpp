#include "fuzz/readers.hpp"

#include "core/pack.hpp"
#include "core/position_notation.hpp"
#include "core/share_code.hpp"
#include "descent/bot.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/content_tables.hpp"
#include "store/descent_formats.hpp"
#include "store/format_error.hpp"
#include "store/progress_file.hpp"
#include "store/save_formats.hpp"
#include "text/catalogue.hpp"
#include "text/descent_log.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

template <typename Refusal, typename Parse, typename Write>
std::function<bool(std::string_view)> round_trip(Parse parse, Write write) {
    return [parse, write](std::string_view bytes) {
        std::optional<decltype(parse(bytes))> value;
        try {
            value = parse(bytes);
        } catch (const Refusal&) {
            return false;
        }
        if (parse(write(*value)) != *value) {
            throw std::runtime_error("it changed on being written and read again");
        }
        return true;
    };
}

template <typename Parse>
std::function<bool(std::string_view)> save_reader(Parse parse) {
    return round_trip<store::FormatError>(parse,
                                          [](const auto& value) { return store::to_json(value); });
}

progress::Settings parse_any_settings(std::string_view text) {
    std::vector<Message> faults;
    return store::parse_settings(text, faults);
}

/// A language that loads must also be safe to speak.
bool read_and_speak(std::string_view bytes) {
    std::optional<text::Catalogue> catalogue;
    try {
        catalogue.emplace(bytes);
    } catch (const std::invalid_argument&) {
        return false;
    }
    for (const int count : {1, 2}) {
        fill_in(msg_n("{a}", "{a}s", count, {{"a", "c"}}),
                [&](const Message& one) { return catalogue->wording(one); });
    }
    return true;
}

const descent::Content& content() {
    static const auto loaded = store::load_content(store::Assets::compiled_in());
    return *loaded;
}

/// A run that loads must also be safe to play.
progress::SavedRun parse_and_play(std::string_view json) {
    progress::SavedRun saved_run = store::parse_saved_run(json, content());
    progress::SavedRun played = saved_run;
    descent::Bot bot(descent::BotStyle::reckless);
    descent::Events events;
    for (int turn = 0; turn < 6 && played.run.fate == descent::Fate::playing; ++turn) {
        forecast(played.run);
        const auto skill = descent::Order::numbered(descent::Order::Kind::use_skill, turn / 2);
        act(played, turn % 2 == 0 ? skill : bot.decide(descent::View(played.run)), events);
    }
    for (const descent::LogLine& line : saved_run.log) {
        text::log_text(line, content());
    }
    return saved_run;
}

} // namespace

std::vector<Reader> readers(const std::string& data) {
    const auto saved = [&data](const std::string& name, const std::string& version = "1") {
        return os::read_file(os::to_path(data + "/saves-v" + version + "/" + name));
    };
    const std::string board = ">#...g/....../.g..../....../....#./.g#...";
    const std::string code = format_code(parse_board(board));
    const std::string pieces = ".bi..s/...bbb/k...w./sb.o../.a.g#./...<..";
    const std::string second_code = format_code(parse_position(pieces));
    using Invalid = std::invalid_argument;
    return {
        {"board", {board}, round_trip<Invalid>(parse_board, format_board)},
        {"position", {pieces, second_code}, round_trip<Invalid>(parse_position, format_position)},
        {"code", {code, second_code}, round_trip<Invalid>(parse_code, format_code)},
        {"pack",
         {saved("packs/Sam.txt"), "A title\n" + code + "\n\n" + board,
          saved("packs/Cellar.txt", "2-pieces"), "basics\n" + second_code + "\n\n" + pieces},
         round_trip<Invalid>([](std::string_view text) { return parse_pack(text); }, format_pack)},
        {"po",
         {"msgid \"\"\nmsgstr \"plural=n%10==1 ? 0 : 1;\"\nmsgid \"{a}\"\nmsgid_plural \"{a}s\"\n"
          "msgstr[0] \"{a:B}\"\nmsgstr[1] \"{count}\"\nmsgid \"c\"\nmsgstr \"c|b=d\""},
         read_and_speak},
        {"settings", {saved("settings.json")}, save_reader(parse_any_settings)},
        {"window", {saved("window.json", "2")}, save_reader(store::parse_window_place)},
        {"game",
         {saved("game.json"), saved("game.json", "2-pieces")},
         save_reader(store::parse_game)},
        {"profile",
         {saved("profile.json"), saved("profile.json", "2"), saved("profile.json", "2-pieces")},
         save_reader(store::parse_profile)},
        {"records",
         {saved("records-daily-739900.json"), saved("records-daily-739900.json", "2"),
          saved("records-castle.json", "2-castle")},
         save_reader(store::parse_records)},
        {"workshop",
         {saved("workshop.json"), saved("workshop.json", "2"), saved("workshop.json", "2-pieces")},
         save_reader(store::parse_workshop)},
        {"chronicle",
         {saved("chronicle.json"), saved("chronicle.json", "3")},
         save_reader(store::parse_descent_records)},
        {"descent",
         {saved("descent.json"), saved("descent.json", "2"), saved("descent.json", "3")},
         save_reader(parse_and_play)},
        {"progress",
         {os::read_file(os::to_path(data + "/progress-v1.json"))},
         round_trip<store::FormatError>(
             [](std::string_view text) { return store::parse_progress_file(text, content()); },
             store::format_progress_file)},
    };
}

} // namespace backstep::test
