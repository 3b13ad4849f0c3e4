#pragma once

#include "cli/option_table.h"
#include "text/translate.h"

#include <map>
#include <optional>
#include <vector>

namespace cli {

// Ends the program with status 2; any other text::Error gives 1.
class UsageError : public text::Error {
public:
    using text::Error::Error;
};

// The words of the command line, sorted into options and operands. Nothing is refused until
// check(), so that the refusal can be in the language that the options ask for.
class CommandLine {
public:
    explicit CommandLine(std::vector<std::string> arguments);

    // Throws a UsageError unless the options and operands suit the command.
    [[nodiscard]] Command check() const;

    [[nodiscard]] bool has(Option option) const { return values_.contains(option); }
    [[nodiscard]] std::optional<std::string> text_of(Option option) const;
    [[nodiscard]] const std::string& operand() const { return operands_.back(); }

    // The option's value as `parse` reads it. Its refusal becomes a UsageError that names the
    // option.
    template <typename Parse>
    auto value_of(Option option, Parse parse) const
        -> std::optional<decltype(parse(std::string_view()))> {
        const std::optional<std::string> written = text_of(option);
        if (!written) return std::nullopt;
        try {
            return parse(*written);
        } catch (const UsageError&) {
            throw;
        } catch (const text::Error& error) {
            throw UsageError(text::tr("{subject}: {detail}", spelling_of(option), error.what()));
        }
    }

    [[nodiscard]] std::optional<int> count_of(Option option, int most) const;

    // Throws a UsageError if `option` is given with any of the others.
    void refuse_together(Option option, std::initializer_list<Option> others) const;

private:
    enum class Problem : std::uint8_t { unknown, missing_value, unwanted_value };
    struct BadOption {
        Problem problem;
        std::string word;
    };

    void refuse_bad_option() const;

    std::map<Option, std::string> values_;
    std::vector<std::string> operands_;
    std::optional<BadOption> first_bad_;
};

} // namespace cli
