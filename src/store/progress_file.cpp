#include "store/progress_file.hpp"

#include "core/text_encoding.hpp"
#include "store/field.hpp"
#include "store/format_error.hpp"
#include "store/json_writing.hpp"
#include "store/save_files.hpp"

#include <fstream>

namespace backstep::store {
namespace {

constexpr int progress_version = 1;
constexpr const char* progress_mark = "backstep_progress";

std::string text_in(std::string_view bytes) {
    try {
        return decode_text(bytes);
    } catch (const std::invalid_argument& error) {
        throw FormatError(message_of(error));
    }
}

} // namespace

bool is_progress_file(const std::filesystem::path& file) {
    std::string head(200, '\0');
    if (std::error_code absent; is_regular_file(file, absent)) { // a pipe can be read only once
        std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    }
    std::erase(head, '\0'); // an editor may have saved it as UTF-16
    return head.find(std::string("\"") + progress_mark + "\":") != std::string::npos;
}

// Each save is held as the text of its own file, so it keeps its own version and reader.
std::string format_progress_file(const ProgressFile& file) {
    Json saves = Json::object();
    for (const SaveFile& save : files_for(file.career)) {
        saves[save.name] = save.contents();
    }
    const Json packs = list_of(file.packs, [](const NamedPack& pack) {
        return Json{{"name", pack.name}, {"text", format_pack(pack.puzzles)}};
    });
    return document(progress_version, {{progress_mark, saves}, {"packs", packs}});
}

ProgressFile parse_progress_file(std::string_view bytes, const descent::Content& content) {
    const Field root = Field::document(text_in(bytes), progress_version);
    Saved saved;
    for (const auto& [name, text] : root[progress_mark].members()) {
        if (!is_save_name(name)) {
            text.fail(msg("'{text}' is not one of its choices", {{"text", name}}));
        }
        read_save(name, text.text(), content, saved);
    }
    ProgressFile file{std::move(saved)};
    for (const Field& pack : root["packs"].items()) {
        file.packs.push_back({pack["name"].text(), pack["text"].parsed(parse_pack)});
    }
    return file;
}

} // namespace backstep::store
