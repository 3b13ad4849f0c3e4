#include "text/width.h"
#include "ui/screens/screens.h"
#include "ui/widgets/menu_screen.h"

namespace ui {
namespace {

using text::tr;
using TextTaker = std::function<void(const std::string&)>;

constexpr std::size_t longest_password = 200;

void become(Context& context, const store::Player& player) {
    if (player.id != context.player.id) context.replace_session(std::nullopt);
    context.player = player;
    store::sign_in(context.store, player.id);
}

// Runs `then` once the player's password, if there is one, has been given.
void authorise(Context& context, const store::Player& player, const std::function<void()>& then) {
    if (store::password_matches(context.store, player.id, "")) {
        then();
        return;
    }
    const auto check = [&context, id = player.id, then](const std::string& password) {
        if (!store::password_matches(context.store, id, password))
            throw text::Error(tr("wrong password"));
        then();
    };
    open_prompt(context, {tr("Password"), tr("The password of {}:", player.name), longest_password,
                          check, true});
}

void ask_for_name(Context& context, const TextTaker& take) {
    open_prompt(context, {tr("Name"), tr("Up to {} characters.", store::longest_name),
                          store::longest_name, take});
}

void ask_for_new_password(Context& context, const TextTaker& take) {
    const auto confirm = [&context, take](const std::string& password) {
        const auto compare = [take, password](const std::string& repeated) {
            if (repeated != password) throw text::Error(tr("the two passwords differ"));
            take(password);
        };
        if (password.empty())
            take(password);
        else
            open_prompt(context, {tr("New password"), tr("Type it once more."), longest_password,
                                  compare, true});
    };
    open_prompt(context, {tr("New password"), tr("Leave it empty for no password."),
                          longest_password, confirm, true});
}

void finish_registering(Context& context, const std::string& name, const std::string& password) {
    const store::Player player = store::register_player(context.store, name, password);
    become(context, player);
    if (store::latest_game(context.store, store::PlayerId::guest))
        open_question(context, tr("Adopt the games played as the guest?"),
                      [&context, player] { store::adopt_guest_games(context.store, player.id); });
}

void register_player(Context& context) {
    ask_for_name(context, [&context](const std::string& typed) {
        const std::string name = store::free_name(context.store, typed);
        ask_for_new_password(context, [&context, name](const std::string& password) {
            finish_registering(context, name, password);
        });
    });
}

void rename_player(Context& context) {
    ask_for_name(context, [&context](const std::string& typed) {
        store::rename_player(context.store, context.player.id, typed);
        context.player.name = store::valid_name(typed);
    });
}

void change_password(Context& context) {
    ask_for_new_password(context, [&context](const std::string& password) {
        store::set_password(context.store, context.player.id, password);
        context.say(password.empty() ? tr("Password removed.") : tr("Password changed."));
    });
}

void delete_player(Context& context) {
    const auto remove = [&context] {
        store::delete_player(context.store, context.player.id);
        context.session.reset();
        become(context, {});
    };
    open_question(context, tr("Delete {} and all their games for good?", context.player.name),
                  remove, Answer::no);
}

class PlayersScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void shown() override { players_ = store::all_players(context_.store); }

private:
    [[nodiscard]] std::string title() const override { return tr("Players"); }

    [[nodiscard]] std::string standing_of(const store::Player& player) const {
        if (player.id == context_.player.id) return tr("playing");
        return player.has_password ? tr("locked") : "";
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        Context& context = context_;
        std::vector<MenuItem> all;
        for (const store::Player& player : players_) {
            const auto sign_in = [&context, player] {
                authorise(context, player, [&context, player] { become(context, player); });
            };
            all.push_back({text::shorten(player.shown_name(), context.window.width - 12), sign_in,
                           standing_of(player)});
        }
        all.push_back({.label = tr("Register a player"),
                       .choose = [&context] { register_player(context); },
                       .starts_group = true});
        if (context.player.id == store::PlayerId::guest) return all;

        const auto authorised = [&context](void (*change)(Context&)) {
            return [&context, change] {
                authorise(context, context.player, [&context, change] { change(context); });
            };
        };
        all.push_back({tr("Rename"), authorised(rename_player)});
        all.push_back({tr("Change password"), authorised(change_password)});
        all.push_back({tr("Delete player"), authorised(delete_player)});
        all.push_back({tr("Sign out"), [&context] { become(context, {}); }});
        return all;
    }

    std::vector<store::Player> players_;
};

} // namespace

void open_players(Context& context) {
    context.open<PlayersScreen>();
}

} // namespace ui
