#include "app/game/speech.hpp"

#include "app/shell/host_services.hpp"
#include "session/session.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

void warn_of_no_voice(const Context& context) {
    context.notices.warn(tr("Speech is on, but no voice answers. On Linux, install "
                            "speech-dispatcher. F2 turns speech off."));
}

} // namespace

void follow_speech_setting(const Context& context, const Director& director) {
    Narrator& narrator = context.narrator;
    if (context.settings().speech) {
        narrator.set_voice(context.services.open_voice());
        narrator.is_on() ? narrator.tell(tr("Speech is on. F2 turns it off."))
                         : warn_of_no_voice(context);
    } else if (narrator.is_on()) {
        narrator.tell(tr("Speech is off."));
        narrator.speak({}, context.session.language().code(), Voice::Timing::cutting_off);
        narrator.set_voice(nullptr);
    }
    speak_news(context, director, Voice::Timing::cutting_off);
}

void speak_news(const Context& context, const Director& director, Voice::Timing timing) {
    for (const std::string& notice : context.notices.take_fresh()) {
        context.narrator.tell(notice);
    }
    if (context.narrator.is_on() &&
        !context.narrator.speak(director.spoken(), context.session.language().code(), timing)) {
        warn_of_no_voice(context);
    }
}

bool answer_listener(const Input& input, Narrator& narrator) {
    if (is_press(input, Command::repeat)) {
        narrator.repeat();
    } else if (is_press(input, Command::read_screen)) {
        narrator.read_screen();
    } else {
        return false;
    }
    return true;
}

} // namespace backstep::app
