#include "plan.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw::prover {
namespace {

Step read_step(std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    for (const Verb verb : every<Verb>()) {
        const VerbForm& form = form_of(verb);
        if (words.empty() || words.front() != form.name) {
            continue;
        }
        Step step{verb};
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (const auto figure = parse_real(words[i])) {
                step.figures.push_back(static_cast<float>(*figure));
            }
        }
        const std::size_t count = step.figures.size();
        if (count + 1 == words.size() && (count == form.needed || count == form.strides.size())) {
            return step;
        }
    }
    throw Failure(fmt::format("{} is not a step of a plan", quote(text)));
}

/// Such as "p2 until 3".
void read_heading(std::string_view text, Leg& leg) {
    for (const std::string_view word : split(text)) {
        if (word == "p2") {
            leg.player = 1;
        } else if (const auto count = parse_unsigned(word)) {
            leg.remaining = static_cast<int>(*count);
        } else if (word != "until") {
            leg.trigger = word;
        }
    }
}

std::string heading_of(const Leg& leg) {
    const std::string until = leg.remaining ? std::to_string(*leg.remaining) : leg.trigger;
    const std::string words = (leg.player == 1 ? "p2 " : "") + (leg.repeats() ? "until " + until : "");
    return words.empty() ? "" : fmt::format("{}: ", trimmed(words));
}

} // namespace

const VerbForm& form_of(Verb verb) {
    static const EnumArray<Verb, VerbForm> forms{{{{"fly", 3, {20, 20, 40}},
                                                   {"pass", 3, {12, 12, 40}},
                                                   {"stop", 2, {20, 20}},
                                                   {"abreast", 1, {0}},
                                                   {"close", 1, {10}},
                                                   {"face", 1, {4}},
                                                   {"catch", 0, {0, 0}},
                                                   {"receive"},
                                                   {"aim", 2, {0, 0}},
                                                   {"throw", 2, {15, 15}},
                                                   {"hit", 0, {0, 0}},
                                                   {"kick", 3, {30, 30, 30}},
                                                   {"swing", 2, {25, 25}},
                                                   {"shoot", 0, {0, 0}},
                                                   {"snipe", 2, {30, 30}},
                                                   {"wait", 1, {0.2f}},
                                                   {"at", 1, {0.25f, 0}},
                                                   {"meet"},
                                                   {"fire"},
                                                   {"cease"},
                                                   {"burn"},
                                                   {"coast"}}}};
    return forms[verb];
}

Plan read_plan(std::string_view text) {
    Plan plan;
    while (!text.empty()) {
        std::string_view line = trimmed(take_line(text));
        Leg leg;
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            read_heading(line.substr(0, colon), leg);
            line.remove_prefix(colon + 1);
        }
        for (const std::string_view step : split(line, ";")) {
            leg.steps.push_back(read_step(step));
        }
        if (!leg.steps.empty()) {
            plan.push_back(leg);
        }
    }
    return plan;
}

std::string text_of(const Plan& plan) {
    std::string text;
    for (const Leg& leg : plan) {
        std::vector<std::string> steps;
        for (const Step& step : leg.steps) {
            const std::string words =
                fmt::format("{} {}", form_of(step.verb).name, fmt::join(step.figures, " "));
            steps.emplace_back(trimmed(words));
        }
        text += fmt::format("{}{}\n", heading_of(leg), fmt::join(steps, "; "));
    }
    return text;
}

} // namespace kw::prover
