// Prints the completion script for a shell, from the tables of commands and options.
//   2048-completions bash|zsh|fish

#include "cli/option_table.h"
#include "text/lines.h"

#include <cstdio>

namespace {

using namespace cli;

using Words = std::vector<std::string>;

bool takes(const char* placeholder, std::string_view kind) {
    return placeholder != nullptr && placeholder == kind;
}

std::string commands_taking(std::string_view operand, std::string_view separator) {
    Words names;
    for (const CommandInfo& info : command_table())
        if (takes(info.operand, operand)) names.emplace_back(info.name);
    return text::join(names, separator);
}

std::string escaped(std::string_view summary, std::string_view special, std::string_view quote) {
    std::string result;
    for (const char character : summary) {
        if (special.find(character) != std::string_view::npos) result += '\\';
        result += character == '\'' ? quote : std::string_view(&character, 1);
    }
    return result;
}

std::string options_with_values(std::string_view separator) {
    Words names;
    for (const OptionInfo& info : option_table())
        if (info.value != nullptr) names.push_back(spelling_of(info.option));
    return text::join(names, separator);
}

Words command_names() {
    Words names;
    for (const CommandInfo& info : command_table())
        names.emplace_back(info.name);
    return names;
}

// This keeps to bash 3.2, which macOS has. Later versions make a word of each equals sign.
std::string for_bash() {
    std::string script = R"(# shellcheck shell=bash

_2048() {
  local current=${COMP_WORDS[COMP_CWORD]} word option='' operands='' words='' files=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $option:$word in
    ?*:=) ;;
    ?*:*) option='' ;;
    :)" + options_with_values(" | :") +
                         R"() option=$word ;;
    :--*) ;;
    *) operands="$operands $word" ;;
    esac
  done
  case $option:$current in
  ?*:=) current='' ;;
  :--*=*) option=${current%%=*} current=${current#*=} ;;
  :-*) option=- ;;
  esac
  case ${option:-$operands} in
)";
    Words options;
    for (const OptionInfo& info : option_table()) {
        options.push_back(spelling_of(info.option));
        if (info.value == nullptr) continue;
        script +=
            "  " + options.back() + ") words='" + text::join(values_of(info.option), " ") + "'";
        if (takes(info.value, "FILE")) script += " files=-f";
        if (takes(info.value, "DIR")) script += " files=-d";
        script += " ;;\n";
    }
    script += "  -) words='" + text::join(options, " ") + "' ;;\n";
    script += "  '') words='" + text::join(command_names(), " ") + "' ;;\n";
    script += "  ' " + commands_taking("GAME", "' | ' ") + "') words=last files=-f ;;\n";
    script += "  ' " + commands_taking("FILE", "' | ' ") + "') files=-f ;;\n";
    return script + R"(  esac
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$word")
  done < <(compgen ${files:+"$files"} -W "$words" -- "$current")
}

complete -o filenames -F _2048 2048
)";
}

std::string for_zsh() {
    std::string script = "#compdef 2048\n\nlocal state\nlocal -a line\n\n_arguments \\\n";
    for (const OptionInfo& info : option_table()) {
        script += "  '" + spelling_of(info.option) + (info.value != nullptr ? "=[" : "[") +
                  escaped(info.summary, ":[]", "'\\''") + "]";
        if (info.value != nullptr) script += std::string(":") + info.name + ":";
        if (takes(info.value, "FILE"))
            script += "_files";
        else if (takes(info.value, "DIR"))
            script += "_files -/";
        else if (info.value != nullptr)
            script += "(" + text::join(values_of(info.option), " ") + ")";
        script += "' \\\n";
    }
    return script + "  '1:command:(" + text::join(command_names(), " ") + R"()' \
  '2:argument:->argument'

if [[ $state == argument ]]; then
  case $line[1] in
  )" + commands_taking("GAME", " | ") +
           ") _alternative 'games:game:(last)' 'files:file:_files' ;;\n  " +
           commands_taking("FILE", " | ") + ") _files ;;\n  esac\nfi\n";
}

std::string for_fish() {
    const auto described = [](const char* summary) {
        return " -d '" + escaped(summary, "", "\\'") + "'\n";
    };
    std::string script =
        R"(# Whether the words so far, without the options and their values, are one of the arguments.
function __2048_after
    set -l words (commandline -opc)[2..]
    set -l operands
    while set -q words[1]
        if contains -- $words[1] )" +
        options_with_values(" ") + R"(
            set -e words[1]
        else if not string match -q -- '--*' $words[1]
            set -a operands $words[1]
        end
        set -e words[1]
    end
    contains -- "$operands" $argv
end

complete -c 2048 -f
)";
    for (const CommandInfo& info : command_table())
        script += std::string("complete -c 2048 -n '__2048_after \"\"' -a ") + info.name +
                  described(info.summary);
    const std::string after = "complete -c 2048 -n '__2048_after ";
    script += after + commands_taking("GAME", " ") + "' -F -a last\n";
    script += after + commands_taking("FILE", " ") + "' -F\n";
    for (const OptionInfo& info : option_table()) {
        script += std::string("complete -c 2048 -l ") + info.name;
        if (takes(info.value, "FILE") || takes(info.value, "DIR"))
            script += " -r -F";
        else if (info.value != nullptr)
            script += " -x -a '" + text::join(values_of(info.option), " ") + "'";
        script += described(info.summary);
    }
    return script;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view shell = argc == 2 ? argv[1] : "";
    if (shell != "bash" && shell != "zsh" && shell != "fish") {
        std::fputs("usage: 2048-completions bash|zsh|fish\n", stderr);
        return 2;
    }
    const auto write = shell == "zsh" ? for_zsh : for_fish;
    return std::fputs((shell == "bash" ? for_bash() : write()).c_str(), stdout) < 0 ? 1 : 0;
}
