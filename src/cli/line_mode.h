#pragma once

#include "app/desk.h"
#include "app/settings.h"
#include "engine/engine.h"
#include "text/json.h"

namespace cli {

// The game in hand, played by commands a line at a time. It never asks a question.
class LineMode {
public:
    LineMode(bool json, const app::Settings& settings, app::Desk& desk, app::Notices& notices,
             engine::Solutions& solutions)
        : json_(json), settings_(settings), desk_(desk), notices_(notices), solutions_(solutions) {}

    // Until `quit`, the end of input or a signal.
    void run();

private:
    enum class Board : std::uint8_t { if_wanted, shown, left_out };

    // What a reply holds besides the state.
    struct Remark {
        std::string words{};
        std::vector<std::pair<const char*, text::Json>> fields{};
        Board board = Board::if_wanted;
        std::optional<engine::Advice> advice{};
    };

    [[nodiscard]] app::Session& session() const { return *desk_.session(); }

    Remark obey(std::string_view line);
    Remark move(core::Direction direction);
    [[nodiscard]] Remark stepped(bool changed, const std::string& done,
                                 const std::string& otherwise) const;
    Remark hint();
    [[nodiscard]] Remark read_out(std::string_view which, std::string_view number) const;
    [[nodiscard]] Remark export_game(std::string_view file) const;
    Remark start_another();
    engine::Advice advice_on(const engine::Question& question);

    void reply(const Remark& remark);
    [[nodiscard]] text::Json state_with(const Remark& remark) const;
    void report_on_saving();

    bool json_;
    const app::Settings& settings_;
    app::Desk& desk_;
    app::Notices& notices_;
    engine::Solutions& solutions_;
    engine::Engine coach_{solutions_};
    bool saving_ = true;
};

} // namespace cli
