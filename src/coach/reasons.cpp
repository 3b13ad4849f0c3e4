#include "coach/reasons.h"

#include "coach/personal/personal_advice.h"

#include <algorithm>
#include <cmath>

namespace coach {
namespace {

constexpr double least_effect = 0.3;
constexpr double least_clear_effect = 0.5;

// How many points of personal chance such a fact is usually worth. docs/coach.md gives the fit.
double usual_worth(const Fact& fact) {
    using enum Fact::Kind;
    // A fact about a small tile is worth little, and then its size only breaks ties.
    const auto from = [&](double tile) {
        return std::max(2.5 * (fact.tile - tile), 0.0) + 0.1 * fact.tile;
    };
    switch (fact.kind) {
    case makes_target: return 100;
    case can_lock: return 3 + 40 * fact.share;
    case keeps_beside: return from(5) - 0.1;
    case merges: return from(6) + 0.3;
    case leaves_corner:
    case merges_off_corner:
    case lines_up:
    case parts_pair: return from(5) + 0.2;
    case takes_corner:
    case leaves_edge:
    case takes_edge:
    case opens_corner:
    case opens_edge: return from(6.5);
    case locks_row: return 3.8;
    case breaks_order: return 2.5;
    case can_be_forced: return std::max(from(9.8), 1.05);
    case sets_up: return from(7) - 0.2;
    case leaves_room: return 0.6;
    case traps: break;
    }
    return 1;
}

// In log-odds. Nothing unless both moves are legal.
std::optional<double> lead_of_better(const Comparison& moves) {
    const core::Slide better = core::slide(moves.board, moves.better);
    const core::Slide worse = core::slide(moves.board, moves.worse);
    if (!better.moved || !worse.moved) return std::nullopt;
    const auto log_odds = [&](const core::Board& afterstate) {
        const double chance = std::clamp(personal_chance(afterstate, moves.target), 0.02, 0.98);
        return std::log(chance / (1 - chance));
    };
    return log_odds(better.board) - log_odds(worse.board);
}

// Holds the better move's lead on every board that differs from the real one in one cell.
class EditTest {
public:
    explicit EditTest(const Comparison& moves) : real_lead_(lead_of_better(moves).value_or(0)) {
        constexpr core::Exponent largest_removed = 4;
        const core::Exponent largest = core::largest_tile(moves.board);
        for (int cell = 0; cell < core::cell_count(moves.board.size); ++cell) {
            const int tile = moves.board.cells[cell];
            if (tile == largest) continue;
            std::vector<int> others = tile == 0 ? std::vector{1, 2, 3} : std::vector{tile + 1};
            if (tile > 1) others.push_back(tile - 1);
            if (tile > 0 && tile <= largest_removed) others.push_back(0);
            for (const int other : others) {
                Comparison edited = moves;
                edited.board.cells[cell] = static_cast<core::Exponent>(other);
                if (const auto lead = lead_of_better(edited)) edits_.push_back({edited, *lead});
            }
        }
    }

    [[nodiscard]] double effect_of(const Fact& fact) const {
        if (real_lead_ <= 0) return 0;
        double with = real_lead_;
        double without = 0;
        std::size_t broken = 0;
        for (const Edit& edit : edits_) {
            const bool holds = still_holds(fact, edit.moves);
            (holds ? with : without) += edit.lead;
            broken += holds ? 0 : 1;
        }
        if (broken == 0) return 1;
        return (with / static_cast<double>(edits_.size() - broken + 1) -
                without / static_cast<double>(broken)) /
               real_lead_;
    }

private:
    struct Edit {
        Comparison moves;
        double lead;
    };

    double real_lead_;
    std::vector<Edit> edits_;
};

BrokenRule rule_broken_by_better(const Comparison& moves) {
    constexpr core::Exponent smallest_with_rules = 6;
    const core::Exponent largest = core::largest_tile(moves.board);
    const auto gives_up = [&](IsPlaced is_placed) {
        return largest >= smallest_with_rules && is_placed(moves.board, largest) &&
               is_placed(core::slide(moves.board, moves.worse).board, largest) &&
               !is_placed(core::slide(moves.board, moves.better).board, largest);
    };
    if (gives_up(in_corner)) return BrokenRule::corner;
    return gives_up(on_edge) ? BrokenRule::edge : BrokenRule::none;
}

// Facts about small tiles are true far more often than they matter, and a long plan cannot be seen.
bool is_weighty(const Fact& fact) {
    return usual_worth(fact) >= 1 && (fact.kind != Fact::Kind::sets_up || fact.count <= 2);
}

// A small risk of losing at once is not the reason for a much larger loss.
bool accounts_for_loss(const Fact& fact, const Comparison& moves) {
    if (fact.kind != Fact::Kind::can_lock) return true;
    const auto chance = [&](core::Direction move) {
        return personal_chance(core::slide(moves.board, move).board, moves.target);
    };
    return 2 * fact.share * chance(moves.better) >= chance(moves.better) - chance(moves.worse);
}

// Some facts pass the test more often than a reader finds them to be the point: those that only say
// what a tile touches, those about a tile that is small beside the largest, and any that is silent
// on the largest tile's change of corner.
bool is_prominent(const Fact& fact, const Comparison& moves) {
    using enum Topic;
    constexpr int most_doublings = 3;
    const Topic topic = fact.topic();
    if (topic == trapped || topic == together || (topic == order && fact.tile <= 2)) return false;
    if (topic != line_up && topic != merge) return true;
    return fact.tile + most_doublings >= core::largest_tile(moves.board) &&
           (!leaves_home(moves.board, moves.better) ||
            rule_broken_by_better(moves) != BrokenRule::none);
}

// A merge that lines up the next one is one idea. A tile that is trapped is nearly always a sign of
// something else.
bool is_another_idea(const Fact& other, const Fact& fact) {
    const auto idea = [](const Fact& of) {
        return of.topic() == Topic::merge ? Topic::line_up : of.topic();
    };
    return idea(other) != idea(fact) && other.topic() != Topic::trapped &&
           fact.kind != Fact::Kind::can_lock && fact.kind != Fact::Kind::makes_target &&
           (is_weighty(other) || other.topic() == Topic::edge || other.tile >= 5);
}

} // namespace

double effect_of(const Fact& fact, const Comparison& moves) {
    return EditTest(moves).effect_of(fact);
}

std::optional<Reason> personal_reason(const Comparison& moves) {
    std::vector<Fact> facts = facts_between(moves);
    std::erase_if(facts, [&](const Fact& fact) { return !accounts_for_loss(fact, moves); });
    if (facts.empty()) return std::nullopt;
    std::ranges::stable_sort(facts, std::greater{}, usual_worth);
    const EditTest test(moves);
    const BrokenRule broken_rule = rule_broken_by_better(moves);
    for (const Fact& fact : facts) {
        const double effect = test.effect_of(fact);
        const bool clear = effect >= least_clear_effect && is_weighty(fact);
        // Only a clear reason can be why a rule is worth breaking.
        if (!clear && (effect < least_effect || broken_rule != BrokenRule::none)) continue;
        const bool instructive =
            clear && is_prominent(fact, moves) &&
            std::ranges::none_of(facts, [&](const Fact& other) {
                return is_another_idea(other, fact) && test.effect_of(other) >= least_effect;
            });
        return Reason{fact,        moves.better, core::largest_tile(moves.board),
                      broken_rule, clear,        instructive};
    }
    return std::nullopt;
}

std::optional<Reason> certain_reason(const Comparison& moves) {
    for (const Fact& fact : facts_between(moves))
        if (fact.kind == Fact::Kind::makes_target || fact.kind == Fact::Kind::can_lock)
            return Reason{fact, moves.better, core::largest_tile(moves.board), BrokenRule::none,
                          true, true};
    return std::nullopt;
}

} // namespace coach
