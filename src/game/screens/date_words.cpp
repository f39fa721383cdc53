#include "game/screens/date_words.hpp"

#include "engine/core/translation.hpp"

namespace kw {
namespace {

constexpr std::array<std::string_view, 12> months_in_dates{
    // Translators: January, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "01"),
    // Translators: February, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "02"),
    // Translators: March, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "03"),
    // Translators: April, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "04"),
    // Translators: May, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "05"),
    // Translators: June, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "06"),
    // Translators: July, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "07"),
    // Translators: August, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "08"),
    // Translators: September, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "09"),
    // Translators: October, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "10"),
    // Translators: November, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "11"),
    // Translators: December, as the {month} of a date. Keep the number, or give a short name.
    marked_in("a month", "12"),
};

} // namespace

std::string date_words(std::chrono::year_month_day date) {
    const unsigned month{date.month()};
    // Translators: a date, such as 2030-07-04. Put its parts in your own order. The day has two digits.
    return tr("{year}-{month}-{day}", Label{"{:04}", int{date.year()}},
              date.month().ok() ? translated_in("a month", months_in_dates[month - 1]) : "00",
              Label{"{:02}", unsigned{date.day()}});
}

std::string date_words(const LocalTime& time) {
    // Translators: a date and a time on the 24-hour clock, such as 2030-07-04 21:05.
    return tr("{date} {hour}:{minute}", date_words(time.date), Label{"{:02}", time.hour},
              Label{"{:02}", time.minute});
}

} // namespace kw
