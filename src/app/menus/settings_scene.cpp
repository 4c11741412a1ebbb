#include "app/draw/calciumtrice.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/menu_scene.hpp"
#include "progress/settings.hpp"
#include "text/languages.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

MenuItem volume_item(std::string label, int& volume, std::string help) {
    return {
        .label = std::move(label),
        .adjust = [&volume](int by) { volume = std::clamp(volume + by, 0, progress::full_volume); },
        .notches = [&volume] { return volume; },
        .help = std::move(help)};
}

/// `names` are in the order of the setting's values.
template <typename Value>
MenuItem choice_item(std::string label, Value& value, const std::vector<std::string>& names,
                     std::string help) {
    const int count = static_cast<int>(names.size());
    MenuItem item{std::move(label)};
    item.value = [&value, names] { return names[static_cast<std::size_t>(value)]; };
    item.adjust = [&value, count](int by) {
        value = static_cast<Value>((static_cast<int>(value) + by + count) % count);
    };
    item.help = std::move(help);
    return item;
}

MenuItem switch_item(std::string label, bool& is_on, std::string help) {
    return choice_item(std::move(label), is_on, {tr("Off"), tr("On")}, std::move(help));
}

MenuItem language_item(std::string& code) {
    // The system's language comes after the others.
    const auto place = [&code] {
        const std::optional<text::KnownLanguage> known = text::language_for(code);
        return static_cast<std::size_t>(
            std::find_if(text::languages.begin(), text::languages.end(),
                         [&known](const auto& one) { return known && known->code == one.code; }) -
            text::languages.begin());
    };
    constexpr std::size_t count = text::languages.size();
    return {.label = tr("Language"),
            .value =
                [&code, place] {
                    return place() < count ? std::string(text::languages[place()].name)
                                           : (code.empty() ? tr("Automatic") : code);
                },
            .adjust =
                [&code, place](int by) {
                    const std::size_t next = (place() + (by > 0 ? 1 : count)) % (count + 1);
                    code = next < count ? text::languages[next].code : "";
                },
            .help = tr("Automatic follows the system's language.")};
}

class SettingsScene : public MenuScene {
public:
    explicit SettingsScene(Context& context) : MenuScene(context, tr("Settings"), 230) {
        progress::Settings& settings = context.settings();
        set_items({
            language_item(settings.language),
            choice_item(tr("Text size"), settings.text_size,
                        {tr_in("text size", "Normal"), tr_in("text size", "Large"),
                         tr_in("text size", "Largest")},
                        tr("The text grows as far as the window has room.")),
            switch_item(tr("High contrast"), settings.high_contrast,
                        tr("Plain panels and floors, and outlined pieces.")),
            switch_item(tr("Speech"), settings.speech,
                        tr("Speaks the menus and the puzzles. F2 switches this too.")),
            volume_item(tr("Music"), settings.music_volume, tr("How loud the music is.")),
            volume_item(tr("Sounds"), settings.sound_volume,
                        tr("How loud the steps and blows are.")),
            switch_item(tr("Mute in the background"), settings.mute_in_background,
                        tr("No sound while another window has the focus.")),
            switch_item(tr("Fullscreen"), settings.fullscreen,
                        tr("F11 and Alt+Enter switch this too.")),
            choice_item(tr("Animation"), settings.speed, {tr("Slow"), tr("Normal"), tr("Fast")},
                        tr("At any speed, you never have to wait for it.")),
            switch_item(tr("Reduced motion"), settings.reduced_motion,
                        tr("No shakes and no flashes.")),
            art_item(),
            screen_item(tr("Aids…"), Screen::aid_settings,
                        tr("Preview, warnings and the pace of Classic.")),
            screen_item(tr("Keys…"), Screen::keys, tr("Choose your own keys.")),
            screen_item(tr("Gamepad…"), Screen::gamepad, tr("Choose your own buttons.")),
            {.label = tr("Back"),
             .choose = asking(Close{}),
             .help = tr("Changes are saved as you make them.")},
        });
    }

private:
    MenuItem art_item() {
        MenuItem item = choice_item(
            tr("Art"), context().settings().art, {tr("Calciumtrice"), tr("Built in")},
            tr("Sprites by the artist Calciumtrice, or the ones that were drawn for this game."));
        if (count_calciumtrice_sheets(context().assets).present == 0) {
            item.value = [] { return tr("Built in"); };
            item.adjust = [](int /*by*/) {};
            item.help = tr("For a second set, drop the three Calciumtrice sheets on this window.");
        }
        return item;
    }
};

class AidSettingsScene : public MenuScene {
public:
    explicit AidSettingsScene(Context& context) : MenuScene(context, tr("Aids"), 230) {
        progress::Settings& settings = context.settings();
        set_items({
            switch_item(tr("Preview"), settings.preview,
                        tr("The first press shows what a move would do. The same again plays it.")),
            switch_item(
                tr("Mark fatal moves"), settings.mark_fatal_moves,
                tr("A skull marks each fatal move, except a step into the goblin you face.")),
            switch_item(
                tr("Warn when lost"), settings.warn_when_lost,
                tr("Says that there is no way left to win, three turns after the mistake.")),
            switch_item(tr("Nonstop Classic"), settings.classic_moves_on,
                        tr("After a win in Classic, the next level starts by itself.")),
        });
    }
};

} // namespace

ScenePointer make_aid_settings_scene(Context& context) {
    return std::make_unique<AidSettingsScene>(context);
}

ScenePointer make_settings_scene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

} // namespace backstep::app
