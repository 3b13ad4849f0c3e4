#include "coach/personal/personal_network.h"
#include "core/slide.h"
#include "engine/network/downgrade.h"
#include "engine/network/network.h"
#include "support/engine.h"

#include <cmath>

namespace testing {
namespace {

using core::Direction;

TEST_CASE("the row tables agree with the core") {
    core::Generator generator{1};
    for (int round = 0; round < 20'000; ++round) {
        const core::Size size{3 + round / 2 % 2, 4};
        const core::Board board = random_board(generator, size, round % 2 == 0 ? 3 : 14);
        const auto slides = engine::RowTable::instance().slides(engine::pack(board), size.rows);
        for (const Direction direction : core::directions)
            REQUIRE(slides[core::index_of(direction)] ==
                    engine::pack(core::slide(board, direction).board));
    }
}

template <const engine::Layout& layout>
void check_twins_and_symmetry() {
    core::Generator generator{2};
    const engine::Network<layout> portable(engine::Code::portable);
    const engine::Network<layout> fastest(engine::Code::fastest);
    std::int8_t* const weights = portable.weights().data();
    for (std::uint32_t index = 0; index < layout.weight_count(); ++index)
        weights[index] = static_cast<std::int8_t>(index * 2654435761U >> 19);
    std::ranges::copy(portable.weights(), fastest.weights().begin());
    for (int round = 0; round < 5'000; ++round) {
        core::Board board = random_board(generator, layout.size, layout.final_tile - 1);
        if (round == 0) board.cells.fill(layout.final_tile - 1);
        const int turns = layout.size.rows == layout.size.columns ? 1 : 2;
        const std::array boards{engine::pack(board), engine::pack(core::rotate(board, turns))};
        const engine::Banks banks = layout.banks_for(core::tile_sum(board));
        std::array<int, 2> plain{};
        std::array<int, 2> vector{};
        portable.rate(boards, banks, plain.data());
        fastest.rate(boards, banks, vector.data());
        REQUIRE(plain == vector);
        REQUIRE(plain[0] == plain[1]);
    }
}

TEST_CASE("the vector and portable networks agree, and turning a board changes nothing") {
    check_twins_and_symmetry<engine::layout_4x4>();
    check_twins_and_symmetry<engine::layout_3x4>();
    check_twins_and_symmetry<coach::personal_layout<9>>();
    check_twins_and_symmetry<coach::personal_layout<13>>();
}

TEST_CASE("the weights say what they are, and take at most 12 MiB") {
    const std::string small = content_of(source_path("data/risk-3x4.bin"));
    const std::string large = content_of(source_path("data/risk-4x4.bin"));
    CHECK(small.size() + large.size() <= 12U << 20);
    CHECK(large.starts_with("2048-risk-network 1 size=4x4 "));
    CHECK_THROWS(engine::Network<engine::layout_4x4>(
        std::span(reinterpret_cast<const unsigned char*>(small.data()), small.size())));
}

TEST_CASE("log-odds undo the logistic function") {
    CHECK(engine::logistic(0) == engine::certain_loss / 2);
    CHECK(engine::logistic(-engine::steps_per_logit) ==
          doctest::Approx(engine::certain_loss / (1 + std::exp(1.0))));
    for (int steps = -3000; steps <= 3000; steps += 7)
        REQUIRE(std::abs(engine::log_odds(engine::logistic(steps)) - steps) <= 4);
}

TEST_CASE("downgrading halves the tiles above the largest gap") {
    const auto downgraded = [](const char* written) {
        return game::board_text(present(engine::downgraded(game::parse_board(written), 15)));
    };
    CHECK(downgraded("32768,16384,2048/2,2,4") == "16384,8192,2048/2,2,4");
    CHECK(downgraded("65536,65536,0/2,2,4") == "16384,16384,0/2,2,4");
    CHECK_FALSE(engine::downgraded(game::parse_board("0123456789abcdef"), 15));
}

TEST_CASE("4x3 is judged as 3x4 on its side") {
    const engine::Question flat = question_on("512,256,64,4/8,32,16,2/2,4,0,2");
    engine::Question upright = flat;
    upright.board = core::rotate(flat.board, 3);
    upright.rules.size = upright.board.size;
    CHECK(advice_on(upright).chances[Direction::down] == advice_on(flat).chances[Direction::left]);
    CHECK(advice_on(upright).chances[Direction::right] == advice_on(flat).chances[Direction::down]);
}

TEST_CASE("a farther target is less likely, and a stronger level makes it more so") {
    engine::Question question = question_on("1100000000000000", engine::Level::instant);
    const auto chance = [&](core::Exponent goal) {
        question.rules.goal = goal;
        return present(advice_on(question).chances[Direction::left]);
    };
    CHECK(chance(11) > 0.99);
    CHECK(chance(14) < chance(11));
    CHECK(chance(16) < 0.1);
    CHECK(chance(40) < 1e-6);
    const double at_instant = chance(15);
    question.level = engine::Level::fast;
    CHECK(chance(15) > at_instant);
}

} // namespace
} // namespace testing
