#include "session/session.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/campaign_tables.hpp"
#include "store/content_tables.hpp"
#include "store/progress_file.hpp"
#include "text/tr.hpp"

namespace backstep::session {

Session::Session(const SessionOptions& options, const store::Assets& assets, Notices& notices)
    : content_(store::load_content(assets)),
      folder_(options.data_folder, options.access, *content_), saved_(folder_.take_saved()),
      overrides_(options.overrides), settings_(overrides_.applied_to(saved_.settings)),
      language_(assets, notices, options.system_locales, settings_.language),
      writer_(folder_, options.pacing, notices), window_(saved_.window),
      puzzles_(saved_, store::load_campaign(assets), options.new_seed, options.pacing),
      editor_(std::move(saved_.workshop), options.pacing), packs_(assets, editor_, writer_),
      descent_(
          *content_,
          saved_.descent_records.value_or(progress::DescentRecords{.next_seed = options.new_seed}),
          std::move(saved_.saved_run)),
      achievements_(puzzles_, editor_, descent_, packs_.read(gauntlet_key)), notices_(notices) {
    for (const Message& fault : saved_.bad_settings) {
        notices.warn(tr("settings.json has a bad value ({fault}). That setting has its default.",
                        {{"fault", fault}}));
    }
    if (!saved_.bad_settings.empty()) {
        writer_.write(store::file_for(saved_.settings));
    }
}

Session::~Session() {
    save_changes();
    take_over_folder();
}

void Session::save_changes() {
    if (is_outdated_) {
        return;
    }
    const progress::Settings lasting = overrides_.removed_from(settings_, saved_.settings);
    if (std::exchange(saved_.settings, lasting) != lasting) {
        writer_.write(store::file_for(lasting));
    }
    if (std::exchange(saved_.window, window_) != window_) {
        writer_.write(store::file_for(window_.value()));
    }
    achievements_.update(notices_);
    if (puzzles_.save_changes(writer_)) {
        descent_.note_puzzle_played();
    }
    editor_.save_changes(writer_);
    descent_.save_changes(writer_);
}

void Session::wait_until_saved() {
    save_changes();
    writer_.wait_until_written();
}

void Session::tick() {
    constexpr int ticks_between_checks = 60;
    save_changes();
    if (++ticks_ % ticks_between_checks == 0) {
        writer_.catch_up();
        take_over_folder();
    }
    puzzles_.tick();
    editor_.appraiser.tick();
    writer_.tick();
}

progress::Career Session::career() const {
    return {puzzles_.profile(),
            puzzles_.has_game() ? std::optional(puzzles_.game()) : std::nullopt,
            puzzles_.records(),
            editor_.workshop(),
            descent_.records(),
            descent_.has_run() ? std::optional(descent_.saved_run()) : std::nullopt};
}

std::string Session::export_progress() const {
    store::ProgressFile file{career()};
    for (const std::string& key : packs_.list_added()) {
        file.packs.push_back({pack_name(key), packs_.read(key)});
    }
    return format_progress_file(file);
}

void Session::import_progress(std::string_view bytes) {
    const store::ProgressFile file = store::parse_progress_file(bytes, *content_);
    const progress::Merged merged = merge(career(), file.career);
    save_changes();
    writer_.use_folder([](const store::SaveFolder& folder) { folder.require_saving(); });
    for (const store::NamedPack& pack : file.packs) {
        packs_.add_unless_held(pack.name, pack.puzzles);
    }
    for (store::SaveFile& save : store::files_for(merged.career)) {
        writer_.write(std::move(save));
    }
    // If a write has failed this throws, and the game goes on with what it had.
    writer_.use_folder([](store::SaveFolder& folder) { folder.catch_up(); });
    is_outdated_ = true;
    notices_.tell(merged.left_out_their_run
                      ? tr("That progress is added to yours, except its run of Descent. Import it "
                           "again when your own run has ended.")
                      : tr("That progress is added to yours."));
}

std::filesystem::path Session::keep_export(const std::string& stem, const std::string& extension,
                                           const std::string& contents) {
    // A new file each time, since the player may have added to the last one.
    std::string name;
    for (int number = 1; name.empty() || os::is_present(folder_.path() / os::to_path(name));
         ++number) {
        name = store::exports_folder + stem;
        name.append(number == 1 ? "" : " " + std::to_string(number)).append(extension);
    }
    writer_.write_now(name, contents);
    return folder_.path() / os::to_path(name);
}

void Session::take_over_folder() {
    if (writer_.saving() == store::Saving::waiting) {
        writer_.use_folder(
            [this](store::SaveFolder& folder) { is_outdated_ = folder.take_over(); });
    }
}

bool Session::is_unsaved() const {
    return writer_.saving() == store::Saving::waiting || writer_.saving() == store::Saving::stopped;
}

} // namespace backstep::session
