#pragma once

#include "session/notices.hpp"
#include "store/assets.hpp"

namespace backstep::session {

/// Makes `tr` speak the player's language for as long as it lives.
class LanguageInUse {
public:
    /// `system_locales` are in order of preference.
    LanguageInUse(const store::Assets& assets, Notices& notices,
                  std::vector<std::string> system_locales, const std::string& choice);
    ~LanguageInUse();
    LanguageInUse(const LanguageInUse&) = delete;
    LanguageInUse& operator=(const LanguageInUse&) = delete;

    /// An empty choice means the system's language.
    void choose(const std::string& choice);
    [[nodiscard]] const std::string& code() const { return code_; }

private:
    [[nodiscard]] std::string code_for(const std::string& choice) const;

    const store::Assets& assets_;
    Notices& notices_;
    std::vector<std::string> system_locales_;
    std::string code_;
    bool is_translating_ = false;
};

} // namespace backstep::session
