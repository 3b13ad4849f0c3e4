#include "cli/command_line.h"

#include "text/lines.h"
#include "text/numbers.h"
#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>
#include <getopt.h>

namespace cli {
namespace {

using text::tr;

// getopt_long gives 1 for an operand, and our options come after all characters.
constexpr int operand_code = 1;
constexpr int first_option_code = 0x100;

std::vector<option> getopt_table() {
    std::vector<option> table;
    for (const OptionInfo& info : option_table())
        table.push_back({info.name, info.value != nullptr ? required_argument : no_argument,
                         nullptr, first_option_code + static_cast<int>(info.option)});
    table.emplace_back();
    return table;
}

// The options that a word such as --s could stand for.
std::vector<std::string> candidates_for(std::string_view word) {
    word = word.substr(0, word.find('='));
    std::vector<std::string> names;
    for (const OptionInfo& info : option_table())
        if (word.size() > 2 && spelling_of(info.option).starts_with(word))
            names.push_back(spelling_of(info.option));
    return names;
}

} // namespace

CommandLine::CommandLine(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "2048");
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments)
        words.push_back(argument.data());
    words.push_back(nullptr);
    const int count = static_cast<int>(arguments.size());
    const std::vector<option> table = getopt_table();
    opterr = 0;
    optind = 0;
    while (true) {
        const int at = std::max(optind, 1);
        const int code = getopt_long(count, words.data(), "-:h", table.data(), nullptr);
        if (code == -1) break;
        if (code == operand_code)
            operands_.emplace_back(optarg);
        else if (code == 'h')
            values_[Option::help];
        else if (code >= first_option_code)
            values_[static_cast<Option>(code - first_option_code)] =
                optarg != nullptr ? optarg : "";
        else if (!first_bad_ && code == ':')
            first_bad_ = {Problem::missing_value, words[at]};
        else if (!first_bad_)
            first_bad_ = {optopt >= first_option_code ? Problem::unwanted_value : Problem::unknown,
                          words[at]};
    }
    operands_.insert(operands_.end(), words.begin() + optind, words.begin() + count);
}

void CommandLine::refuse_bad_option() const {
    if (!first_bad_) return;
    const std::string word = text::quote(first_bad_->word);
    if (first_bad_->problem == Problem::missing_value)
        throw UsageError(tr("option {option} needs a value", word));
    if (first_bad_->problem == Problem::unwanted_value)
        throw UsageError(tr("option {option} takes no value", word));
    if (const auto candidates = candidates_for(first_bad_->word); candidates.size() > 1)
        throw UsageError(tr("option {option} is ambiguous: it could be {candidates}", word,
                            text::join(candidates, ", ")));
    throw UsageError(tr("unknown option {option}; see 2048 --help", word));
}

Command CommandLine::check() const {
    refuse_bad_option();
    if (has(Option::help) || has(Option::version)) return Command::play;

    CommandInfo chosen{Command::play, "", nullptr, ""};
    if (!operands_.empty()) {
        const auto found = std::ranges::find(command_table(), operands_[0], &CommandInfo::name);
        if (found == command_table().end())
            throw UsageError(
                tr("unknown command {command}; see 2048 --help", text::quote(operands_[0])));
        chosen = *found;
        const std::size_t wanted = chosen.operand != nullptr ? 2 : 1;
        if (operands_.size() < wanted)
            throw UsageError(tr("an argument is missing: 2048 {command} {argument}", chosen.name,
                                chosen.operand));
        if (operands_.size() > wanted)
            throw UsageError(tr("unexpected argument {argument}", text::quote(operands_[wanted])));
    }
    for (const OptionInfo& info : option_table())
        if (has(info.option) && !info.applies_to(chosen.command))
            throw UsageError(
                operands_.empty()
                    ? tr("{option} does not apply to the game itself", spelling_of(info.option))
                    : tr("{option} does not apply to {command}", spelling_of(info.option),
                         text::quote(chosen.name)));
    return chosen.command;
}

std::optional<std::string> CommandLine::text_of(Option option) const {
    const auto found = values_.find(option);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> CommandLine::count_of(Option option, int most) const {
    return value_of(option, [most](std::string_view written) {
        const std::uint64_t count = text::parse_number(text::fold(written)).value_or(0);
        if (count < 1 || count > static_cast<std::uint64_t>(most))
            throw text::Error(
                tr("{value} is not a whole number from 1 to {most}", text::quote(written), most));
        return static_cast<int>(count);
    });
}

void CommandLine::refuse_together(Option option, std::initializer_list<Option> others) const {
    for (const Option other : others)
        if (has(option) && has(other))
            throw UsageError(tr("{option} cannot be used with {other}", spelling_of(option),
                                spelling_of(other)));
}

} // namespace cli
